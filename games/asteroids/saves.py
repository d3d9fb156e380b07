"""What outlasts the power switch."""

from lantern.core.fields import list_of, raw, whole
from lantern.core.pack import pack, unpack
from lantern.core.record import Record
from lantern.core.rules import Rules

from .model.options import OPTIONS
from .model.records import PLACES, SIZE, Records
from .model.settings import PRESETS, TOP_SCORE, Settings
from .model.trip import MOST_CRYSTALS, TOP_WAVE, UPGRADES, Trip

_SETTINGS = Record(
    *[(option.key, whole(option.low, option.high)) for option in OPTIONS],
    make=lambda game: Settings(),
    optional=True,
)
_TRIP = Record(
    ("wave", whole(1, TOP_WAVE)),
    ("score", whole(0, TOP_SCORE)),
    ("hull", whole(1, 7)),
    ("crystals", whole(0, MOST_CRYSTALS)),
    *[(name, whole(0, most)) for name, most in UPGRADES],
)

SAVE = Record(
    ("preset", whole(0, len(PRESETS) - 1)),
    ("custom", _SETTINGS),
    ("initials", raw(3, 3)),
    ("records", Record(("rows", raw(SIZE, SIZE)))),
    ("checkpoint", _TRIP),
)


def from_version_1(data: bytes, game: Rules) -> bytes:
    """Return that `data` as version 2. It has no voyage, and a list of pairs for each top five."""
    from lantern.core.scores import Entry

    entry = Record(("score", whole(0, TOP_SCORE)), ("initials", raw(3, 3)), make=lambda _: Entry())
    preset, custom, initials, top_fives = unpack(data)
    records = Records()
    fives = list_of(list_of(entry, PLACES), len(PRESETS))
    for mode, five in enumerate(fives.read(top_fives, game)):
        for place, row in enumerate(five):
            assert isinstance(row, Entry)
            records.put(mode, place, row.score, row.initials)
    return pack((preset, custom, initials, [records.rows], _TRIP.write(Trip(), game)))
