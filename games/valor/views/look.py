"""Draws a monster's stat sheet."""

from displayio import Group

from lantern.gfx.boxes import caption
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from ..model.units import DAMAGE, DEFENCE, DODGE
from ..scenes.look import Look
from ..view import ART, COLORS
from .boxes import LogLine
from .figures import MONSTER_COLUMNS, column_of
from .sheet import write_figure, write_top

_FAMILIES = {
    "dragon": ("Dragon", b"Dragons hit hard: try ice"),
    "exoskeleton": ("Exoskeleton", b"High defence: try fire"),
    "spirit": ("Spirit", b"Spirits dodge: try lightning"),
}


class LookView(LogLine):
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Look) -> None:
        super().__init__(screen, scene.game.log)
        monster = scene.monster
        family, advice = _FAMILIES[monster.breeds.family[monster.breed]]
        scene.game.log.say(advice)
        text = Text(screen, 30, 16, 18, 8, COLORS, True)
        caption(text, b"", b"\b Back")
        write_top(text, monster, family, "")
        write_figure(text, 5, b"Damage", b"%d" % monster.stats[DAMAGE])
        write_figure(text, 6, b"Defence", b"%d" % monster.stats[DEFENCE])
        write_figure(text, 7, b"Dodge", b"%d%%" % monster.stats[DODGE])
        large = Group(scale=2, x=37, y=27)
        screen.append(large)
        body = Sheet(ART + "monsters.bmp", 14, 3).sprite(large, 0, 0, 0, 1, 4)
        for row in range(4):
            body[row] = column_of(monster) + MONSTER_COLUMNS * row
