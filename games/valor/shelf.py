"""A list of goods, in a bag or at the market."""

from __future__ import annotations

from .actions import GAINS
from .units import ARMOUR, SPELL, WEAPON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game
    from .units import Good, Hero


def show(game: Game, hero: Hero, screen: str, heading: str, goods: list[Good], kind: int) -> None:
    """List the goods of one kind, or with 0 of every kind."""
    game.shelf = goods = [good for good in goods if good.kind and kind in (0, good.kind)]
    game.ask(screen, heading, [good.name for good in goods])
    for index in range(len(goods)):
        if goods[index] is hero.weapon or goods[index] is hero.armour:
            game.menu.note(index, b"used")
    describe(game, hero)


def describe(game: Game, hero: Hero) -> None:
    """Say what the good under the cursor would do in this hero's hands."""
    log = game.log
    if not game.shelf:
        log.say(b"The bag is empty")
        return
    good = game.good = game.shelf[game.menu.index]
    if good.kind == WEAPON:
        log.say(b"Lv#  Blow # (now #)", good.level, hero.force(good), hero.force(hero.weapon))
    elif good.kind == ARMOUR:
        log.say(b"Lv#  Armour # (now #)", good.level, good.power, hero.armour.power)
    elif good.kind == SPELL:
        cut = (b"damage", b"defence", b"dodge")[good.effect]
        log.say(b"Lv# # dmg # MP, cuts #", good.level, hero.force(good), good.mana, cut)
    else:
        log.say(b"Lv#  +# #", good.level, good.power, GAINS[good.effect])
