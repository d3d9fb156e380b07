"""There is nothing to draw but the console's progress bar."""

from displayio import Group

from ..scenes.arrival import Arrival


class ArrivalView:
    def __init__(self, screen: Group, scene: Arrival) -> None:
        pass

    def draw(self) -> None:
        pass
