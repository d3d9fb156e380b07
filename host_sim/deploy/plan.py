"""Work out what a deploy must do to a drive, without changing it.

A file that the receipt does not vouch for is the owner's. It stays, or it is backed up, and either
way the plan has a note that names it.
"""

import codecs
import posixpath
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Literal

from host_sim.deploy import moved, save_file
from host_sim.deploy.contents import Files, game_of
from host_sim.deploy.games import Games
from host_sim.deploy.receipt import NOTHING, Receipt, digest, may_remove
from host_sim.deploy.survey import DRAFT, Survey
from host_sim.deploy.target import RECEIPT, Target
from host_sim.device import mpy, sounds
from host_sim.device.flash import SAVE_FILE_SIZE
from host_sim.device.layout import Layout
from host_sim.errors import UserError

BACKUPS = "lantern_backup"


@dataclass
class Step:
    action: Literal["rename", "back up", "move", "write", "remove"]
    path: str
    data: bytes = b""
    original: str = ""  # of the first three

    def __str__(self) -> str:
        word = "as" if self.action == "back up" else "to"
        return f"{self.action} " + (f"{self.original} {word} " if self.original else "") + self.path


@dataclass
class Plan:
    drive: Survey
    steps: list[Step] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on the owner's files
    during: Receipt = field(default_factory=Receipt)  # of old and new, so a rerun knows them both
    after: Receipt = field(default_factory=Receipt)

    def outcome(self, path: str) -> bytes | None:
        """Return what a file will hold."""
        written = [step for step in self.steps if step.path == path and step.action != "rename"]
        return written[0].data if written else self.drive.read(path)


def make(target: Target, files: Files, sources: Files, games: Games, compiled: bool) -> Plan:
    """Plan to put `files` on a drive. They are the `sources`, `compiled` or as they are."""
    drive = Survey(target.folder, [*files, *sorted(_twins(files)), save_file.PATH])
    planner = _Planner(drive, files, sources, games)
    if not compiled:
        planner.reopen_staying_games()
    planner.plan_files()
    if target.version:
        planner.plan_save_file()
    return planner.finish()


def _twins(files: Files) -> set[str]:
    """Return the other form of each module. A .py would hide an .mpy, whoever put it there."""
    return {twin for twin in map(mpy.other_form, files) if twin and may_remove(twin)}


def _is_code(path: str) -> bool:
    """Code fits only the rest of its version, so unlike a table it does not stay if edited."""
    return path.endswith((".py", ".mpy", mpy.ARCHIVE, sounds.NAME))


