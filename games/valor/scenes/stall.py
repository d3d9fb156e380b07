"""A stall with the goods of one kind. With no kind, it buys what is in the hero's bag."""

from lantern.core.menu import Menu

from ..model import market
from ..model.goods import describe
from ..model.units import NOTHING, Hero
from ..rules import Game
from .question import Question


class Stall(Question):
    def __init__(self, game: Game, hero: Hero, heading: bytes, kind: str) -> None:
        super().__init__(game)
        self._hero, self.heading, self._kind = hero, heading, kind
        self._lay_out()
        self.explain()

    def _lay_out(self) -> None:
        hero, goods = self._hero, self.game.goods
        if self._kind:
            self._goods = [good for good in range(len(goods)) if goods.kind[good] == self._kind]
        else:
            self._goods = [good for good in hero.bag if good]
        self.menu = Menu([goods.name[good] for good in self._goods])
        for index, good in enumerate(self._goods):
            self.menu.note(index, goods.price[good] if self._kind else market.resale(hero, good))

    def explain(self) -> None:
        good = self._goods[self.menu.index] if self._goods else NOTHING
        describe(self.game.log, self._hero, good)

    def choose(self, index: int) -> None:
        game, hero = self.game, self._hero
        good = self._goods[index]
        if not self._kind:
            market.sell(game.log, hero, good)
            self._lay_out()
            game.emit("coins")
        elif game.allows(market.buying_objection(hero, good)):
            market.buy(game.log, hero, good)
            game.emit("coins")
