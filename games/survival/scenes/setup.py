"""The menu before a new run: the contestant, the island's number and spoilage."""

from lantern.core.menu import BACK, Menu
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.scenes import Scene

from ..rules import Game

START, CONTESTANT, ISLAND, SPOILAGE = range(4)  # the menu's lines
NO_DIGIT = -1
_ROT = (b"\1Off\2", b"\1On\2", b"\1Spreads\2")


class Setup(Scene):
    game: Game

    def __init__(self, game: Game, seed: int | None = None) -> None:
        super().__init__(game)
        self.seed = game.rng.below(100000) if seed is None else seed
        self.digit = NO_DIGIT  # the one of the seed's five that is being changed
        self.menu = Menu(("Start", "Contestant", "Island", "Spoilage"))
        self._names = [b"\1" + name + b"\2" for name in game.kinds.name]
        self._write_notes()

    def step(self, pad: Pad) -> None:
        if self.digit != NO_DIGIT:
            self._edit_seed(pad)
            return
        game = self.game
        choice = self.menu.step(pad, game)
        turn = -1 if pad.repeated & LEFT else 1 if pad.repeated & RIGHT or choice >= 0 else 0
        if choice == BACK:
            game.go("title")
        elif choice == START:
            game.emit("select")
            game.run = game.new_run()
            game.run.begin(self.seed, game.kind, game.rot)
            game.go("island", game.run)
        elif choice == ISLAND:
            game.emit("select")
            self.digit = 0
        elif turn and self.menu.index != START:
            game.emit("move")
            self._change(self.menu.index, turn)

    def _change(self, line: int, turn: int) -> None:
        game, cast = self.game, self.game.kinds.cast
        if line == CONTESTANT:
            game.kind = cast[(cast.index(game.kind) + turn) % len(cast)]
        elif line == ISLAND:
            self.seed = game.rng.below(100000)
        else:
            game.rot = (game.rot + turn) % len(_ROT)
        self._write_notes()

    def _write_notes(self) -> None:
        self.menu.note(CONTESTANT, self._names[self.game.kind])
        self.menu.note(SPOILAGE, _ROT[self.game.rot])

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
        return self.menu.index, self.seed, self.digit
