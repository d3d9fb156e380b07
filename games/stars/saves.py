"""The save. Version 1 had only the first two of these, and three modes."""

from lantern.core.fields import list_of, whole
from lantern.core.record import Record

_RECORDS = ("records", list_of(whole(0, 1_000_000_000), 3))
_SCORE = whole(0, 999_999)

SAVES = {
    1: Record(("mode", whole(0, 2)), _RECORDS),
    2: Record(
        ("mode", whole(0, 3)),
        _RECORDS,
        ("scores", list_of(_SCORE, 3)),
        ("grades", list_of(whole(0, 4), 12)),
        ("night_scores", list_of(_SCORE, 12)),
    ),
}
