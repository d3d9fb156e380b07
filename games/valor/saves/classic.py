"""Classic's part of the save: the skirmish at any beat."""

from lantern.core.fields import list_of, packed, row_of, whole
from lantern.core.record import DICE, Record, slots

from ..model.classic.battle import CONCEDED, HOME, LANES, MONSTERS_TURN, WALL, Battle
from ..model.units import MOST_GOLD, NOTHING, OFF_BOARD, TOP_LEVEL, Hero, Monster

_CELL = whole(OFF_BOARD, 63)
_COUNT = whole(0, 1 << 29)
_GOOD = row_of("goods", gone=NOTHING)

_HERO = Record(
    ("row", row_of("roster", gone=0)),
    ("cell", _CELL),
    ("level", whole(1, TOP_LEVEL)),
    ("hp", whole(0, 100 * TOP_LEVEL)),
    ("mana", whole(0, 999)),
    ("full_mana", whole(0, 999)),
    ("experience", whole(0, 200)),
    ("gold", whole(0, MOST_GOLD)),
    ("stats", list_of(whole(0, 999), 3)),
    ("weapon", _GOOD),
    ("armour", _GOOD),
    ("bag", slots("goods")),
    make=lambda game: Hero(game.roster, game.goods, 0),
)
_MONSTER = Record(
    ("breed", row_of("breeds", gone=0)),
    ("cell", _CELL),
    ("level", whole(1, TOP_LEVEL)),
    ("hp", whole(0, 9999)),
    ("full", whole(1, 9999)),
    ("fought", packed(3, 1)),
    ("ready", whole(0, 1)),
    ("stats", list_of(whole(0, 9999), 3)),
    make=lambda game: Monster(game.breeds),
)
BATTLE = Record(
    ("difficulty", whole(0, 2)),
    ("round", _COUNT),
    ("turn", whole(0, MONSTERS_TURN)),
    ("result", whole(0, CONCEDED)),
    ("ward", whole(0, 9)),
    ("reached", list_of(whole(0, 7), 3)),
    ("owed", list_of(_COUNT, 3)),
    ("game", Record(("rng", DICE))),
    ("terrain", packed(64, HOME)),
    ("heroes", list_of(_HERO, 3)),
    ("monsters", list_of(_MONSTER, 9)),
    make=lambda game: Battle(game, game.log, game.breeds),
)


def complete(battle: Battle) -> None:
    """Work out what a save leaves out, and refuse one whose parts do not agree."""
    for hero in battle.heroes:
        hero.full = 100 * hero.level
        if hero.cell != OFF_BOARD:
            hero.ground = battle.terrain[hero.cell]
        elif hero.hp:
            raise ValueError("a living hero is off the board")
        if hero.weapon not in hero.bag:  # it waits for room there
            hero.weapon = NOTHING
        if hero.armour not in hero.bag:
            hero.armour = NOTHING
    for unit in battle.heroes + battle.monsters:
        if unit.hp > unit.full or LANES[unit.cell & 7] == WALL:
            raise ValueError("somebody has too much HP, or stands in a wall")
    for monster in battle.monsters:
        if monster.ready and monster.cell == OFF_BOARD:
            raise ValueError("a monster that is off the board has yet to act")
