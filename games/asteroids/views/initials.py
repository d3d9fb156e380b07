"""Draws the top five, and the three letters as they are chosen."""

from displayio import Group

from lantern.gfx.boxes import caption

from ..scenes.initials import Initials
from .top_five import draw_top_five

_ALPHABET = [bytes((code,)) for code in range(65, 91)]  # made once: a slice would allocate


class InitialsView:
    def __init__(self, screen: Group, scene: Initials) -> None:
        self._scene = scene
        self._text = text = draw_top_five(screen, scene.game, scene.result.rank)
        text.write(b"???", 10, 3 + scene.result.rank, True)
        text.write("In the top five!" if scene.result.rank else "New high score!", 2, 9, True)
        text.write(b"Your initials:", 2, 10)
        caption(text, b"Game over", b"\3\4 Letter \a Next \b Back")

    def draw(self) -> None:
        result = self._scene.result
        for place in range(3):
            letter = _ALPHABET[(self._scene.game.initials[place] - 65) % 26]
            column, chosen = 20 + 2 * place, result.ready and place == result.place
            self._text.write(b"\3" if chosen else b" ", column, 9, True)
            self._text.write(letter, column, 10, chosen)
            self._text.write(b"\4" if chosen else b" ", column, 11, True)
