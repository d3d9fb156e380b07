"""A wheel of colours."""

__all__ = ["colorwheel"]


def colorwheel(n: float) -> int:
    """Go from red at 0 through green at 85 and blue at 170, and round again at 256."""
    third = min(int(n % 256 // 85), 2)
    rising = min(int((n % 256 - 85 * third) * 3), 255)
    fading_shift, rising_shift = ((16, 8), (8, 0), (0, 16))[third]
    return 255 - rising << fading_shift | rising << rising_shift
