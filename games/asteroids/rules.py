"""Asteroids: the screens, the high scores and the save. The game itself is in space.py."""

from micropython import const

from lantern.core.menu import BACK, Menu
from lantern.core.pack import pack, unpack
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.rng import Random
from lantern.core.rules import LOST, PLAYING, Rules

from .demo import new_demo, step_demo
from .settings import CUSTOM, SETTINGS, allowed
from .space import TOP_SCORE, Space

TITLE = const(0)
OPTIONS = const(1)
PLAY = const(2)
INITIALS = const(3)
SCORES = const(4)

NAMES = (b"Classic", b"Easy", b"Arcade", b"Custom")
_PULSES = ("pulse1", "pulse2", "pulse3", "pulse4", "pulse5")
_PULSE_TICKS = const(720)  # whole bars of each of them


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        from .data import read_presets

        super().__init__(rng, folder)
        self.presets = read_presets(folder + "settings.toml")
        self.preset = 0
        self.customised = False  # until then, Custom follows settings.toml
        self.tables = [[(0, b"---")] * 5 for _ in NAMES]  # by preset: scores and initials
        self.initials = bytearray(b"AAA")
        self.letter = 0  # which initial is being chosen
        self.rank = 5  # the last game's row in its table, or 5 if it has none
        self.record = False  # whether this game has beaten the high score
        self.visits = 0  # counts changes of screen, for the view
        self._show_title(0)

    def high_score(self) -> int:
        return self.tables[self.preset][0][0]

    def step(self, pad: Pad) -> None:
        change = -1 if pad.repeated & LEFT else 1 if pad.repeated & RIGHT else 0
        if self.screen == PLAY:
            self._step_play(pad)
        elif self.screen == TITLE:
            step_demo(self.space)
            self._step_title(self.menu.step(pad, self), change)
        elif self.screen == OPTIONS:
            self._step_options(self.menu.step(pad, self), change)
        elif self.screen == INITIALS:
            self._step_initials(pad, change)
        elif pad.pressed & A:
            self._start()
        elif pad.pressed & B:
            self.emit("back")
            self._show_title(0)
        elif change and self.outcome == PLAYING:
            self._change_preset(change)
            self._show(SCORES)

    def _show(self, screen: int) -> None:
        self.screen = screen
        self.visits += 1

    def _show_title(self, cursor: int) -> None:
        self.outcome = PLAYING
        self.tune = "title"
        self.menu = Menu(("Play", "Options", "Scores"), cursor)
        self.space = new_demo(self.rng)
        self._show(TITLE)

    def _step_title(self, choice: int, change: int) -> None:
        if choice == 0:
            self._start()
        elif choice == 1:
            self.emit("select")
            keys = ["preset"] + [setting[0] for setting in SETTINGS]
            self.menu = Menu([key[0].upper() + key[1:].replace("_", " ") for key in keys])
            self._show(OPTIONS)
        elif choice == 2:
            self.emit("select")
            self._show(SCORES)
        elif change:
            self._change_preset(change)

    def _change_preset(self, change: int) -> None:
        self.preset = (self.preset + change) % len(NAMES)
        self.emit("move")

    def _step_options(self, choice: int, change: int) -> None:
        if choice == BACK:
            self.wants_save = True
            self._show_title(1)
        elif choice >= 0:
            self.wants_save = True
            self._start()
        elif change and self.menu.index == 0:
            self._change_preset(change)
        elif change:
            self._change_setting(self.menu.index - 1, change)

    def _change_setting(self, index: int, change: int) -> None:
        """Any change makes the settings Custom, so that the other presets' scores stay fair."""
        values, custom = self.presets[self.preset], self.presets[CUSTOM]
        value = allowed(index, values[index] + change * SETTINGS[index][4])
        if value == values[index]:
            self.emit("deny")
            return
        for other in range(len(values)):
            custom[other] = values[other]
        custom[index] = value
        self.preset, self.customised = CUSTOM, True
        self.emit("move")

    def _start(self) -> None:
        self.outcome = PLAYING
        self.record = False
        self.space = Space(self.presets[self.preset], self.rng, self.emit)
        self._show(PLAY)

    def _step_play(self, pad: Pad) -> None:
        space = self.space
        space.step(pad.held, pad.pressed)
        pace = min((space.ticks - space.ship.born) // _PULSE_TICKS, 4)
        self.tune = _PULSES[pace] if space.ship.alive else ""
        if not self.record and space.score > self.high_score() > 0:
            self.record = True
            self.emit("record")
        if space.over():
            self._finish()

    def _finish(self) -> None:
        self.rank = self._enter_score(self.tables[self.preset])
        if self.rank < 5:
            self.letter = 0
            self.tune = "ranked"
            self.wants_save = True  # now, in case the initials are never confirmed
            self._show(INITIALS)
        else:
            self.outcome = self.tune = LOST
            self._show(SCORES)

    def _enter_score(self, table: list[tuple[int, bytes]]) -> int:
        """Put this game's score below any that is as good, keep five, and return its row."""
        rank = len([entry for entry in table if entry[0] >= self.space.score])
        table.insert(rank, (self.space.score, bytes(self.initials)))
        table.pop()
        return rank

    def _step_initials(self, pad: Pad, change: int) -> None:
        if pad.pressed & (A | B):
            self.emit("select" if pad.pressed & A else "back")
            self.letter += 1 if pad.pressed & A else -1
        elif change:
            self.emit("move")
            self.letter = (self.letter + change) % 3
        elif pad.repeated & (UP | DOWN):
            self.emit("move")
            code = self.initials[self.letter] + (1 if pad.repeated & UP else -1)
            self.initials[self.letter] = (code - 65) % 26 + 65  # A to Z, and round again
        if not 0 <= self.letter < 3:
            self.tables[self.preset][self.rank] = (self.space.score, bytes(self.initials))
            self.wants_save = True
            self.outcome = LOST
            self._show(SCORES)

    def pause_entries(self) -> tuple[str, ...]:
        return ("End this game",) if self.screen == PLAY else ()

    def pause_choice(self, entry: str) -> None:
        self._finish()

    def save(self) -> bytes:
        tables = [list(table) for table in self.tables]
        if self.screen == PLAY:  # quitting in the middle of a game keeps its score
            self._enter_score(tables[self.preset])
        custom = self.presets[CUSTOM] if self.customised else []
        return pack((self.preset, custom, self.initials, tables))

    def load(self, data: bytes, version: int) -> None:
        try:
            self.preset, custom, initials, tables = unpack(data)
            self.initials = bytearray(_entry(0, initials)[1])
            self.tables = [[_entry(score, name) for score, name in table] for table in tables]
            for index, value in enumerate(custom):
                self.presets[CUSTOM][index] = allowed(index, value)
        except (TypeError, IndexError):
            raise ValueError("not a save of Asteroids") from None
        if self.preset not in range(4) or [len(table) for table in self.tables] != [5] * 4:
            raise ValueError("not a save of Asteroids")
        self.customised = bool(custom)

    def snapshot(self) -> object:
        space = self.space
        bodies = [space.ship] + space.bullets + space.rocks
        return (
            (self.screen, self.menu.index, self.preset, self.presets, self.rng.state),
            (self.tables, self.initials, self.letter),
            (space.ticks, space.score, space.lives, space.wreck, space.ship.angle),
            [
                (body.x, body.y, body.dx, body.dy, body.born, body.size)
                for body in bodies
                if body.alive
            ],
        )


def _entry(score: int, initials: bytes) -> tuple[int, bytes]:
    if not (0 <= score <= TOP_SCORE and isinstance(initials, bytes) and len(initials) == 3):
        raise ValueError("a high score is damaged")
    return score, initials
