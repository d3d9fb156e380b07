"""Draws the rules, with a picture of each thing that falls."""

from displayio import Group

from lantern.gfx.boxes import caption
from lantern.gfx.text import Text

from ..model.sky import FOOD, SATELLITE, STAR
from ..rules import ENDLESS
from ..scenes.help import Help
from ..view import BASKET, COLORS, FALLING


class HelpView:
    def __init__(self, screen: Group, scene: Help) -> None:
        text = Text(screen, 0, 0, 30, 13, COLORS, True)
        caption(text, b"How to play", b"\a Play  \b Back")
        endless = scene.game.mode == ENDLESS
        for row, column, words in (
            (0, 5, "`← →` move the basket"),
            (2, 3, "Catch all the `stars` you can" if endless else "Catch `66 stars` to win"),
            (4, 3, "`Wreckage` costs a life ♥"),
            (6, 3, "`Food` gives one back:"),
            (9, 2, "stinky"),
            (10, 3, "tofu"),
            (9, 11, "sausage"),
            (9, 22, "oyster"),
            (10, 21, "omelette"),
            (12, 0, "Lose all three ♥ and it's over"),
        ):
            text.write(words, column, row)
        BASKET.sprite(screen, 1, 7, 8)
        FALLING[STAR].sprite(screen, 0, 8, 24)
        FALLING[SATELLITE].sprite(screen, 0, 8, 42)
        for tile, x in enumerate((25, 73, 125)):
            FALLING[FOOD].sprite(screen, tile, x, 69)

    def draw(self) -> None:
        """Nothing on it moves."""
