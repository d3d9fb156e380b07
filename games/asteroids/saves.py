"""What outlasts the power switch."""

from lantern.core.fields import list_of, raw, whole
from lantern.core.record import Record
from lantern.core.scores import Entry

from .model.settings import PRESETS, Settings
from .model.space import TOP_SCORE
from .model.tables import OPTIONS

PLACES = 5

_SETTINGS = Record(
    *[(option.key, whole(option.low, option.high)) for option in OPTIONS],
    make=lambda game: Settings(),
    optional=True,
)
_ENTRY = Record(("score", whole(0, TOP_SCORE)), ("initials", raw(3, 3)), make=lambda game: Entry())

SAVE = Record(
    ("preset", whole(0, len(PRESETS) - 1)),
    ("custom", _SETTINGS),
    ("initials", raw(3, 3)),
    ("top_fives", list_of(list_of(_ENTRY, PLACES), len(PRESETS))),
)
