"""A box of words that a button closes: the base of several scenes, and their view."""

from __future__ import annotations

from lantern.core.pad import START, A, B
from lantern.core.scenes import Scene
from lantern.core.words import wrap
from lantern.gfx.boxes import caption
from lantern.gfx.text import PLAIN, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lantern.core.pad import Pad


class Message(Scene):
    title = b""
    hint = b"\a OK"

    def words(self) -> str | bytes:
        raise NotImplementedError

    def answer(self, agreed: bool) -> None:
        """Act on the button that closed the box: `agreed` is for A."""

    def step(self, pad: Pad) -> None:
        if pad.pressed & (A | B | START):
            self.game.emit("select" if pad.pressed & A else "back")
            self.game.pop()
            self.answer(pad.pressed & A != 0)


class MessageView:
    def __init__(self, screen: Group, scene: Message) -> None:
        lines = wrap(scene.words().strip(), 28)[:12]
        text = Text(screen, 5, 54 - len(lines) * 4, 28, len(lines), PLAIN, True)
        caption(text, scene.title, scene.hint)
        for row in range(len(lines)):
            text.write(lines[row], 0, row)

    def draw(self) -> None:
        """Nothing on it moves."""
