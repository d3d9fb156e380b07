"""Overlap tests. Shapes that only touch do not overlap."""


def boxes(ax: int, ay: int, aw: int, ah: int, bx: int, by: int, bw: int, bh: int) -> bool:
    """Return whether the box at `ax`, `ay`, of size `aw` by `ah`, overlaps the other.

    That is at `bx`, `by`, and of size `bw` by `bh`.
    """
    return ax < bx + bw and bx < ax + aw and ay < by + bh and by < ay + ah


def circles(dx: int, dy: int, reach: int) -> bool:
    """Return whether two circles overlap whose centres are `dx`, `dy` apart.

    `reach` is the sum of their radii, up to 32767: shift fixed-point values right by 8 first.
    """
    # The box test comes first: it is cheap, and it keeps the squares small.
    return -reach < dx < reach and -reach < dy < reach and dx * dx < reach * reach - dy * dy


def wrapped(offset: int, span: int) -> int:
    """Return the shortest way to cover `offset` in a world that wraps every `span`."""
    half = span >> 1
    return (offset + half) % span - half
