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

from host_sim.deploy.target import RECEIPT, Target
from host_sim.device.flash import SAVE_FILE, SAVE_FILE_SIZE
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


def make(target: Target, files: dict[str, bytes], added_games: set[str]) -> Plan:
    """`added_games` came from outside the firmware. Such games stay through later deploys."""
    folder = target.folder
    before, added_before = _read_receipt(folder)
    after = {path: [_digest(data)] for path, data in files.items()}
    backups, removals, writes = [], [], []
    for path in sorted(before.keys() | files.keys(), key=lambda path: (path == "code.py", path)):
        if path not in files:
            if not _is_ours_to_remove(path):
                continue
            if any(path.startswith(f"games/{game}/") for game in added_before - added_games):
                after[path] = before[path]
                continue
        present = _read(folder, path)
        if present == files.get(path):
            continue
        if present is not None and _digest(present) not in before.get(path, ()):
            backups += _back_up(folder, path, present)
        if path in files:
            writes.append(Step("write", path, files[path]))
        else:
            removals.append(Step("remove", path))
    if target.version and not os.path.lexists(folder / SAVE_FILE[1:]):
        writes.insert(0, Step("write", SAVE_FILE[1:], bytes(SAVE_FILE_SIZE)))
    during = {
        path: sorted({*before.get(path, ()), *after.get(path, ())}) for path in before | after
    }
    added = added_before | added_games
    plan = Plan(backups + removals + writes, _receipt(during, added), _receipt(after, added))
    _check_room(target, plan)
    return plan


def _check_room(target: Target, plan: Plan) -> None:
    free, cluster = target.room()

    def on_disk(size: int) -> int:
        return -(-size // cluster) * cluster

    # A file is written beside the one that it replaces, so for a moment both take room.
    used = peak = 2 * on_disk(len(plan.receipt_during))
    folders: set[Path] = set()
    for step in plan.steps:
        path = target.folder / step.path
        new_folders = {parent for parent in path.parents if not parent.exists()} - folders
        folders |= new_folders
        used += on_disk(len(step.data)) + cluster * len(new_folders)
        peak = max(peak, used)
        used -= on_disk(path.stat().st_size) if path.is_file() else 0
    if plan.steps and peak > free:
        raise UserError(
            f"{target.folder} is too full: {-(-peak // 1024)} KB are needed and {free // 1024} KB "
            "are free. Delete some files, or choose games with --only"
        )
