"""A board with a probe attached, which knows Lantern's console and the game that it runs."""

import secrets
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from host_sim.circuitpython._layers import Group
from host_sim.device.board import Board
from host_sim.device.layout import Layout
from host_sim.errors import UserError, choices
from host_sim.probe import crashes, firmware
from host_sim.probe.state import PATIENCE, state_crc
from host_sim.screen.dirty import INVISIBLE
from lantern.core import latin
from lantern.core.pad import B
from lantern.core.words import ACCENT

_PICTURES = dict(enumerate("←→↑↓♥★ⒶⒷ", 1)) | {11: "▶", 12: "□", 29: "▣", 31: "■", 127: "�"}
_LETTERS = {latin.encode(c.encode())[0]: c for c in latin.LETTERS.decode() if c != " "}


def _character(tile: int) -> str:
    code = tile - ACCENT if tile > ACCENT else tile
    return _LETTERS.get(tile) or _PICTURES.get(code, chr(code) if code >= 32 else " ")


class Watcher:
    """Follows a game tick by tick. Bots, recorders and replays are watchers."""

    def game_started(self, sim: "Simulator") -> None:
        """A game is loaded, and its first tick is next."""

    def before_tick(self, sim: "Simulator") -> None:
        """The firmware is about to read the buttons."""

    def buttons_read(self, sim: "Simulator", held: int) -> int:
        """Return the buttons that the firmware gets, given those that its drivers read."""
        return held


class Simulator(Board):
    """`frames` counts frames that answered the buttons: not a first picture or a progress bar."""

    rolls_seeds = False  # whether each VM gets a new seed, as on a board

    def __init__(self, layout: Layout | None = None, board_id: str = "pygamer", **options: Any):
        super().__init__(layout or Layout(), board_id, **options)
        self.watchers: list[Watcher] = []
        self.on_start: Callable[[str], None] = lambda game: None  # of a VM; "" is for no game
        self.frames = 0
        self.ticks = 0  # of the running game
        self.console: Any = None
        self.game: Any = None  # the running game's rules, or after it ends the last game's
        self.game_name: str | None = None
        self.rate = 0  # its ticks a second
        self.in_game = False
        self.in_transition = False  # whether the last frame was one
        self.preparing = False  # whether it was of a progress bar
        self.stored = b""  # the saves as this VM read them
        self._ticked = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.switch_off()

    def start(self, game: str | None = None) -> "Simulator":
        """Switch on, in the launcher or straight into a game."""
        if game is not None and not self.layout.find(f"/games/{game}/main.py"):
            known = self.layout.games()
            if game not in known:
                raise UserError(f"there is no game '{game}'{choices(game, known)}")
            raise UserError(f"there is no games/{game}/main.py")
        self.switch_on(f"/games/{game}/main.py" if game else None)
        return self

    def step(self) -> bool:
        """Run one frame. False if none came: the program ended, waits, or shows a dead end."""
        frames = self.frames
        for _ in range(8):
            self.resume()
            while self.preparing and self.running and not self.errors:
                self.resume()
            if self.frames > frames:
                return True
        return False

    def run(self, frames: int, held: int = 0) -> "Simulator":
        """Hold exactly the buttons of `held` for so many `frames`."""
        for _ in range(frames):
            if self.console is None and not self.is_guest:
                self.step()  # buttons that are down at start-up are ignored
            self.set_buttons(held)
            self.step()
        return self

    def press(self, *buttons: int) -> "Simulator":
        """Tap each of `buttons` in turn: one frame down and one frame up."""
        for button in buttons:
            self.run(1, button).run(1)
        return self

    def quit_game(self) -> bool:
        """Leave any game as Quit in the pause menu does. False if it could not be saved."""
        self.watchers.clear()  # these ticks are no part of a recording
        errors = len(self.errors)
        if self.preparing:
            self.step()
        if self.in_game and self.running:
            firmware.ask_to_quit(self.console)
        for held in (0, B) * 4:  # B closes what the console has put over the game
            if not self.in_game or len(self.errors) > errors:
                break
            self.run(1, held)
        return not self.in_game and len(self.errors) == errors

    def text(self) -> str:
        """Return what is written in the console's font, a line for each row, top layer first."""
        font = firmware.font(self.modules)
        lines = []
        for grid, _, _ in self.panel.layers:
            if isinstance(grid, Group) or grid._c_flags & INVISIBLE or grid.bitmap is not font:
                continue
            tiles = [grid._c_tiles] if isinstance(grid._c_tiles, int) else grid._c_tiles
            cells = "".join(map(_character, tiles))
            lines += [cells[i : i + grid.width].strip() for i in range(0, len(cells), grid.width)]
        return "\n".join(filter(None, lines))

    def where(self) -> str:
        """Return the calls that the program is in at this moment, as a traceback's lines."""
        stack = traceback.walk_stack(self._program.gr_frame) if self._program else ()
        places = [(frame.f_code.co_filename, line) for frame, line in stack]
        return "".join(f'  File "{path}", line {line}\n' for path, line in reversed(places))

    def screenshot(self, path: Path | str, scale: int = 1) -> None:
        """Write the screen to a PNG file at `path`, with each pixel `scale` times as wide."""
        self.panel.screenshot(path, scale)

    def state_crc(self, patience: int = PATIENCE) -> int | None:
        """Return the checksum of any game. A mistake in its `snapshot` is reported as a crash."""
        try:
            return None if self.game is None else state_crc(self.game, patience)
        except Exception as error:
            if not self.errors:
                self.report(self.format_exception(error))
            return None

    def report(self, text: str) -> None:
        """The serial port has the board's own traceback, and the terminal one for the author."""
        echo, self._echo = self._echo, False
        super().report(text)
        self._echo = echo
        if echo:
            sys.stdout.write(crashes.own_frames_first(text, self.layout))

    def new_vm(self) -> None:
        super().new_vm()
        if self.rolls_seeds:
            self.seed = secrets.randbits(30)
        self.console = None
        self.in_game = self.preparing = self._ticked = False

    def program_starts(self, path: str) -> None:
        self.on_start(path.split("/")[2] if path.startswith("/games/") else "")

    def frame_ended(self) -> None:
        self.in_transition = firmware.in_transition(self.modules)
        if self.console is None:
            self.stored = firmware.saves_as_read(self.modules) or self.stored
            self.console = firmware.console_of(self.modules)
            if self.console:
                firmware.Tap(self.console, self._tick)
        game = firmware.game_of(self.console)
        playing = game is not None
        self.preparing = playing and firmware.is_preparing(self.console)
        if self.preparing:
            return
        if self._ticked or self.is_guest:
            self.frames += 1
        self._ticked = False
        if playing and not self.in_game:
            self.game, self.ticks = game, 0
            self.game_name, self.rate, _ = firmware.status(self.console)
            for watcher in self.watchers:
                watcher.game_started(self)
        self.in_game = playing

    def _tick(self, buttons: Any) -> int:
        self._ticked = True
        if not self.in_game:
            return int(buttons.read())
        spent = dict(self.meter.spent) if self.meter else {}
        for watcher in self.watchers:
            watcher.before_tick(self)
        if self.meter:  # bots and checksums call the game's code, which a board would not run
            self.meter.spent.clear()
            self.meter.spent.update(spent)
        held: int = buttons.read()
        for watcher in self.watchers:
            held = watcher.buttons_read(self, held)
        self.ticks += 1
        return held
