"""The menu before a new run: the contestant, the island, its number and spoilage."""

from lantern.core.menu import BACK, WAITING, Menu
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.scenes import Scene

from ..model.run import TAUGHT, Creature
from ..rules import Game

START, CONTESTANT, ISLAND, NUMBER, SPOILAGE = range(5)  # the menu's lines
NO_DIGIT = -1
ISLANDS = (b"Palm Cay", b"Frost Skerry", b"Ember Isle")
_MEDALS = (0, 3, 5)  # that each of them takes
_ROT = (b"\1Off\2", b"\1On\2", b"\1Spreads\2")


class Setup(Scene):
    game: Game

    def __init__(self, game: Game, seed: int | None = None) -> None:
        super().__init__(game)
        self.seed = game.rng.below(100000) if seed is None else seed
        self.digit = NO_DIGIT  # the one of the seed's five that is being changed
        self.asking = False  # whether to end the saved run
        self.presses = 0  # tells the view when to look again
        self.menu = Menu(("Start", "Contestant", "Island", "Number", "Spoilage"))
        self.answers = Menu(("Keep it", "End it"))
        self._write_notes()

    def lacking(self, line: int) -> int:
        """Return how many more medals the contestant or the island of that `line` takes."""
        game = self.game
        needed = _MEDALS[game.island] if line == ISLAND else game.kinds.medals[game.kind]
        return max(0, needed - bin(game.feats).count("1"))

    def step(self, pad: Pad) -> None:
        if not pad.repeated:
            return
        self.presses += 1
        if self.digit != NO_DIGIT:
            self._edit_seed(pad)
        elif self.asking:
            answer = self.answers.step(pad, self.game)
            self.asking = answer == WAITING
            if answer == 1:
                self._start()
        else:
            self._choose(pad)

    def _choose(self, pad: Pad) -> None:
        game = self.game
        choice = self.menu.step(pad, game)
        turn = -1 if pad.repeated & LEFT else 1 if pad.repeated & RIGHT or choice >= 0 else 0
        if choice == BACK:
            game.go("title")
        elif choice == START and (self.lacking(CONTESTANT) or self.lacking(ISLAND)):
            game.emit("deny")
            self.menu.index = CONTESTANT if self.lacking(CONTESTANT) else ISLAND
        elif choice == START and game.run:
            game.emit("select")
            self.asking = True
        elif choice == START:
            self._start()
        elif choice == NUMBER:
            game.emit("select")
            self.digit = 0
        elif turn and self.menu.index != START:
            game.emit("move")
            self._change(self.menu.index, turn)

    def _start(self) -> None:
        game = self.game
        game.emit("select")
        game.run = run = game.new_run()
        run.seed, run.island, run.rot = self.seed, game.island, game.rot
        run.hero = Creature(game.kinds, game.kind)
        if game.records:
            run.lesson, run.remark = TAUGHT, 0
        game.go("arrival", run)

    def _change(self, line: int, turn: int) -> None:
        game, cast = self.game, self.game.kinds.cast
        if line == CONTESTANT:
            game.kind = cast[(cast.index(game.kind) + turn) % len(cast)]
        elif line == ISLAND:
            game.island = (game.island + turn) % len(ISLANDS)
        elif line == NUMBER:
            self.seed = game.rng.below(100000)
        else:
            game.rot = (game.rot + turn) % len(_ROT)
        self._write_notes()

    def _write_notes(self) -> None:
        game = self.game
        self.menu.note(CONTESTANT, b"\1" + game.kinds.name[game.kind] + b"\2")
        self.menu.note(ISLAND, b"\1" + ISLANDS[game.island] + b"\2")
        self.menu.note(SPOILAGE, _ROT[game.rot])

    def _edit_seed(self, pad: Pad) -> None:
        if pad.pressed & (A | B):
            self.digit = NO_DIGIT
        elif pad.repeated & (LEFT | RIGHT):
            self.digit = (self.digit + (-1 if pad.repeated & LEFT else 1)) % 5
        elif pad.repeated & (UP | DOWN):
            place = (10000, 1000, 100, 10, 1)[self.digit]
            figure = self.seed // place % 10
            self.seed += ((figure + (1 if pad.repeated & UP else -1)) % 10 - figure) * place
        else:
            return
        self.game.emit("select" if self.digit == NO_DIGIT else "move")

    def snapshot(self) -> object:
        return self.menu.index, self.seed, self.digit, self.asking
