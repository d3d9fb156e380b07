"""Work out what a deploy must do to a drive, without changing it.

The receipt lists each file that a deploy put there, with the digests it may have. That is how
ours are told from the owner's.
"""

import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal

from host_sim.deploy.contents import Files
from host_sim.deploy.target import RECEIPT, Target
from host_sim.device import mpy
from host_sim.device.flash import SAVE_FILE, SAVE_FILE_SIZE
from host_sim.device.layout import Layout
from host_sim.errors import UserError

BACKUPS = "lantern_backup"


@dataclass
class Step:
    action: Literal["back up", "write", "remove"]
    path: str
    data: bytes = b""
    original: str = ""  # of a back-up

    def __str__(self) -> str:
        return f"{self.action} " + (f"{self.original} as " if self.original else "") + self.path


@dataclass
class Plan:
    steps: list[Step]
    receipt_during: bytes  # covers the old files and the new, so that a rerun knows them both
    receipt_after: bytes


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _is_ours_to_remove(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return (
        len(parts) > 1 and parts[0] in ("lib", "games") and ".." not in parts and "\\" not in path
    )


def _read_receipt(folder: Path) -> tuple[dict[str, list[str]], set[str]]:
    """A receipt that is missing or damaged is an empty one: then nothing counts as ours."""
    try:
        receipt = json.loads((folder / RECEIPT).read_bytes())
        files = {
            path: [str(digest) for digest in known] for path, known in receipt["files"].items()
        }
        return files, {str(name) for name in receipt["added_games"]}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}, set()


def _receipt(files: dict[str, list[str]], added_games: set[str]) -> bytes:
    receipt = {"files": files, "added_games": sorted(added_games)}
    return json.dumps(receipt, sort_keys=True, separators=(",", ":")).encode()


def _read(folder: Path, path: str) -> bytes | None:
    if os.path.isdir(folder / path):
        raise UserError(f"{folder / path} is a folder, where Lantern needs a file: move it away")
    return (folder / path).read_bytes() if os.path.isfile(folder / path) else None


def _back_up(folder: Path, path: str, data: bytes) -> list[Step]:
    """Never overwrite an earlier back-up, and never make the same one twice."""
    name, copy = f"{BACKUPS}/{path}", 1
    while (earlier := _read(folder, name)) is not None:
        if earlier == data:
            return []
        copy += 1
        name = f"{BACKUPS}/{PurePosixPath(path).with_stem(f'{PurePosixPath(path).stem}-{copy}')}"
    return [Step("back up", name, data, path)]


def _source_of_kept(folder: Path, kept: set[str]) -> tuple[Files, set[str]]:
    """Return the source of the compiled games that stay, and the files that it does away with."""
    drive, sources, spent, needed = Layout(folder), {}, set(), set()
    for path in kept:
        if path.endswith(".mpy"):
            twin, archive = mpy.source_path(path), mpy.place_of_source(path)[0]
            source = None if drive.find(twin) else drive.source_of_mpy(path)
            if source is None:
                needed.add(archive)
            else:
                sources[twin] = source
                spent |= {path, archive}
    return sources, spent - needed


def _order(step: Step, files: Files) -> tuple[object, ...]:
    """Make room, then change the engine, the games and code.py, in that order.

    A module's old form goes just after its new one has come, so a board always finds one.
    """
    removes, twin = step.action == "remove", mpy.other_form(step.path)
    if step.action == "back up" or (removes and twin not in files):
        return (0, removes, step.path)
    path = twin if removes and twin else step.path
    return (1, path != SAVE_FILE[1:], path == "code.py", path.startswith("games/"), path, removes)


def make(target: Target, files: Files, sources: Files, added: set[str], compiled: bool) -> Plan:
    """Plan to put `files` on a drive. They are the `sources`, `compiled` or as they are.

    `added` are games from outside the firmware. Such games stay through later deploys.
    """
    folder = target.folder
    before, added_before = _read_receipt(folder)
    ours = {path for path in before if _is_ours_to_remove(path)}
    staying = tuple(f"games/{game}/" for game in added_before - added)
    kept = {path for path in ours - files.keys() if path.startswith(staying)}
    if not compiled:
        reopened, spent = _source_of_kept(folder, kept)
        files, kept = files | reopened, kept - spent
    # A .py would hide the .mpy of the same name, whoever put it there.
    twins = {twin for twin in map(mpy.other_form, files) if twin and _is_ours_to_remove(twin)}
    steps = []
    for path in (ours | twins) - kept | files.keys():
        present = _read(folder, path)
        if present == files.get(path):
            continue
        if present is not None and present != sources.get(path):
            if _digest(present) not in before.get(path, ()):
                steps += _back_up(folder, path, present)
        steps.append(Step("write", path, files[path]) if path in files else Step("remove", path))
    if target.version and not os.path.lexists(folder / SAVE_FILE[1:]):
        steps.append(Step("write", SAVE_FILE[1:], bytes(SAVE_FILE_SIZE)))
    steps.sort(key=lambda step: _order(step, files))
    after = {path: before[path] for path in kept}
    after |= {path: [_digest(data)] for path, data in files.items()}
    during = {
        path: sorted({*before.get(path, ()), *after.get(path, ())}) for path in before | after
    }
    added = added_before | added
    return Plan(steps, _receipt(during, added), _receipt(after, added))
