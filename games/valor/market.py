"""Lists of goods: the market's shelves, and a hero's bag."""

from __future__ import annotations

from lantern.core.menu import BACK

from .actions import BAG, GAINS, good_objection
from .units import ARMOUR, NOTHING, POTION, SPELL, WEAPON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game
    from .units import Good, Hero

_STALLS = (b"Weapons", b"Spells", b"Armour", b"Potions", b"Sell")
_KINDS = (3, 1, 4, 2, 0)  # of each stall's goods


def open_market(game: Game, stall: int) -> None:
    game.ask("market", b"Market", _STALLS, stall)
    game.log.say(b"Shopping does not cost a turn")


def open_goods(game: Game, hero: Hero, screen: str, kind: int) -> None:
    """List the goods of one kind, or of all: those to "buy", or to "sell", or in the "bag"."""
    source = game.goods if screen == "buy" else hero.bag
    game.shelf = shelf = [good for good in source if good.kind and kind in (0, good.kind)]
    heading = b"Bag" if screen == "bag" else _STALLS[_KINDS.index(kind)]
    game.ask(screen, heading, [good.name for good in shelf])
    for index, good in enumerate(shelf):
        if screen != "bag":
            game.menu.note(index, good.price // 2 if screen == "sell" else good.price)
        elif good is hero.weapon or good is hero.armour:
            game.menu.note(index, b"used")
    if shelf:
        _describe(game, hero, shelf[0])
    else:
        game.log.say(b"Nothing here")


def step(game: Game, hero: Hero, choice: int) -> bool:
    """Answer the menu. Return True if the player has left, or has chosen `game.good` to use."""
    screen = game.screen
    if choice == BACK:
        if screen in ("market", "bag"):
            return True
        open_market(game, _STALLS.index(game.heading))
    elif screen == "market":
        if choice >= 0:
            game.emit("select")
            open_goods(game, hero, "buy" if _KINDS[choice] else "sell", _KINDS[choice])
    elif game.shelf:
        good = game.good = game.shelf[game.menu.index]
        if choice < 0 or game.action == BAG:
            _describe(game, hero, good)
        elif screen == "buy":
            _buy(game, hero, good)
        elif screen == "sell":
            hero.discard(good)
            hero.gold = min(99999, hero.gold + good.price // 2)
            open_goods(game, hero, screen, 0)
            game.emit("coins")
            game.log.say(b"Sold # for #", good.name, good.price // 2)
        else:
            return game.allows(good_objection(hero, good))
    return False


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


def _describe(game: Game, hero: Hero, good: Good) -> None:
    log, level = game.log, good.level
    if good.kind == WEAPON:
        log.say(b"Lv#  Blow # (now #)", level, hero.force(good), hero.force(hero.weapon))
    elif good.kind == ARMOUR:
        log.say(b"Lv#  Armour # (now #)", level, good.power, hero.armour.power)
    elif good.kind == SPELL:
        words = (
            b"Lv# # dmg # MP, cuts damage",
            b"Lv# # dmg # MP, cuts defence",
            b"Lv# # dmg # MP, cuts dodge",
        )
        log.say(words[good.effect], level, hero.force(good), good.mana)
    else:
        log.say(b"Lv#  +# #", level, good.power, GAINS[good.effect])
