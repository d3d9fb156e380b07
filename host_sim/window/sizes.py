"""Where things go in a window of any size."""

import pygame

Size = tuple[int, int]

_LARGEST = (800, 720)  # of the picture, when the window opens
_DESKTOP_SHARE = 0.85  # the rest is for the title bar, panels and a dock
_NARROWEST = 640  # at which each line of the footer fits


def whole_scale(screen: Size, room: Size) -> int:
    """Return how many times the `screen` fits into the `room`, and at least 1."""
    return max(1, min(room[0] // screen[0], room[1] // screen[1]))


def opening_size(screen: Size, desktop: Size, below: int) -> Size:
    """Return a size that fits the `desktop`, with so many pixels `below` the `screen`."""
    width, height = (int(side * _DESKTOP_SHARE) for side in desktop)
    scale = whole_scale(screen, (min(width, _LARGEST[0]), min(height - below, _LARGEST[1])))
    return (max(min(_NARROWEST, width), screen[0] * scale), screen[1] * scale + below)


def stack(parts: list[pygame.Surface], screen: Size, window: Size) -> list[pygame.Surface]:
    """Return as many of the first `parts` as leave room in the `window` for the `screen`."""
    kept = list(parts)
    while kept and screen[1] + sum(part.height for part in kept) > window[1]:
        kept.pop()
    return kept
