"""Draws what comes before play: the title and its menus. This is unloaded once play begins."""

from __future__ import annotations

from lantern.core.menu import Dialogue, Menu
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox
from lantern.gfx.sprites import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from .view import View


def show_cover(view: View, paper: Palette) -> None:
    game = view.game
    if not view.backdrop:
        view.backdrop = "title"
        picture(stage.show(), game.folder + "title.bmp")
    view.popup = popup = stage.open_popup()
    panel, heading = game.panel, game.heading
    if isinstance(panel, Dialogue):
        hint = b"\1\2 Shift letters  \b Back" if heading == b"???" else b"\a Next  \b Back"
        view.box = DialogueBox(popup, panel, -1, paper, heading, hint)
    elif isinstance(panel, Menu):
        if heading:
            view.box = MenuBox(popup, panel, 51, 86, 19, 0, paper, heading, b"\a Choose \b Back")
        else:
            view.box = MenuBox(popup, panel, 96, 78, 10, 0, paper, b"", b"\a Choose")
