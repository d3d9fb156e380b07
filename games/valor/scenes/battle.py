"""The board: the battle's beats, and the buttons of a hero's turn."""

from __future__ import annotations

from lantern.core.pad import A, Pad
from lantern.core.scenes import Scene

from ..model.classic import battle as model
from ..model.classic.actions import ARROWS, cell_objection, perform, step_of
from ..model.classic.rounds import advance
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
        self._wave_in = 0

    def prepare(self) -> Iterator[tuple[int, str]]:
        yield 50, "To the lanes!"

    def step(self, pad: Pad) -> None:
        game, battle = self.game, self.battle
        if self._wave_in:  # the banner comes after the save, which needs its time and memory
            self._wave_in -= 1
            if not self._wave_in:
                game.push("wave", battle)
        elif battle.timer:
            battle.timer = 0 if pad.pressed else battle.timer - 1  # any button hurries a beat
        elif battle.result:
            game.turn_to("result", battle)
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
            self._wave_in = 4
        elif battle.awaiting and hero.ground == model.HOME and hero.bag.count(NOTHING) == BAG_SIZE:
            battle.log.say(b"Arm #: \a, then Market", hero.name())
