r"""Text as the font draws it: one byte a cell.

Printable ASCII stands for itself. The pictures are \a and \b for the two buttons, \1 \2 \3 \4
for left, right, up and down, \5 a heart and \6 a star. Adding ACCENT to the code of a character,
an arrow, the heart or the star gives it in the accent colour. `latin` has the accented letters.
"""

ACCENT = 127
MISSING = 127  # drawn for a character that the font lacks

_PICTURES = "← → ↑ ↓ ♥ ★ Ⓐ Ⓑ".encode()  # codes 1 to 8


def encode(text: str | bytes) -> bytes:
    """Return the font's codes for `text`. Words between backticks get the accent colour.

    This allocates, so do it at load. Bytes are returned as they are.
    """
    if not isinstance(text, str):
        return text
    plain = text.encode()
    if not plain or (len(plain) == len(text) and b"`" not in plain and min(plain) > 31):
        return plain
    # It works on bytes: a board seeks each character of a str among all the names that it knows.
    if len(plain) > len(text):
        for code, picture in enumerate(_PICTURES.split(), 1):
            plain = plain.replace(picture, bytes((code,)))
        if max(plain) > 127:
            from lantern.core import latin

            plain = latin.encode(plain)
    codes = bytearray()
    accent = 0
    for code in plain:
        if code == 96:
            accent = ACCENT - accent
        elif code in (9, 10, 32):
            codes.append(10 if code == 10 else 32)
        elif 0 < code < 7 or 32 < code < 127:
            codes.append(code + accent)
        else:
            codes.append(code if code > 127 or 6 < code < 9 else MISSING)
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
