"""The part of the save that holds the campaign as it was at camp."""

from lantern.core.fields import list_of, row_of, whole
from lantern.core.record import Record, slots

from ..model.units import MOST_GOLD, NOTHING, TOP_LEVEL, Hero

_GOOD = row_of("goods", gone=NOTHING)
_HERO = Record(
    ("row", row_of("roster", gone=0)),
    ("level", whole(1, TOP_LEVEL)),
    ("experience", whole(0, 200)),
    ("gold", whole(0, MOST_GOLD)),
    ("weapon", _GOOD),
    ("armour", _GOOD),
    ("bag", slots("goods")),
    make=lambda game: Hero(game.roster, game.goods, 0),
)
RECORD = Record(
    ("stage", whole(0, 9)),
    ("difficulty", whole(0, 2)),
    ("seed", whole(0, 0xFFFF)),
    ("returns", whole(0, 9)),
    ("defeats", whole(0, 999)),
    ("heroes", list_of(_HERO, 3)),
    ("bag", slots("relics")),
)
