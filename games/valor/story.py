"""The long texts. They stay in story.txt until they are shown."""

from __future__ import annotations

from lantern.core.menu import Dialogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game


def tell(game: Game, screen: str, heading: str, name: str) -> None:
    """Open a dialogue of the lines under `# name`, each of which starts a page."""
    pages = []
    section = ""
    with open(game.folder + "story.txt", "rb") as file:
        for raw in file:
            line = raw.decode().strip()
            if "#" in line[:2]:  # perhaps after a byte order mark
                section = line.split("#")[1].strip()
            elif line and section == name:
                pages.append(line)
    if not pages:
        raise ValueError("%sstory.txt: nothing under # %s" % (game.folder, name))
    game.ask(screen, heading, ())
    game.tale = Dialogue(pages, 30, 4)
