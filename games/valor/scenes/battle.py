"""The board: the battle's beats, and the buttons of a hero's turn."""

from __future__ import annotations

from lantern.core.pad import A, Pad
from lantern.core.scenes import Scene

from ..model import battle as model
from ..model.actions import ARROWS, cell_objection, perform, step_of
from ..model.rounds import advance
from ..model.units import BAG_SIZE, NOTHING
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Battle(Scene):
    game: Game

    def __init__(self, game: Game, battle: model.Battle) -> None:
        super().__init__(game)
        self.battle = battle

    def prepare(self) -> Iterator[tuple[int, str]]:
        yield 50, "To the lanes!"

    def step(self, pad: Pad) -> None:
        game, battle = self.game, self.battle
        if battle.timer:
            battle.timer = 0 if pad.pressed else battle.timer - 1  # any button hurries a beat
        elif battle.result:
            game.go("result", battle)
        elif not battle.awaiting:
            self._advance()
        elif pad.pressed & A:
            game.emit("select")
            game.push("actions", battle)
        elif pad.pressed & ARROWS:
            cell = battle.hero().cell + step_of(pad.pressed)
            if game.allows(cell_objection(battle, "Move", cell)):
                perform(battle, "Move", cell)

    def _advance(self) -> None:
        battle = self.battle
        advance(battle)
        hero = battle.hero()
        if battle.timer and battle.effect == "wave" and battle.round > 1:
            self.game.wants_save = True  # the first wave's battle was saved as it began
            self.game.push("wave", battle)
        elif battle.awaiting and hero.ground == model.HOME and hero.bag.count(NOTHING) == BAG_SIZE:
            battle.log.say(b"Arm #: \a, then Market", hero.name())
