"""The bar is all that there is to see of an arrival."""

from displayio import Group

from ..scenes.arrival import Arrival


class ArrivalView:
    def __init__(self, screen: Group, scene: Arrival) -> None:
        pass

    def draw(self) -> None:
        """The next scene follows at once."""
