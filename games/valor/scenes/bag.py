"""The goods in the bag that an action can use, or for "Bag" all of them."""

from lantern.core.menu import Menu

from ..model.classic.actions import USES, first_target, perform
from ..model.classic.battle import Battle
from ..model.goods import describe, good_objection
from ..model.units import NOTHING
from ..rules import Game
from .question import Question


class Bag(Question):
    def __init__(self, game: Game, battle: Battle, action: str) -> None:
        super().__init__(game)
        self._battle, self._action = battle, action
        self.heading = action.encode()
        hero, goods = battle.hero(), game.goods
        self._goods = [
            good
            for good in hero.bag
            if good and (action == "Bag" or goods.kind[good] == USES[action])
        ]
        self.menu = Menu([goods.name[good] for good in self._goods])
        for index, good in enumerate(self._goods):
            self.menu.note(index, b"on" if hero.uses(good) else b"")
        self.explain()

    def explain(self) -> None:
        good = self._goods[self.menu.index] if self._goods else NOTHING
        describe(self.game.log, self._battle.hero(), good)

    def choose(self, index: int) -> None:
        game, battle = self.game, self._battle
        good = self._goods[index]
        if self._action == "Bag":
            self.back()
        elif game.allows(good_objection(battle.hero(), good)):
            game.pop()
            if self._action == "Spell":
                game.emit("select")
                game.push("aim", battle, "Spell", first_target(battle, "Spell"), good)
            else:
                perform(battle, self._action, good=good)

    def back(self) -> None:
        self.game.pop()
        self.game.push("actions", self._battle)
