from displayio import Group

from lantern.gfx.banner import banner
from lantern.gfx.sprites import picture

from ..scenes.title import Title
from ..view import GOLD


class TitleView:
    def __init__(self, screen: Group, scene: Title) -> None:
        picture(screen, scene.game.folder + ("art/lit.bmp" if scene.ending else "art/dusk.bmp"))
        banner(screen, "Safe home" if scene.ending else "TITLE", 10, GOLD, 3)
        banner(screen, "Ⓐ Play again" if scene.ending else "Ⓐ Play", 107, scale=1)

    def draw(self) -> None:
        """Nothing on it moves."""
