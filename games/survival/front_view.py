"""The title and its help. The other menus are in choices_view.py and results_view.py."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox
from lantern.gfx.sprites import picture

from .front import HELP, RECORDS, SETUP, TITLE, Act
from .rules import module
from .view import COLORS, View


class FrontView:
    def __init__(self, front: Act) -> None:
        self._front = front
        self._page = -1

    def draw(self) -> None:
        front = self._front
        page = front.screen + 8 * front.game.kind  # each contestant has a page of the setup
        if page != self._page:
            self._page = page
            self._box: MenuBox | DialogueBox | None = None
            self._build(stage.show(), front)
        if self._box:
            self._box.draw()

    def _build(self, screen: Group, front: Act) -> None:
        game = front.game
        if front.screen == SETUP:
            self._box = module("choices_view").Choices(screen, front)
        elif front.screen == RECORDS:
            self._box = module("results_view").list_records(screen, game, front)
        elif front.screen == TITLE or front.screen == HELP:
            picture(screen, game.folder + "title.bmp")
            if front.screen == HELP:
                hint = b"\a Next  \b Back"
                self._box = DialogueBox(screen, front.talk, -1, COLORS, b"How to play", hint)
            else:
                top = 102 - 8 * len(front.menu.items)
                self._box = MenuBox(screen, front.menu, 86, top, 12, 0, COLORS, b"", b"\a Choose")
        else:
            module("results_view").announce(screen, game, front)


def show(screen: Group, view: View) -> FrontView:
    return FrontView(view.game.act)
