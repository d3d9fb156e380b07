"""Large text, for titles."""

from displayio import Group

from lantern.core import WIDTH
from lantern.core.words import encode
from lantern.gfx.text import Text, style


def banner(
    parent: Group,
    text: str | bytes,
    y: int,
    color: int = 0xF8F0E0,
    scale: int = 2,
    shadow: int | None = 0x181430,
) -> Group:
    """Centre a line of `text` in `parent` at `y`, `scale` times the size, and return its Group.

    `color` and `shadow` are 0xRRGGBB, or no shadow. At twice the size 16 letters fit, and a longer
    text is made smaller.

        banner(screen, "HOPPER", 20, 0xF8B840, scale=3)
    """
    codes = encode(text)
    columns = len(codes) or 1
    scale = max(1, min(scale, WIDTH // 5 // columns))
    whole = Group(x=(WIDTH - columns * 5 * scale) // 2, y=y)
    for ink, drop in ((shadow, (scale + 1) // 2), (color, 0)):
        if ink is not None:
            layer = Group(scale=scale, x=drop, y=drop)
            Text(layer, 0, 0, columns, 1, style(None, ink, ink)).write(codes)
            whole.append(layer)
    parent.append(whole)
    return whole