class _Planner:
    def __init__(self, drive: Survey, files: Files, sources: Files, games: Games) -> None:
        self.drive, self.files, self.sources, self.games = drive, dict(files), sources, games
        self.plan = Plan(drive, [Step("rename", new, original=old) for old, new in drive.renames])
        self.before = Receipt(dict(drive.receipt.files))
        for path in self.before.files:
            if game_of(path) in games.given_up:  # this may be the only copy of that game
                self.before.files[path] = [NOTHING]
        self.ours = set(filter(may_remove, self.before.files))
        self.kept = {path for path in self.ours if game_of(path) in games.staying}

    def reopen_staying_games(self) -> None:
        """Put their source in place of what was compiled."""
        layout, spent, needed = Layout(self.drive.folder), set(), set()
        for game in self.games.staying:  # whose folders may be about to change their spelling
            if found := self.drive.find(f"games/{game}"):
                layout.mounts[f"/games/{game}"] = found
        for path in self.kept:
            if path.endswith(".mpy"):
                twin, archive = mpy.source_path(path), mpy.place_of_source(path)[0]
                source = None if self.drive.exists(twin) else layout.source_of_mpy(path)
                if source is None:
                    needed.add(archive)
                else:
                    self.files[twin] = source
                    spent |= {path, archive}
        self.kept -= spent - needed

    def plan_files(self) -> None:
        carried = set()
        for path in sorted((self.ours | _twins(self.files)) - self.kept - self.files.keys()):
            if (present := self.drive.read(path)) is not None:
                carried.add(self._remove(path, present))
        for path in sorted(self.files.keys() - carried):
            self._write(path, self.files[path])
        for path in [*self.drive.files_in("games"), *self.drive.files_in("lib")]:
            if posixpath.basename(path) == DRAFT:  # of a deploy that was stopped
                self._add("remove", path)
            elif game_of(path) in self.games.in_place:
                self._drop_byte_order_mark(path)
            elif not (path in self.ours or path in self.files or game_of(path) in self.games.own):
                note = moved.left_behind(path, self.drive.read(path) or b"", self.files)
                if note and note not in self.plan.notes and "/." not in path:
                    self.plan.notes.append(note)

    def plan_save_file(self) -> None:
        remains = self.drive.read(save_file.PATH)
        if remains is not None and len(remains) == SAVE_FILE_SIZE:
            return
        whole = save_file.mend(remains or b"")
        self._add("write", save_file.PATH, whole)
        if remains is not None:
            kept = self._back_up(save_file.PATH, remains) if remains else ""
            games = Layout(self.drive.folder).games()
            self.plan.notes.append(save_file.report(remains, kept, games))

    def finish(self) -> Plan:
        plan, before = self.plan, self.before.files
        self._check_clashes()
        plan.steps.sort(key=self._order)
        after = {path: before[path] for path in self.kept}
        after |= {path: [digest(data)] for path, data in self.files.items()}
        during = {
            path: sorted({*before.get(path, [NOTHING]), *after.get(path, ())})
            for path in before | after
        }
        plan.during, plan.after = Receipt(during, self.games.own), Receipt(after, self.games.own)
        return plan

    def _add(self, action: Literal["write", "remove"], path: str, data: bytes = b"") -> None:
        self.plan.steps.append(Step(action, path, data))

    def _is_owners(self, path: str, present: bytes) -> bool:
        return present != self.sources.get(path) and not self.before.wrote(path, present)

    def _has_not_changed(self, old_path: str, data: bytes) -> bool:
        """Whether this is the very version that the owner started from."""
        return not _is_code(old_path) and set(self.before.files.get(old_path, ())) == {digest(data)}

    def _write(self, path: str, data: bytes) -> None:
        present = self.drive.read(path)
        if present == data:
            return
        if present is not None and self._is_owners(path, present):
            if self._has_not_changed(path, data):
                self.plan.notes.append(f"your {path} stays. To have the original, delete it.")
                return
            again = "" if _is_code(path) else "Make your changes again in the new file."
            self._set_aside(path, present, "replaced", again)
        self._add("write", path, data)

    def _remove(self, path: str, present: bytes) -> str | None:
        """If the owner's edit follows the file to another place, return that."""
        self._add("remove", path)
        if not self._is_owners(path, present):
            return None
        place = moved.new_place(path)
        if place and place in self.files and self._has_not_changed(path, self.files[place]):
            if self.drive.read(place) in (None, present):
                self.plan.steps.append(Step("move", place, present, path))
                self.plan.notes.append(f"your {path} moves to {place}, where it is now read.")
                self.before.files[place] = self.before.files[path]
                return place
        fate = "replaced" if mpy.other_form(path) in self.files else "no longer used"
        self._set_aside(path, present, fate, moved.advice(path, self.files))
        return None

    def _set_aside(self, path: str, present: bytes, fate: str, advice: str) -> None:
        copy = self._back_up(path, present)
        self.plan.notes.append(f"your {path} is {fate}, and kept as {copy}. {advice}".strip())

    def _back_up(self, path: str, data: bytes) -> str:
        """Return the copy's path. No earlier back-up is overwritten, and none is made twice."""
        first = PurePosixPath(self.drive.spelled(f"{BACKUPS}/{path}"))
        name, number = str(first), 1
        planned = {step.path.lower() for step in self.plan.steps}
        while self.drive.exists(name) or name.lower() in planned:
            if self.drive.read(name) == data:
                return name
            number += 1
            name = str(first.with_stem(f"{first.stem}-{number}"))
        self.plan.steps.append(Step("back up", name, data, path))
        return name

    def _drop_byte_order_mark(self, path: str) -> None:
        present = self.drive.read(path) if path.endswith(".py") else None
        if present and present.startswith(codecs.BOM_UTF8):
            self._add("write", path, present.removeprefix(codecs.BOM_UTF8))
            self.plan.notes.append(f"your {path} loses its byte-order mark, which a board refuses.")

    def _check_clashes(self) -> None:
        """Refuse where a folder is in the way of a file, or a file in the way of a folder."""
        drive, steps = self.drive, self.plan.steps
        going = {step.path for step in steps if step.action == "remove"}
        for path in {RECEIPT} | {s.path for s in steps if s.action not in ("remove", "rename")}:
            inside = set(drive.files_in(path))
            if drive.exists(path) and drive.size(path) is None and not (inside and inside <= going):
                place = drive.folder / path
                raise UserError(f"{place} is a folder, where Lantern needs a file: move it away")
            for parent in map(str, PurePosixPath(path).parents[:-1]):
                if drive.size(parent) is not None and parent not in going:
                    file = drive.folder / parent
                    raise UserError(f"{file} is a file, where Lantern needs a folder: move it away")

    def _order(self, step: Step) -> tuple[object, ...]:
        """Secure the owner's files, make room, then change the engine, the games and code.py.

        A module's old form goes just after its new one has come, so a board always finds one.
        """
        removes, twin = step.action == "remove", mpy.other_form(step.path)
        if step.action == "rename":
            return (0,)
        if step.action in ("back up", "move") or (removes and twin not in self.files):
            return (1, removes, step.path)
        path = twin if removes and twin else step.path
        late = (path != save_file.PATH, path == "code.py", path.startswith("games/"))
        return (2, *late, path, removes)
