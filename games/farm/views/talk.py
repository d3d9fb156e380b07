"""Draws a box of words, and the face of whoever speaks them."""

from displayio import Group

from lantern.gfx.boxes import DialogueBox, caption
from lantern.gfx.sprites import Sheet

from ..scenes.talk import Talk
from ..view import ART, PAPER

_EDGE = b"\x15" * 30  # the font's pieces for the foot of a frame


class TalkView(DialogueBox):
    def __init__(self, screen: Group, scene: Talk) -> None:
        self._scene, self._hint = scene, b""
        super().__init__(screen, scene.dialogue, -1, PAPER, scene.heading, b"")
        if scene.face:
            Sheet(ART + scene.face + ".bmp").sprite(screen, 0, 4, 51)

    def draw(self) -> None:
        super().draw()
        scene, dialogue = self._scene, self.dialogue
        hint = scene.last_hint if dialogue.page == len(dialogue.pages) - 1 else scene.hint
        if hint is not self._hint:
            self._hint = hint
            self.text.write(_EDGE, 0, dialogue.rows)
            caption(self.text, b"", hint)
