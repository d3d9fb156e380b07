"""Record a game's buttons, and replay them. docs/formats.md describes the file."""

import itertools
import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from host_sim import files
from host_sim.device.flash import Flash
from host_sim.device.layout import Layout
from host_sim.errors import UserError
from host_sim.probe import firmware
from host_sim.probe.simulator import Simulator, Watcher
from lantern.core import toml
from lantern.core.pack import pack
from lantern.hw.storage.archive import HEADER, SETTINGS, SETTINGS_VERSION, Archive

PICTURES = ("large", "sharp")  # as the launcher's Settings name them
VERSION = 2  # format 1 lacks the line for the revision
_BUTTONS_ONLY = 3  # the format that a web page writes, which has no checksums
LINE_TICKS = 60
MAX_BYTES = 32 * files.MB  # a line takes at most 320, so this holds over a day at 60 Hz

_AS_A_TREE = 10**8  # older recordings took any state so, however long that needed
_MAGIC = "lantern-recording"
_DAMAGED, _TOO_NEW = -1, 255  # versions of a starting save that the game could not use
_TICKS = re.compile(
    r"(\d{1,9}) ((?:[0-9a-f]{2}(?:\*\d{1,2})? ){1,60})\| ((?:[0-9a-f]{2}){1,60}) ([0-9a-f]{8})"
)
_BUTTONS = re.compile(r"(\d{1,9})((?: [0-9a-f]{2}(?:\*\d{1,2})?){1,60})")


@dataclass
class Recording:
    game: str
    seed: int
    save_version: int = 0
    save: bytes = b""
    buttons: bytearray = field(default_factory=bytearray)
    # After each tick, a byte of the state's checksum; after each line's last tick, all of it.
    marks: bytearray = field(default_factory=bytearray)
    checksums: dict[int, int] = field(default_factory=dict)
    revision: int = 1  # of the game's rules
    compared: bool = True  # if not, any state agrees with it

    def flash(self, picture: str | None = None) -> Flash:
        """Return storage that holds just the starting save, and any choice of PICTURES."""
        flash, archive = Flash(), Archive()
        if picture:
            settings = [3, 5, b"", 1, 0, PICTURES.index(picture) + 1]
            archive.put(SETTINGS, SETTINGS_VERSION, pack(settings))
        if self.save_version:
            archive.put(self.game.encode(), max(self.save_version, 1), self.save or b"\0")
            if self.save_version == _DAMAGED:
                archive.data[HEADER] ^= 1
        if self.save_version or picture:
            image = archive.seal()
            flash.nvm[: len(image)] = image
        return flash

    def agrees(self, tick: int, crc: int) -> bool:
        """Whether a state with that checksum may be the one after so many ticks."""
        if not self.compared:
            return True
        is_marked = not self.marks or crc & 255 == self.marks[tick - 1]
        return is_marked and crc == self.checksums.get(tick, crc)

    def write(self, path: Path) -> None:
        lines = [f"{_MAGIC} {VERSION}", f"game {self.game}"]
        lines += [f"revision {self.revision}", f"seed {self.seed}"]
        lines.append(f"save {self.save_version} {self.save.hex()}".rstrip())
        for first in range(0, len(self.buttons), LINE_TICKS):
            end = min(first + LINE_TICKS, len(self.buttons))
            runs = [
                (held, len(list(run))) for held, run in itertools.groupby(self.buttons[first:end])
            ]
            held = " ".join(f"{held:02x}" + f"*{count}" * (count > 1) for held, count in runs)
            lines.append(
                f"{first} {held} | {self.marks[first:end].hex()} {self.checksums[end]:08x}"
            )
        lines.append(f"end {len(self.buttons)}")
        path.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


def revision_of(layout: Layout, game: str) -> int:
    """Return the revision in a game's game.toml. The console reports any mistake in that file."""
    try:
        revision = toml.read(str(layout.find(f"/games/{game}/game.toml"))).get("revision")
    except ValueError:
        return 1
    return revision if type(revision) is int and 0 < revision < 10000 else 1


