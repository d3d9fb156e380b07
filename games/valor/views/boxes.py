"""What the screens of menus share: a picture, the log's line, and a scene's menu in a box."""

from __future__ import annotations

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import picture
from lantern.gfx.text import Text

from ..view import ART, COLORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.log import Log
    from ..scenes.question import Question


def backdrop(screen: Group, name: str, top: int = 0) -> None:
    picture(screen, "%spictures/%s.bmp" % (ART, name), 0, top)


class LogLine:
    def __init__(self, screen: Group, log: Log) -> None:
        self._log = log
        self._text = Text(screen, 0, 112, 32, 1, COLORS)
        self._revision = -1

    def draw(self) -> None:
        if self._log.revision != self._revision:
            self._revision = self._log.revision
            self._text.write(self._log.line)  # type: ignore[arg-type]


class Box:
    """A scene's menu. It hides while another scene lies over its own."""

    def __init__(
        self, screen: Group, scene: Question, x: int, y: int, columns: int, rows: int = 0
    ) -> None:
        self._scene, self._place = scene, (x, y, columns, rows)
        self._group = Group()
        screen.append(self._group)
        self._build()

    def _build(self) -> None:
        stage.transition()
        while len(self._group):
            self._group.pop()
        x, y, columns, rows = self._place
        menu, heading = self._scene.menu, self._scene.heading
        self._box = MenuBox(self._group, menu, x, y, columns, rows, COLORS, heading, b"\aOK \bBack")

    def draw(self) -> None:
        covered = self._scene.is_covered()
        if self._group.hidden != covered:
            self._group.hidden = covered
            stage.redraw()  # once, where two large boxes would each cause their own
        if self._box.menu is not self._scene.menu:
            self._build()
        self._box.draw()
