"""A stall with the goods of one kind. With no kind, it buys what is in the hero's bag."""

from __future__ import annotations

from lantern.core.menu import Menu

from ..model import market
from ..model.units import NOTHING, Hero
from ..rules import Game
from .question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .market import Describe


class Stall(Question):
    def __init__(
        self, game: Game, hero: Hero, heading: bytes, kind: str, describe: Describe
    ) -> None:
        super().__init__(game)
        self._hero, self.heading, self._kind = hero, heading, kind
        self._describe = describe
        self._lay_out(0)
        self.explain()

    def _lay_out(self, cursor: int) -> None:
        hero, goods = self._hero, self.game.goods
        if self._kind:
            self._goods = [good for good in range(len(goods)) if goods.kind[good] == self._kind]
        else:
            self._goods = [good for good in hero.bag if good]
        names = [goods.name[good] for good in self._goods]
        for index, good in enumerate(self._goods):
            if self._kind and goods.level[good] > hero.level:
                names[index] = b"x " + names[index]
        self.menu = Menu(names, max(0, min(cursor, len(names) - 1)))
        self._write_notes()

    def _write_notes(self) -> None:
        """Give each good its price, or the reason why it is not for this hero."""
        hero, goods = self._hero, self.game.goods
        for index in range(len(self._goods)):
            good = self._goods[index]
            if not self._kind:
                self.menu.note(index, market.resale(hero, good))
            elif good in hero.bag and self._kind != "potion":
                self.menu.note(index, b"have")
            elif goods.level[good] <= hero.level:
                self.menu.note(index, goods.price[good])
            elif not self.menu.notes[index]:
                self.menu.note(index, b"Lv%d" % goods.level[good])

    def explain(self) -> None:
        good = self._goods[self.menu.index] if self._goods else NOTHING
        self._describe(self.game.log, self._hero, good)

    def choose(self, index: int) -> None:
        game, hero = self.game, self._hero
        good = self._goods[index]
        if not self._kind:
            market.sell(game.log, hero, good)
            self._lay_out(index)
        elif game.allows(market.buying_objection(hero, good)):
            market.buy(game.log, hero, good)
            self._write_notes()
        else:
            return
        game.emit("coins")
        if game.campaign:
            game.campaign.outfit(hero)
