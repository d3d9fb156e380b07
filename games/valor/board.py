"""Draws the board: its terrain, the cursor, and the cells that a hero may choose."""

from displayio import Group

from lantern.gfx.sprites import Sheet, set_tile, set_visible

from .actions import MOVE, STEPS, cell_objection
from .battle import WARD_ROUNDS, Battle
from .figures import LEFT, Figures
from .panel import Panel


class Board:
    def __init__(self, screen: Group, battle: Battle) -> None:
        self._battle = battle
        folder = battle.game.folder
        ground = Sheet(folder + "ground.bmp", 14, opaque=True)
        self._lanes = [ground.sprite(screen, 0, 36 * lane, 0, 2, 8) for lane in range(3)]
        wall = Sheet(folder + "wall.bmp", opaque=True, colors=4)
        for x in (28, 64):
            wall.sprite(screen, 0, x, 0, 1, 4)
        self._marks = Sheet(folder + "marks.bmp", 14, colors=4)
        self._cursor = self._marks.sprite(screen, 2)
        self.figures = Figures(screen, battle)
        arrows = Sheet(folder + "arrows.bmp", 7, colors=4)
        self._arrows = [arrows.sprite(screen, way) for way in range(4)]
        self._panel = Panel(screen, battle, self.figures.heroes)
        self._beats = -1
        self._warded = battle.round <= WARD_ROUNDS
        self._lay(64)

    def _lay(self, cells: int) -> None:
        """In ground.bmp the terrain's tiles are followed by the ward, flowers and a stall."""
        for cell in range(cells):
            column, tile = cell & 7, self._battle.terrain[cell]
            if cell < 8 and self._warded:
                tile = 6
            elif tile == 3 and cell % 3:
                tile = 7
            elif cell >= 56 and column % 3:
                tile = 8
            if column % 3 < 2:
                self._lanes[column // 3][(cell >> 3) * 2 + column % 3] = tile

    def mark(self, popup: Group) -> None:
        """Mark every cell that the action in hand can be aimed at."""
        battle = self._battle
        for lane in range(3):
            grid = self._marks.sprite(popup, 0, 36 * lane, 0, 2, 8)
            for i in range(16):
                if not cell_objection(battle, battle.game.action, i // 2 * 8 + 3 * lane + i % 2):
                    grid[i] = 1

    def draw(self) -> None:
        battle, cursor = self._battle, self._cursor
        if battle.beats != self._beats:
            self._beats = battle.beats
            self.figures.busy = 20
            self._draw_arrows()
            if self._warded and battle.round > WARD_ROUNDS:
                self._warded = False
                self._lay(8)
        self.figures.draw()
        self._panel.draw()
        set_visible(cursor, battle.awaiting)
        if battle.awaiting:
            cell = battle.game.cursor if battle.game.screen == "aim" else battle.hero.cell
            cursor.x, cursor.y = LEFT[cell & 7], (cell >> 3) * 14
            set_tile(cursor, 2 + (self.figures.ticks >> 3 & 1))

    def _draw_arrows(self) -> None:
        """Point to each cell that the hero may step on."""
        battle = self._battle
        here = battle.hero.cell
        for way in range(4):
            arrow = self._arrows[way]
            legal = battle.awaiting and not cell_objection(battle, MOVE, here + STEPS[way])
            if legal:
                arrow.x = LEFT[here & 7] + (3, 3, -6, 13)[way]
                arrow.y = (here >> 3) * 14 + (-7, 14, 3, 3)[way]
            set_visible(arrow, legal)
