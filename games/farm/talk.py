"""The longer texts. They stay in talk.txt until they are shown."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .farm import Farm


def pages(folder: str, topic: str) -> list[str]:
    start = topic.encode() + b":"
    try:
        with open(folder + "talk.txt", "rb") as file:
            found = [line[len(start) :].strip().decode() for line in file if line.startswith(start)]
    except (OSError, UnicodeError):
        raise ValueError(folder + "talk.txt: missing, or not saved as UTF-8") from None
    if not found:
        raise ValueError("%stalk.txt: no line starts with %s:" % (folder, topic))
    return found


def shifted(text: str, shift: int) -> bytes:
    """Move each capital on through the alphabet."""
    return bytes(
        [(code - 65 + shift) % 26 + 65 if 64 < code < 91 else code for code in text.encode()]
    )


def order(farm: Farm) -> str:
    return "Wanted: `%d %s` for `%dg`, %s." % (
        farm.order_count,
        farm.items[farm.order].name.decode(),
        farm.order_pay(),
        "by tonight" if farm.order_days == 1 else "within %d days" % farm.order_days,
    )


def morning(farm: Farm, ripe: int) -> str:
    text = "`Rain` waters every crop today." if farm.raining else "A fine, dry morning."
    if ripe:
        text += "\n`%d` %s ripe!" % (ripe, "crops are" if ripe > 1 else "crop is")
    return text + "\n" + order(farm) if farm.order else text
