"""Draws what comes before play: the title and its menus. This is unloaded once play begins."""

from __future__ import annotations

from lantern.core import unload
from lantern.core.menu import Dialogue, Menu
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox
from lantern.gfx.sprites import picture

from .rules import PACKAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from .view import View


def show_cover(view: View, paper: Palette) -> None:
    game = view.game
    if game.backdrop != view.backdrop:
        if game.backdrop == "title":
            view.backdrop = "title"
            picture(stage.show(), game.folder + "title.bmp")
        else:
            _prepare(view)
            view.show_backdrop()
    view.popup = popup = stage.open_popup()
    panel, heading = game.panel, game.heading
    if isinstance(panel, Dialogue):
        hint = b"\1\2 Shift letters  \b Back" if heading == b"???" else b"\a Next  \b Back"
        view.box = DialogueBox(popup, panel, -1, paper, heading, hint)
    elif isinstance(panel, Menu):
        if game.backdrop == "title":
            view.box = MenuBox(popup, panel, 96, 78, 10, 0, paper, b"", b"\a Choose")
        else:
            view.box = MenuBox(popup, panel, 25, 74, 20, 0, paper, heading, b"\a Choose  \b Back")


def _prepare(view: View) -> None:
    """Use the room that the title leaves: for the largest imports, and then for the art."""
    stage.show()
    __import__("lantern.gfx.world")
    __import__(PACKAGE + "farmer")
    if not view.sheets:
        from .art import load_sheets

        unload(PACKAGE + "art")
        view.sheets = load_sheets(view.game.farm, view.game.folder)
