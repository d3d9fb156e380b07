"""Draws the board: its terrain, the cursor, and the cells that a hero may choose."""

from displayio import Group

from lantern.gfx.sprites import Sheet, set_tile, set_visible

from .actions import MOVE, STEPS, cell_objection
from .battle import Battle
from .figures import LEFT, Figures
from .panel import Panel


class Board:
    def __init__(self, screen: Group, battle: Battle, monsters: Sheet) -> None:
        self._battle = battle
        folder = battle.game.folder
        # The largest sheets first, while the heap's gaps are widest.
        effects = Sheet(folder + "effects.bmp", 14, colors=4)
        ground = Sheet(folder + "ground.bmp", 14, opaque=True)
        heroes = []
        for hero in battle.heroes:
            heroes.append(Sheet("%sheroes/%d.bmp" % (folder, hero.picture), 14, 3))
            heroes[-1].palette = monsters.palette
        # A lane's third column is its wall, of which the next lane or the panel hides a part.
        self._lanes = [ground.sprite(screen, 9, 36 * lane, 0, 3, 8) for lane in range(3)]
        self._panel = Panel(screen, battle, heroes)
        self._figures = Figures(screen, battle, monsters, heroes, effects)
        # Brackets in the corners of a 3x3 grid, and an arrow on each side that is open.
        self._cursor = Sheet(folder + "cursor.bmp", 8, colors=4).sprite(screen, 4, 0, 0, 3, 3)
        for corner in (0, 2, 6, 8):
            self._cursor[corner] = corner
        self._beats = -1
        self._lay(64)

    def _lay(self, cells: int) -> None:
        """In ground.bmp the terrain's tiles are followed by the ward, flowers, a stall, a wall."""
        for cell in range(cells):
            column, tile = cell & 7, self._battle.terrain[cell]
            if cell < 8 and self._battle.ward:
                tile = 6
            elif tile == 3 and cell % 3:
                tile = 7
            elif cell >= 56 and column % 3:
                tile = 8
            if column % 3 < 2:
                set_tile(self._lanes[column // 3], tile, (cell >> 3) * 3 + column % 3)

    def mark(self, popup: Group) -> None:
        """Mark every cell that the action in hand can be aimed at."""
        game = self._battle.game
        marks = Sheet(game.folder + "marks.bmp", 14, colors=4)
        for lane in range(3):
            grid = marks.sprite(popup, 0, 36 * lane, 0, 2, 8)
            for i in range(16):
                if not cell_objection(self._battle, game.action, i // 2 * 8 + 3 * lane + i % 2):
                    grid[i] = 1

    def draw(self) -> None:
        battle, cursor = self._battle, self._cursor
        beats = battle.beats + battle.game.log.revision
        changed = beats != self._beats
        if changed:
            self._beats = beats
            self._lay(8)
            set_visible(cursor, battle.awaiting)
            aiming = battle.game.screen == "aim"
            cell = battle.game.cursor if aiming else battle.hero.cell
            if battle.awaiting:
                cursor.x, cursor.y = LEFT[cell & 7] - 5, (cell >> 3) * 14 - 5
                for way in range(4):
                    side = (1, 7, 3, 5)[way]
                    shut = aiming or cell_objection(battle, MOVE, cell + STEPS[way])
                    set_tile(cursor, 4 if shut else side, side)
        self._figures.draw(changed)
        self._panel.draw(changed)
