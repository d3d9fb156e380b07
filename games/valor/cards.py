"""The stat sheets of heroes and monsters. Each is a page, with room for a picture."""

from __future__ import annotations

from lantern.core.menu import Dialogue

from .units import CLASSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game
    from .units import Hero, Monster

_TOP = "       `%s`\n       %s\n       Level %d\n"
_TRAITS = (b"Warriors hit hard and dodge", b"Sorcerers cast and dodge", b"Paladins hit and cast")


def show_hero(game: Game, hero: Hero) -> None:
    page = _TOP % (hero.name.decode(), CLASSES[hero.kind][0].decode(), hero.level)
    page += "       XP %d/%d\nHP        `%d`\nMana      `%d/%d`\n" % (
        hero.experience,
        10 * hero.level,
        hero.hp,
        hero.mana,
        hero.full_mana,
    )
    for stat, name in enumerate(("Strength ", "Dexterity", "Agility  ")):
        bonus = hero.bonus(stat)
        page += "%s `%d` %s\n" % (name, hero.stats[stat], "+%d" % bonus if bonus else "")
    gear = (hero.gold, hero.weapon.name.decode(), hero.armour.name.decode())
    game.tale = Dialogue((page + "Gold      `%d`\nHand  %s\nBody  %s" % gear,), 18, 12)
    game.picture = hero.picture
    game.log.say(_TRAITS[hero.kind])


def show_monster(game: Game, monster: Monster) -> None:
    family = ("Dragon", "Exoskeleton", "Spirit")[monster.picture // 3]
    page = _TOP % (monster.name.decode(), family, monster.level)
    page += "\nHP       `%d/%d`\n" % (monster.hp, monster.full)
    page += "Damage   `%d`\nDefence  `%d`\nDodge    `%d%%`" % tuple(monster.stats)
    game.ask("look", b"", ())
    game.tale = Dialogue((page,), 18, 8)
    game.picture = monster.picture
