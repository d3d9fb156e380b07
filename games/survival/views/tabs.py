"""What all the backpack's tabs share."""

from displayio import Group

from lantern.gfx.text import CENTER, Text

from ..view import COLORS

_KEYS = (b"\4 Items", b"\3\4 Pick \a Make", b"", b"", b"\a Sleep")  # by tab


def paper(screen: Group) -> Text:
    """Cover the island, with room for the row of tabs above and for the keys below."""
    return Text(screen, 0, 8, 32, 14, COLORS)


def write_tabs(text: Text, tab: int, keys: bytes = b"") -> None:
    """Mark a `tab` on the `text` that `paper` made, and give its `keys`, or else its usual ones."""
    write_choices(text, b"Pack Craft Map Board Sleep", tab, 0)
    text.line(keys or b"\1\2 Tabs " + _KEYS[tab] + b" \b Close", 13, CENTER)


def write_choices(text: Text, words: bytes, chosen: int, row: int) -> None:
    column = 0
    for index, word in enumerate(words.split()):
        word = (b"\1%s\2" if index == chosen else b" %s ").replace(b"%s", word)
        column = text.write(word, column, row, index == chosen)
    text.blank(column, row)