def read(path: Path) -> Recording:
    """Read a recording, or say which line of it is damaged."""
    raw = files.read(path, MAX_BYTES, "a recording")
    try:
        text = files.as_text(raw)
    except UnicodeError:
        raise UserError(f"{path} is not a Lantern recording") from None
    lines = [(n, " ".join(line.split())) for n, line in enumerate(text.splitlines(), 1) if line]
    lines = [(number, line) for number, line in lines if line and not line.startswith("#")]
    if not lines or not lines[0][1].startswith(_MAGIC + " "):
        raise UserError(f"{path} is not a Lantern recording")
    rest = iter(lines)

    def expect(pattern: str | re.Pattern[str], what: str) -> tuple[int, re.Match[str]]:
        number, line = next(rest, (0, ""))
        if not number:
            raise UserError(f"{path} is cut short after line {lines[-1][0]}")
        if match := re.fullmatch(pattern, line):
            return number, match
        raise UserError(f"{path} line {number} is damaged: expected {what}")

    version = int(expect(_MAGIC + r" (\d{1,9})", "a version")[1][1])
    if not 1 <= version <= _BUTTONS_ONLY:
        raise UserError(f"{path} has format {version}, and this Lantern reads 1 to {_BUTTONS_ONLY}")
    game = expect(r"game ([^/]{1,32})", "'game' and a name")[1][1]
    revision = 1
    if version > 1:
        revision = int(expect(r"revision (\d{1,4})", "'revision' and a number")[1][1])
    seed = int(expect(r"seed (\d{1,10})", "'seed' and a number")[1][1])
    pattern = r"save (-1|1?\d?\d|2[0-4]\d|25[0-5])(?: ((?:[0-9a-f]{2}){1,4034}))?"
    _, save = expect(pattern, "'save', a version and hexadecimal digits")
    recording = Recording(game, seed, int(save[1]), bytes.fromhex(save[2] or ""), revision=revision)
    recording.compared = version != _BUTTONS_ONLY
    for _ in range(len(lines) - (5 if version == 1 else 6)):
        if recording.compared:
            number, match = expect(_TICKS, "a tick number, buttons and checksums")
        else:
            number, match = expect(_BUTTONS, "a tick number and buttons")
        follows = int(match[1]) == len(recording.buttons)
        for run in match[2].split():
            recording.buttons += bytes.fromhex(run[:2]) * int(run[3:] or 1)
        if recording.compared:
            recording.marks += bytes.fromhex(match[3])
            recording.checksums[len(recording.buttons)] = int(match[4], 16)
        if not follows or (recording.compared and len(recording.marks) != len(recording.buttons)):
            raise UserError(f"{path} line {number} is damaged: ticks are missing or extra")
    count = len(recording.buttons)
    expect(f"end {count}", f"'end {count}', unless the file is cut short")
    return recording


class Recorder(Watcher):
    """Records the latest game to start.

    Without `marks` it takes the checksum just once a line, which is quicker, but makes no file.
    """

    def __init__(self, marks: bool = True) -> None:
        self._marks = marks
        self._recording: Recording | None = None

    def game_started(self, sim: Simulator) -> None:
        assert sim.game_name is not None
        archive = Archive(memoryview(sim.stored))
        archive.open()
        version, save = archive.get(sim.game_name.encode())
        self._recording = Recording(sim.game_name, sim.seed, version, save)
        self._recording.revision = revision_of(sim.layout, sim.game_name)
        if firmware.saves_too_new(sim.modules):
            self._recording.save_version = _TOO_NEW
        self._sim = sim

    def before_tick(self, sim: Simulator) -> None:
        self._mark(whole=sim.ticks % LINE_TICKS == 0)

    def buttons_read(self, sim: Simulator, held: int) -> int:
        assert self._recording is not None
        self._recording.buttons.append(held)
        return held

    def finish(self) -> Recording | None:
        """Return all that has been played so far, if a game has run."""
        self._mark(whole=True)
        return self._recording

    def _mark(self, whole: bool) -> None:
        if self._recording and self._recording.buttons and (whole or self._marks):
            ticks, crc = len(self._recording.buttons), self._sim.state_crc() or 0
            if self._marks:
                self._recording.marks[ticks - 1 :] = [crc & 255]
            if whole:
                self._recording.checksums[ticks] = crc


class Replay(Watcher):
    """Plays a recording back. `differs_at` is the first tick, from 1, whose state is another."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self.differs_at: int | None = None

    def before_tick(self, sim: Simulator) -> None:
        self.check(sim)
        if not self.finished(sim):
            sim.set_buttons(self._recording.buttons[sim.ticks])

    def buttons_read(self, sim: Simulator, held: int) -> int:
        # Not what the drivers read: this board may lack a button that the recording's had.
        return held if self.finished(sim) else self._recording.buttons[sim.ticks]

    def finished(self, sim: Simulator) -> bool:
        return sim.ticks >= len(self._recording.buttons)

    def check(self, sim: Simulator) -> None:
        """Compare the state as it is now with the recording's."""
        if self.differs_at is None and 0 < sim.ticks <= len(self._recording.buttons):
            agrees = partial(self._recording.agrees, sim.ticks)
            if not (agrees(sim.state_crc() or 0) or agrees(sim.state_crc(_AS_A_TREE) or 0)):
                self.differs_at = sim.ticks

    def over(self, sim: Simulator) -> bool:
        """Whether there is no more to see. A game that ends too soon differs."""
        ended = not (sim.in_game or self.finished(sim))
        if ended and self._recording.compared and self.differs_at is None:
            self.differs_at = sim.ticks
        return ended or self.differs_at is not None or self.finished(sim)
