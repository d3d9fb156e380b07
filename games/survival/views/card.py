"""What the backpack says of an item: its purpose, and its points or its damage."""

from displayio import Group

from lantern.gfx.text import Text, style

from ..model.items import edible
from ..model.run import Run
from ..view import BORDER, MARKS

_INKS = (0xB8A874, 0x8CBEB2, 0xC6A8C9)  # the three bars'
_PURPOSES = {
    "sip": b"Carries water from a pond",
    "fish": b"Catches fish in the sea",
    "light": b"Cooks, and beats a cold night",
    "pitch": b"Beats a storm. Better sleep",
    "burn": b"Feeds a campfire",
    "trap": b"Set it where animals walk",
    "warm": b"Carry it to beat the cold",
    "shade": b"Carry it to beat the heat",
    "throw": b"Throw it to hunt",
}


def describe(run: Run, item: int, text: Text, row: int, card: Group) -> None:
    """Fill a `row` of a framed `text`, and the next. Points go on the `card`, in the bars' inks."""
    items, y = run.items, text.grid.y + 16 + 8 * row
    purpose = b"Good to eat" if edible(run, item) else b"Something to craft with"
    if items.cooks[item]:
        purpose = b"Better cooked, at a campfire"
    text.line(_PURPOSES.get(items.use[item], purpose if item else b""), row)
    text.blank(0, row + 1)
    eaten = items.water if items.use[item] == "sip" else item
    points = items.food[eaten], items.hydration[eaten], items.stimulant[eaten]
    if any(points):
        for need in range(3):
            MARKS.sprite(card, need, 5 + 40 * need, y)
            ink = style(BORDER, _INKS[need], 0)
            Text(card, 15 + 40 * need, y, 4, 1, ink).write("+%d" % points[need])
    elif items.use[item] in ("throw", "trap"):
        harm = items.crushing[item], items.piercing[item]
        text.write("`%d` crushing, `%d` piercing" % harm, 0, row + 1)
    elif items.use[item] == "fish":
        text.write("`%d` at a time" % items.gives[item], 0, row + 1)
