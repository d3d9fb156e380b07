"""The market: its stalls, buying and selling."""

from __future__ import annotations

from lantern.core.menu import BACK

from . import shelf
from .units import NOTHING, POTION, WEAPON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game
    from .units import Good, Hero

_STALLS = ("Weapons", "Spells", "Armour", "Potions", "Sell")
_KINDS = (3, 1, 4, 2, 0)  # of each stall's goods


def show(game: Game, stall: int) -> None:
    game.ask("market", "Market", _STALLS, stall)
    game.log.say(b"Shopping does not cost a turn")


def _open_stall(game: Game, hero: Hero, stall: int) -> None:
    kind = _KINDS[stall]
    shelf.show(game, hero, "stall", _STALLS[stall], game.goods if kind else hero.bag, kind)
    for index, good in enumerate(game.shelf):
        game.menu.note(index, good.price if kind else good.price // 2)


def step(game: Game, hero: Hero, choice: int) -> None:
    """Answer a press in the list of stalls, or at one of them."""
    if game.screen == "market":
        if choice >= 0:
            game.emit("select")
            _open_stall(game, hero, choice)
    elif choice == BACK:
        show(game, _STALLS.index(game.heading))
    elif choice < 0:
        shelf.describe(game, hero)
    elif game.heading == "Sell":
        good = game.good
        hero.discard(good)
        hero.gold = min(99999, hero.gold + good.price // 2)
        _open_stall(game, hero, 4)
        game.emit("coins")
        game.log.say(b"Sold # for #", good.name, good.price // 2)
    else:
        _buy(game, hero, game.good)


def _buy(game: Game, hero: Hero, good: Good) -> None:
    if good.level > hero.level:
        objection = b"That needs a higher level"
    elif good.kind != POTION and good in hero.bag:
        objection = b"You have that already"
    elif good.price > hero.gold:
        objection = b"Not enough gold"
    else:
        objection = b"" if NOTHING in hero.bag else b"The bag is full: sell something"
    if game.allows(objection):
        hero.gold -= good.price
        hero.bag[hero.bag.index(NOTHING)] = good
        game.emit("coins")
        if good.kind >= WEAPON and (hero.weapon if good.kind == WEAPON else hero.armour) is NOTHING:
            hero.equip(good)
            game.log.say(b"# takes up #", hero.name, good.name)
        else:
            game.log.say(b"# is in the bag", good.name)
