"""Draws a list with tabs. It leaves the gold and the date in sight."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import Sheet, set_tile, set_visible
from lantern.gfx.text import Text

from ..scenes.ledger import Ledger
from ..view import ART, ICONS, PAPER
from .hud import HintLine


class LedgerView:
    def __init__(self, screen: Group, scene: Ledger) -> None:
        self._scene = scene
        self._text = Text(screen, 0, 74, 32, 5, PAPER)  # it starts behind the box's round corners
        self._hint = HintLine(screen, 0, 112)
        self._icon = ICONS.sprite(screen, 0, 2, 88)
        self._pictured = 0  # the good whose picture has been read
        self._good = Group(x=2, y=88)
        screen.append(self._good)
        self._box_group = Group()
        screen.append(self._box_group)
        self._build()

    def _build(self) -> None:
        scene, group = self._scene, self._box_group
        stage.redraw()
        while len(group):
            group.pop()
        self._box = MenuBox(group, scene.menu, 0, 8, 30, 7, PAPER)
        has_tabs = len(scene.pages) > 1
        titles = [
            page.title.join((b"[", b"]") if has_tabs and page is scene.page else (b" ", b" "))
            for page in scene.pages
        ]
        column = (30 - len(b"".join(titles))) // 2
        for tab in range(len(titles)):
            column = self._box.text.write(titles[tab], column, -1, tab == scene.tab)
        action = scene.page.hint if scene.rows else b""
        hints = (action, b"\1\2 Turn" if has_tabs else b"", b"\b Close")
        self._hints = b"  ".join([hint for hint in hints if hint])
        self._revision = -1

    def draw(self) -> None:
        scene = self._scene
        if self._box.menu is not scene.menu:
            self._build()
        self._box.draw()
        self._hint.say(b"" if scene.answer else self._hints, scene.answer)
        if scene.revision == self._revision:
            return
        self._revision = scene.revision
        self._draw_picture()
        self._draw_lines()

    def _draw_picture(self) -> None:
        """A crop or a tool has an icon in memory, and a good has a file of its own."""
        scene, items = self._scene, self._scene.game.items
        is_good = scene.item >= items.first_good
        if self._good.hidden == is_good:
            self._good.hidden = not is_good
        set_visible(self._icon, not is_good)
        set_tile(self._icon, items.icon[scene.item])
        if is_good and scene.item != self._pictured:
            stage.transition()
            self._pictured = scene.item
            while len(self._good):
                self._good.pop()
            Sheet(ART + items.name_of(scene.item).lower() + ".bmp").sprite(self._good)

    def _draw_lines(self) -> None:
        text, words = self._text, self._scene.page.words
        for line in range(3):
            column = 4
            for at in range(5 * line, 5 * line + 5):
                word = words[at]
                if isinstance(word, int):
                    column = text.number(word, column, line + 1, 0, True)
                elif word:
                    column = text.write(word, column, line + 1)
            text.blank(column, line + 1)
