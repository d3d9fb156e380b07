"""The base of the scenes that tell a part of tables/story.txt, over a picture."""

from lantern.core.menu import BACK, WAITING, Dialogue
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game


class Tale(Scene):
    """Each line under `# section` starts a page."""

    game: Game

    def __init__(self, game: Game, section: str, heading: str, picture: str) -> None:
        super().__init__(game)
        self.heading, self.picture = heading, picture
        self.dialogue = Dialogue(_pages(game.folder + "tables/story.txt", section), 30, 4)
        self.resume()

    def resume(self) -> None:
        self.game.log.say(b"")

    def step(self, pad: Pad) -> None:
        turned = self.dialogue.step(pad, self.game)
        if turned != WAITING:
            self.leave(turned != BACK)

    def leave(self, forwards: bool) -> None:
        self.game.pop()

    def snapshot(self) -> object:
        return self.dialogue.page


def _pages(path: str, wanted: str) -> list[str]:
    pages = []
    section = ""
    with open(path, "rb") as file:
        for raw in file.read().split(b"\n"):
            if b"#" in raw[:4]:  # perhaps after a byte order mark
                section = raw.split(b"#")[1].strip().decode()
            elif section == wanted and raw.strip():
                pages.append(raw.strip().decode())
    if not pages:
        raise ValueError("%s: nothing under # %s" % (path, wanted))
    return pages
