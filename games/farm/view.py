"""Harvest's screens: a backdrop, which is a picture or the island, and a box over it."""

from __future__ import annotations

from lantern.core import unload
from lantern.core.menu import Dialogue, Menu
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox, caption
from lantern.gfx.sprites import Sheet, picture
from lantern.gfx.text import Text, style

from .rules import PACKAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lantern.gfx.hotbar import Slots

    from .counter import Counter
    from .rules import Game
    from .scene import Scene

_PAPER = style(0xFFF0C8, 0x5A3626, 0xC83038)
# What to compile behind the Play menu, and behind the first morning: rules.py says why. The
# largest files come first, while there is most room.
_AHEAD = ("farmer lantern.gfx.world scene", "shop lantern.gfx.hotbar hud ground")


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        # The sheets come first: after the late imports no gap in the heap would be large enough.
        self._ground = Sheet(game.folder + "ground.bmp", 8, opaque=True)
        self._icons = Sheet(game.folder + "items.bmp", 16, 12)
        # The actors, or else a small picture: they are never on show together.
        self._actors = Sheet(game.folder + "sunny.bmp", 16)
        self._icons.palette = self._actors.palette  # its own would take 272 bytes
        self._scene: Scene | None = None
        self._backdrop = ""
        self._panel: object = None
        self._popup: Group | None = None
        self._box: MenuBox | DialogueBox | Counter | Slots | None = None

    def draw(self) -> None:
        game = self._game
        if game.panel is not self._panel:  # as it always is when the backdrop changes
            if self._popup is not None:
                stage.close_popup(self._popup)
            self._panel = game.panel
            self._popup = self._box = None
            if game.backdrop or self._backdrop:
                self._show_backdrop()
            if game.panel is not None:
                self._popup = stage.open_popup()
                self._open_box(self._popup)
        if self._scene and not game.backdrop:
            self._scene.draw()
        if self._box:
            self._box.draw()

    def _show_backdrop(self) -> None:
        game, sheet = self._game, self._actors
        name = game.backdrop
        if name == self._backdrop == "title":
            return
        self._backdrop = name
        screen = stage.show()
        if name == "title":
            picture(screen, game.folder + "title.bmp")
            return
        sheet.load(game.folder + (name or "actors") + ".bmp")
        if name:
            for module in _AHEAD[not game.opening].split():
                __import__(module if "." in module else PACKAGE + module)
            grid = sheet.sprite(screen, 0, 32, 14, 6, 3)
            for tile in range(18):
                grid[tile] = tile
            return
        if not self._scene:
            __import__(PACKAGE + "counter")
            from .build import build

            unload(PACKAGE + "build")
            self._scene = build(game, self._ground, sheet, self._icons)
        self._scene.show()

    def _open_box(self, popup: Group) -> None:
        game, scene = self._game, self._scene
        if isinstance(game.panel, Menu):
            if game.backdrop == "title":
                self._box = MenuBox(popup, game.panel, 96, 78, 10, 0, _PAPER, b"", b"\a Choose")
            else:
                hint = b"\a Choose  \b Back"
                self._box = MenuBox(popup, game.panel, 25, 74, 20, 0, _PAPER, game.heading, hint)
        elif isinstance(game.panel, Dialogue):
            hint = b"\1\2 Shift letters  \b Back" if game.heading == b"???" else b"\a Next  \b Back"
            top = -1
            if scene and not game.backdrop:
                scene.hud.say(b"")
                top = 8 if game.farm.y - scene.world.y > 66 else -1  # not over the farmer
            self._box = DialogueBox(popup, game.panel, top, _PAPER, game.heading, hint)
        elif scene and game.shop:
            from .counter import Counter

            self._box = Counter(popup, game.shop, scene.hud, _PAPER)
        elif scene:
            caption(Text(popup, 0, 24, 30, 4, _PAPER, True), b"Bag", b"The top row is the hotbar")
            self._box = scene.hud.slots(popup, 32, True)
            scene.hud.say(b"\a Pick up, put down  \b Back")
