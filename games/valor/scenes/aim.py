"""Pick the cell for an action."""

from lantern.core.pad import A, B, Pad
from lantern.core.scenes import Scene

from ..model.classic.actions import ARROWS, forecast, perform, seek, step_of
from ..model.classic.battle import Battle
from ..model.units import OFF_BOARD
from ..rules import Game


class Aim(Scene):
    game: Game

    def __init__(self, game: Game, battle: Battle, action: str, cell: int, good: int) -> None:
        super().__init__(game)
        self.battle, self.action, self._good = battle, action, good
        battle.target = cell
        self.resume()

    def resume(self) -> None:
        forecast(self.battle, self.action, self.battle.target, self._good)

    def step(self, pad: Pad) -> None:
        game, battle = self.game, self.battle
        cell = battle.target
        if pad.pressed & B:
            game.emit("back")
            self._close()
            game.push("actions", battle)
        elif pad.pressed & A and self.action == "Look":
            game.emit("select")
            game.push("look", battle.monster_at(cell))
        elif pad.pressed & A:
            self._close()
            perform(battle, self.action, cell, self._good)
        elif pad.repeated & ARROWS:
            game.emit("move")
            battle.target = seek(battle, self.action, cell, step_of(pad.repeated))
            self.resume()

    def _close(self) -> None:
        self.battle.target = OFF_BOARD
        self.game.pop()
