"""There is nothing to draw but the console's progress bar. It checks the art against the crops."""

from displayio import Group

from ..scenes.arrival import Arrival
from ..view import ART, GROUND


class ArrivalView:
    def __init__(self, screen: Group, scene: Arrival) -> None:
        height = 96 if max(map(max, scene.game.crops.growth[1:])) >= 32 else 80
        if GROUND.bitmap.width != 128 or GROUND.bitmap.height < height:
            raise ValueError("%sground.bmp: it must be 128x%d" % (ART, height))

    def draw(self) -> None:
        pass
