"""Catching Stars: the screens, the modes and the records. The round itself is in sky.py."""

from micropython import const

from lantern.core.menu import WAITING, Dialogue, Menu
from lantern.core.pack import pack, unpack
from lantern.core.pad import LEFT, RIGHT, A, B, Pad
from lantern.core.rng import Random
from lantern.core.rules import LOST, PLAYING, WON, Rules

from .sky import READY, Sky

TITLE = const(0)
STORY = const(1)
RULES = const(2)
PLAY = const(3)
RESULT = const(4)

FESTIVAL = const(0)
CLASSIC = const(1)
ENDLESS = const(2)
MODES = (b"\1Festival\2", b"\1Classic\2", b"\1Endless\2")

_TALE = (
    "It is the `Mid-Autumn Festival`. Sky lanterns climb over `Sun Moon Lake`, and drift away.",
    "Tonight the moon is so heavy that `Yushan` and `Alishan` brush the stars loose as it passes.",
    "Grandmother says: gather `66` before dawn, and your heart will lie as still as the lake.",
    "So take her bamboo basket. And mind your head: not all that falls these days is a star.",
)


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.screen = TITLE
        self.menu = Menu(())
        self.mode = FESTIVAL
        self.records = [0, 0, 0]  # by mode: the fewest ticks to win, or in Endless the most stars
        self.new_record = False
        self.has_played = False
        self.sky = Sky(self, True, False)
        self.tale = Dialogue(())
        self._leads_to_play = False  # whether the story and the rules were reached through Play
        self._show_title(0)

    def step(self, pad: Pad) -> None:
        if self.screen == PLAY:
            self._step_play(pad)
        elif self.screen == TITLE:
            self._step_title(pad)
        elif self.screen == STORY:
            turned = self.tale.step(pad, self)
            if turned == 0 and self._leads_to_play:
                self.screen = RULES
            elif turned != WAITING:
                self._show_title(self.menu.index)
        elif self.screen == RULES:
            if pad.pressed & A:
                self._start()
            elif pad.pressed & B:
                self.emit("back")
                self._show_title(self.menu.index)
        else:
            choice = self.menu.step(pad, self)
            if choice == 0:
                self._start()
            elif choice != WAITING:
                self.emit("back")
                self._show_title(0)

    def _step_title(self, pad: Pad) -> None:
        choice = self.menu.step(pad, self)
        if choice == 1 or pad.repeated & (LEFT | RIGHT):
            self.mode = (self.mode + (-1 if pad.repeated & LEFT else 1)) % 3
            self.menu.note(1, MODES[self.mode])
            self.emit("move")
        elif choice == 0 and self.has_played:
            self._start()
        elif choice == 3:
            self.emit("select")
            self.screen = RULES
        elif choice >= 0:
            self.emit("select")
            self._leads_to_play = choice == 0
            self.tale = Dialogue(_TALE)
            self.screen = STORY

    def _step_play(self, pad: Pad) -> None:
        sky = self.sky
        sky.step(pad.held)
        if self.mode == ENDLESS and sky.stars > self.records[ENDLESS]:
            self.records[ENDLESS] = sky.stars  # at once, so that quitting keeps it
            self.new_record = True
        if sky.won():
            best = self.records[self.mode]
            self.new_record = not best or self.time() < best
            if self.new_record:
                self.records[self.mode] = self.time()
            self._finish(WON)
        elif not sky.lives:
            self._finish(LOST)

    def time(self) -> int:
        """Return the ticks that this round has lasted."""
        return max(0, self.sky.ticks - READY)

    def _show_title(self, cursor: int) -> None:
        self.screen = TITLE
        self.outcome = PLAYING
        self.tune = "title"
        self.menu = Menu(("Play", "Mode", "Story", "Rules"), cursor)
        self.menu.note(1, MODES[self.mode])

    def _start(self) -> None:
        self.emit("select")
        self.screen = PLAY
        self.outcome = PLAYING
        self.tune = "summer_night"
        self.has_played = True
        self.new_record = False
        self.sky = Sky(self, self.mode != CLASSIC, self.mode == ENDLESS)

    def _finish(self, outcome: str) -> None:
        self.screen = RESULT
        self.outcome = self.tune = outcome
        self.menu = Menu(("Play again", "Title screen"))
        self.wants_save = True

    def pause_entries(self) -> tuple[str, ...]:
        return ("Restart", "Title screen") if self.screen == PLAY else ()

    def pause_choice(self, entry: str) -> None:
        self.wants_save = self.new_record
        if entry == "Restart":
            self._start()
        else:
            self._show_title(0)

    def save(self) -> bytes:
        return pack((self.mode, self.records)) if self.has_played else b""

    def load(self, data: bytes, version: int) -> None:
        self.mode, self.records = unpack(data)
        if self.mode not in range(3) or len(self.records) != 3 or min(self.records) < 0:
            raise ValueError("not a mode and three records")
        self.has_played = True
        self._show_title(0)

    def snapshot(self) -> object:
        sky = self.sky
        round_ = (sky.basket, sky.stars, sky.lives, sky.grace, sky.ticks, sky.x, sky.y, sky.speed)
        return (self.screen, self.mode, self.menu.index, self.records, self.rng.state, round_)
