"""Making friends, and paying for things in goods."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .farm import Farm


def befriend(farm: Farm, who: int, points: int) -> None:
    farm.friendship[who] = min(farm.friendship[who] + points, 50)


def has_all(farm: Farm, needs: Sequence[int], counts: Sequence[int]) -> bool:
    for need in range(len(needs)):  # noqa: SIM110 (a generator would allocate)
        if farm.stock[needs[need]] < counts[need]:
            return False
    return True


def hand_over(farm: Farm, needs: Sequence[int], counts: Sequence[int]) -> bool:
    """Take all of these from the stock, or none if any are lacking. Return which."""
    if not has_all(farm, needs, counts):
        return False
    for need in range(len(needs)):
        farm.stock[needs[need]] = max(0, farm.stock[needs[need]] - counts[need])
    return True
