"""NeoPixels, as a row of lights."""

import pygame

HEIGHT = 30

_UNLIT = (52, 50, 66)


def row(strip: bytes, width: int, paper: tuple[int, int, int]) -> pygame.Surface:
    """Draw a `strip`, which has green, red and blue for each light, across that `width`."""
    surface = pygame.Surface((width, HEIGHT))
    surface.fill(paper)
    count = len(strip) // 3
    pitch = min(48, width / max(1, count))
    radius = max(1, min(9, pitch * 0.4))
    for number in range(count):
        green, red, blue = strip[3 * number : 3 * number + 3]
        # An LED at a tenth of its power still looks bright, which a monitor's pixel does not.
        color = [round(255 * (part / 255) ** 0.4) for part in (red, green, blue)]
        center = (width / 2 + (number - (count - 1) / 2) * pitch, HEIGHT / 2 + 2)
        pygame.draw.circle(surface, color if any(color) else _UNLIT, center, radius)
    return surface
