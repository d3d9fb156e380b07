"""Draws the rules, with a picture of each thing that falls."""

from displayio import Group

from lantern.gfx.boxes import caption
from lantern.gfx.text import Text

from ..model.boat import HASTE, MAGNET, SHIELD
from ..model.things import FOOD, STAR, WRECK
from ..scenes.help import Help
from ..view import COLORS, sheet

_LINES = (  # each with its y, and any picture's kind and tile
    (10, "`←→` row. Ⓐ dashes while", None, 0),
    (18, "the boat's lamp is lit.", None, 0),
    (31, "Catch `stars`. Each 8 in a", STAR, 0),
    (39, "row multiply the score.", None, 0),
    (52, "`Wreckage` costs a ♥, but a", WRECK, 0),
    (60, "near miss scores.", None, 0),
    (73, "Food gives a ♥ back, and:", None, 0),
    (82, "Stinky tofu is a `shield`", FOOD, SHIELD),
    (92, "Sausage gives `speed`", FOOD, HASTE),
    (102, "Omelette is a `magnet`", FOOD, MAGNET),
)


class HelpView:
    def __init__(self, screen: Group, scene: Help) -> None:
        caption(Text(screen, 0, 0, 30, 13, COLORS, True), b"How to play", b"\b Back")
        for y, words, kind, tile in _LINES:
            Text(screen, 18, y, 27, 1, COLORS).write(words)
            if kind:
                pictures = sheet(kind.name, kind.width, kind.height)
                pictures.sprite(screen, tile, 11 - kind.width // 2, y)

    def draw(self) -> None:
        """Nothing on it moves."""
