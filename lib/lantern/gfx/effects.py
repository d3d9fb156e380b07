"""A fade and a shake that redraw next to nothing. For a flash, see `lantern.gfx.figures`."""

from lantern.gfx import stage

_DARK = 6  # the steps from the brightest backlight to none


def fade(part: int, whole: int) -> None:
    """Darken this frame by `part` of `whole`, with the backlight. At the next the light is back.

    fade(game.arriving.left, game.arriving.ticks)
    """
    if part > 0:
        stage.shade = _DARK if part >= whole else (part * _DARK + whole - 1) // whole


def shake(ticks_left: int, pixels: int = 3) -> int:
    """Return how far to shift the picture, up to `pixels`, with so many `ticks_left` of a shake.

    Give it to a LevelWorld's `show`, or make it the `x` of a Group of sprites.
    """
    if ticks_left <= 0 or ticks_left & 2:
        return 0
    return min(pixels, ticks_left + 1 >> 1)
