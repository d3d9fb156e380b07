"""Draws a battle of the campaign: the ground, its marks, the cursor and the effects.

A frame has time to redraw about a sixth of the screen. So the ground and the marks catch up a few
cells a frame, and the words wait their turn. `work` is a rough count of a frame's milliseconds.
"""

from displayio import Group
from micropython import const

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet, set_tile, set_visible

from ..model.campaign.terms import FIRST, FLAMES, LAMP, UNITS, WARDED
from ..scenes.fight import CHOOSE, WATCH, Fight
from ..view import ART
from .actors import Actors
from .effects import EFFECTS
from .notes import Notes

_SPARKS = const(5)
_HOLLOW = const(7)  # the mark of a blow where a filled one would hide the ground
_CHEQUER = const(13)  # the tile of every other cell of floor
_MARKS = const(8)  # the columns of warnings.bmp. Its second row is for the spots


class FightView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Fight) -> None:
        self._scene = scene
        place = "%splaces/%d.bmp" % (ART, scene.board.place.stage + 1)
        effects = Sheet(ART + "effects.bmp", 14, colors=4)  # the largest first
        self._ground = Sheet(place, 16, opaque=True).sprite(screen, 0, 0, 0, 7, 6)
        self._marks = Sheet(ART + "warnings.bmp", 16, colors=4).sprite(screen, 0, 0, 0, 7, 6)
        self._actors = Actors(screen, scene)
        self._cursor = Sheet(ART + "brackets.bmp", 16, colors=4).sprite(screen)
        screen.insert(len(screen) - 1 - UNITS, screen.pop())  # under the pieces' figures
        self._sparks = [effects.sprite(screen, 0, -99) for _ in range(_SPARKS)]
        self._tint, self._effect = effects.palette, ""
        self._notes = Notes(screen, scene, self._actors.bodies)
        self._revision = -1
        self._behind = 0  # the rows that have yet to be compared with the board
        self._row = self._ticks = 0

    def draw(self) -> None:
        scene = self._scene
        changed = scene.revision != self._revision
        self._ticks = self._ticks + 1 & 31
        if changed:
            self._revision, self._behind = scene.revision, 6
            set_visible(self._cursor, scene.mode != WATCH)
            if scene.mode != WATCH:
                self._cursor.x = (scene.cursor & 7) * 16
                self._cursor.y = (scene.cursor - FIRST >> 3) * 16
        set_tile(self._cursor, (scene.mode == CHOOSE) * 2 + (self._ticks >> 4))
        work = self._actors.draw(changed, self._ticks, self._draw_sparks() + 10 * scene.worked)
        if self._ticks & 1:  # the words and the marks take turns to go first
            work = self._notes.draw(changed, work)
        while self._behind and (work < 9 or stage.in_transition):
            self._behind -= 1
            self._row = (self._row + 1) % 6
            if cells := self._lay(self._row):
                work += 2 * cells
                if not stage.in_transition:
                    break  # a grid is redrawn as one box round all its changes
        if not self._ticks & 1:
            self._notes.draw(changed, work)

    def _lay(self, row: int) -> int:
        """Bring a `row` of the ground and its marks up to date. Return the cells redrawn."""
        scene = self._scene
        ground, marks = self._ground, self._marks
        terrain, first = scene.board.terrain, 7
        last = -1
        for column in range(7):
            cell, index = FIRST + row * 8 + column, row * 7 + column
            tile = terrain[cell] or (_CHEQUER if column + row & 1 else 0)
            mark = scene.marks[cell]
            if mark and (tile == FLAMES or LAMP <= tile <= WARDED):
                mark = _HOLLOW
            mark += _MARKS * scene.spots[cell]
            if ground[index] != tile or marks[index] != mark:
                set_tile(ground, tile, index)
                set_tile(marks, mark, index)
                first, last = min(first, column), column
        return max(0, last - first + 1)

    def _draw_sparks(self) -> int:
        """Show the beat's effect in each of its cells. Return the work that this makes."""
        scene, board = self._scene, self._scene.board
        count = board.count if scene.timer and board.effect in EFFECTS else 0
        if not (count or self._effect):
            return 0
        if count and board.effect != self._effect:
            _, self._tint[1], self._tint[2] = EFFECTS[board.effect]
        self._effect, work = board.effect if count else "", 0
        for index in range(_SPARKS):
            spark, x = self._sparks[index], -99
            if index < count and scene.age >= index:  # each a frame after the last
                cell = board.flashes[index if count <= _SPARKS else index * count // _SPARKS]
                frame = (scene.age - index) // 4
                if frame < 3:
                    x, spark.y = (cell & 7) * 16 + 1, (cell - FIRST >> 3) * 16
                    work += 2 * (spark[0] != EFFECTS[board.effect][0] + frame)
                    set_tile(spark, EFFECTS[board.effect][0] + frame)
            work += 2 * (spark.x != x)
            spark.x = x
        return work
