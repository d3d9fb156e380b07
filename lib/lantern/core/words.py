r"""Text as the font draws it: one byte a cell.

Printable ASCII stands for itself. The pictures are \a and \b for the two buttons, \1 \2 \3 \4
for left, right, up and down, \5 a heart and \6 a star. Adding ACCENT to a code gives the same
glyph in the accent colour.
"""

ACCENT = 127
MISSING = 127  # drawn for a character that the font lacks

_PICTURES = "←→↑↓♥★ⒶⒷ"  # codes 1 to 8


def encode(text: str | bytes) -> bytes:
    """Return the font's codes for `text`. Words between backticks get the accent colour.

    This allocates, so do it at load. Bytes are returned as they are.
    """
    if not isinstance(text, str):
        return text
    plain = text.encode()
    if not plain or (len(plain) == len(text) and b"`" not in plain and min(plain) > 31):
        return plain
    codes = bytearray()
    accent = 0
    for character in text:
        code = ord(character)
        if code == 96:
            accent = ACCENT - accent
        elif code in (9, 10, 32):
            codes.append(10 if code == 10 else 32)
        else:
            if not (0 < code < 9 or 32 < code < 127):
                code = _PICTURES.find(character) + 1 or MISSING
            codes.append(code + accent)
    return bytes(codes)


def wrap(text: str | bytes, columns: int) -> list[bytes]:
    """Break `text` into lines of `columns`: inside a word only if that cannot fit."""
    lines = []
    for rest in encode(text).split(b"\n"):
        while len(rest) > columns:
            end = rest.rfind(b" ", 0, columns + 1)
            if end <= 0:
                end = columns
            lines.append(rest[:end])
            rest = rest[end:].lstrip(b" ")
        lines.append(rest)
    return lines
