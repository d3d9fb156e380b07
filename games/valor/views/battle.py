"""Draws the board: its terrain and the cursor, with the figures and the panel."""

from displayio import Group

from lantern.core.pad import DOWN, LEFT, RIGHT, UP
from lantern.gfx.sprites import Sheet, set_tile, set_visible

from ..model.classic.actions import cell_objection, step_of
from ..model.classic.battle import PLAIN
from ..model.units import OFF_BOARD
from ..scenes.battle import Battle
from ..view import ART
from .boxes import LogLine
from .figures import EDGES, Figures
from .panel import Panel

_WARD, _FLOWERS, _STALL, _WALL = range(6, 10)  # the tiles of ground.bmp that follow the terrain's
# The cursor is a 3x3 grid, with brackets in its corners and an arrow on each side that is open.
_CORNERS, _BLANK = (0, 2, 6, 8), 4
_SIDES = ((UP, 1), (DOWN, 7), (LEFT, 3), (RIGHT, 5))


class BattleView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Battle) -> None:
        self._battle = battle = scene.battle
        monsters = Sheet(ART + "monsters.bmp", 14, 3)
        ground = Sheet(ART + "ground.bmp", 14, opaque=True)
        heroes = []
        for hero in battle.heroes:
            heroes.append(Sheet("%sheroes/%d.bmp" % (ART, hero.roster.picture[hero.row]), 14, 3))
            heroes[-1].palette = monsters.palette
        # A lane's third column is its wall, of which the next lane or the panel hides a part.
        self._lanes = [ground.sprite(screen, _WALL, 36 * lane, 0, 3, 8) for lane in range(3)]
        self._panel = Panel(screen, battle, heroes)
        self._figures = Figures(screen, battle, monsters, heroes)
        self._cursor = Sheet(ART + "cursor.bmp", 8, colors=4).sprite(screen, _BLANK, 0, 0, 3, 3)
        for corner in _CORNERS:
            self._cursor[corner] = corner
        self._log = LogLine(screen, battle.log)
        self._beats = -1
        self._lay(64)

    def draw(self) -> None:
        battle = self._battle
        beats = battle.beats + battle.log.revision
        changed = beats != self._beats
        if changed:
            self._beats = beats
            self._lay(8)
            set_visible(self._cursor, battle.awaiting)
            if battle.awaiting:
                self._place_cursor()
        self._figures.draw(changed)
        self._panel.draw(changed)
        self._log.draw()

    def _lay(self, cells: int) -> None:
        for cell in range(cells):
            column, tile = cell & 7, self._battle.terrain[cell]
            if cell < 8 and self._battle.ward:
                tile = _WARD
            elif tile == PLAIN and cell % 3:
                tile = _FLOWERS
            elif cell >= 56 and column % 3:
                tile = _STALL
            if column % 3 < 2:
                set_tile(self._lanes[column // 3], tile, (cell >> 3) * 3 + column % 3)

    def _place_cursor(self) -> None:
        battle, cursor = self._battle, self._cursor
        aiming = battle.target != OFF_BOARD
        cell = battle.target if aiming else battle.hero().cell
        cursor.x, cursor.y = EDGES[cell & 7] - 5, (cell >> 3) * 14 - 5
        for arrow, side in _SIDES:
            shut = aiming or cell_objection(battle, "Move", cell + step_of(arrow))
            set_tile(cursor, _BLANK if shut else side, side)
