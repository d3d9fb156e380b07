"""Stat sheets of heroes and monsters, as lines of text. The first four leave room for a face."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game
    from .units import Hero, Monster

_CLASSES = (
    ("Warrior", b"Warriors grow strong and agile"),
    ("Sorcerer", b"Sorcerers excel at spells"),
    ("Paladin", b"Paladins use blade and spell"),
)
_FAMILIES = (
    ("Dragon", b"Dragons hit hard: try ice"),
    ("Exoskeleton", b"High defence: try fire"),
    ("Spirit", b"Spirits dodge: try lightning"),
)


def _start(game: Game, unit: Hero | Monster, kind: tuple[str, bytes], more: str) -> None:
    game.picture = unit.picture
    game.log.say(kind[1])
    top = ("`%s`" % unit.name.decode(), kind[0], "Level %d" % unit.level, more)
    game.card = ["       " + line for line in top]
    _add(game, "HP", "%d/%d" % (unit.hp, unit.full))


def _add(game: Game, label: str, value: object) -> None:
    words = str(value)
    game.card.append("%s%s`%s`" % (label, " " * (18 - len(label) - len(words)), words))


def show_hero(game: Game, hero: Hero) -> None:
    _start(game, hero, _CLASSES[hero.kind], "XP %d/%d" % (hero.experience, 10 * hero.level))
    _add(game, "Mana", "%d/%d" % (hero.mana, hero.full_mana))
    for stat, name in enumerate(("Strength", "Dexterity", "Agility")):
        bonus = " +%d" % hero.bonus(stat) if hero.bonus(stat) else ""
        _add(game, name, str(hero.stats[stat]) + bonus)
    _add(game, "Gold", hero.gold)
    _add(game, "Wield", hero.weapon.name.decode())
    _add(game, "Wear", hero.armour.name.decode())


def show_monster(game: Game, monster: Monster) -> None:
    _start(game, monster, _FAMILIES[monster.picture // 3], "")
    _add(game, "Damage", monster.stats[0])
    _add(game, "Defence", monster.stats[1])
    _add(game, "Dodge", "%d%%" % monster.stats[2])
