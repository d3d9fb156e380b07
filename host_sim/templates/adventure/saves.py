"""What outlasts the power switch. Rows are saved by name, so the tables may be reordered."""

from lantern.core.fields import row_of, whole
from lantern.core.record import Record, by_row, slots

SAVE = Record(
    ("room", row_of("rooms")),
    ("came_from", row_of("rooms")),
    ("bag", Record(("items", slots("items", ("counts", whole(1, 99)))))),
    ("done", by_row("things", whole(0, 1))),
)
