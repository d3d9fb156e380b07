"""Draws the campaign's heroes and foes, each with its HP and what it is about to lose."""

from __future__ import annotations

from displayio import Group, Palette

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet

from ..model.campaign.terms import DONE, FIRST, FROZEN, HEROES, ORDERS, READY, STEPS, UNITS
from ..scenes.fight import Fight
from ..view import ART
from .badges import BLANK, DEATH, write_badge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.campaign.pieces import Kind, Unit


def _file(kind: Kind) -> str:
    return "%sfoes/%d.bmp" % (ART, kind.picture)


def _tinted(palette: Palette, tint: int) -> Palette:
    """Return the colours of a `palette`, but for the outline's, halfway to a `tint`."""
    tinted = Palette(16)
    for index in range(16):
        color = palette[index] or 0
        tinted[index] = color if index < 2 else (color >> 1 & 0x7F7F7F) + (tint >> 1 & 0x7F7F7F)
    tinted.make_transparent(0)
    return tinted


class Actors:
    def __init__(self, screen: Group, scene: Fight) -> None:
        self._scene = scene
        board = scene.board
        self._bosses = {}  # by slot, its sheet
        for unit in board.units:
            if unit.kind.large:
                self._bosses[unit.slot] = Sheet(_file(unit.kind), 32)
        digits = Sheet(ART + "digits.bmp", 4, 7, colors=8)
        self._pictures = {}  # by number, that of each small foe that may appear
        for kind in board.place.kinds[HEROES:]:
            if not kind.large:
                self._pictures[kind.picture] = Sheet(_file(kind)).bitmap
        self.bodies = []
        for unit in board.units:
            if unit.slot < HEROES:
                sheet = Sheet("%spupils/%d.bmp" % (ART, unit.kind.picture), 16)
                self._plain = sheet.palette
            self.bodies.append(self._bosses.get(unit.slot, sheet).sprite(screen, 0, -99))
        self._spent, self._icy = _tinted(self._plain, 0x202038), _tinted(self._plain, 0x80E0FF)
        self._badges = [digits.sprite(screen, BLANK, -99, 0, 5) for _ in range(UNITS)]
        self._kinds = [unit.kind if unit.kind.large else None for unit in board.units]  # on show
        self._hp = bytearray([unit.hp for unit in board.units])  # before the beat that is on show
        self._stale = bytearray(UNITS)

    def draw(self, changed: bool, ticks: int, work: int) -> int:
        """Draw as many as a frame has time for after its `work`, and return the sum."""
        scene, stale = self._scene, self._stale
        for turn in range(UNITS):
            slot = (turn + (scene.hero.slot if scene.mode else ticks)) % UNITS  # none is starved
            unit = scene.board.units[slot]
            if changed or unit is scene.board.striker or slot == ticks & 15:
                stale[slot] = 1  # each shifts its feet in a frame of its own
            if stale[slot] and (work < (8 if unit.kind.large else 15) or stage.in_transition):
                cost = self._draw_unit(unit, ticks)
                stale[slot] = cost > 0 or self._hp[slot] != unit.hp
                work += cost + (unit.state >= READY)
        return work

    def _draw_unit(self, unit: Unit, ticks: int) -> int:
        scene = self._scene
        slot, board = unit.slot, self._scene.board
        body, badge = self.bodies[slot], self._badges[slot]
        if not scene.timer or unit.state < READY:
            self._hp[slot] = unit.hp
        if unit.state < READY:
            body.x = badge.x = -99
            return 0
        x, y = (unit.cell & 7) * 16, (unit.cell - FIRST >> 3) * 16
        lunges = unit is board.striker and scene.timer and scene.age < 4
        if lunges and not unit.kind.large:
            spot = scene.cursor if slot < HEROES else unit.cell + STEPS[unit.facing]
            x += 4 * ((spot & 7 > unit.cell & 7) - (spot & 7 < unit.cell & 7))
            y += 4 * ((spot >> 3 > unit.cell >> 3) - (spot >> 3 < unit.cell >> 3))
        work = 0
        if x != body.x or y != body.y:
            work = 14 if unit.kind.large else 5
            if body.x > -99:  # it slides, by up to 8 pixels a frame
                x, y = min(body.x + 8, max(body.x - 8, x)), min(body.y + 8, max(body.y - 8, y))
            body.x, body.y = x, y
            badge.x, badge.y = x - 4 + 16 * unit.kind.large, y + 10 + 16 * unit.kind.large
        if slot >= HEROES and self._kinds[slot] is not unit.kind:
            self._kinds[slot] = unit.kind
            if unit.kind.large:
                stage.transition()  # its next phase has a picture of its own
                self._bosses[slot].replace(_file(unit.kind))
            else:
                body.bitmap = self._pictures[unit.kind.picture]
        tile = ticks - slot >> 4 & 1 if unit.state != FROZEN else 0
        spent = slot < HEROES and unit.state == DONE and board.phase == ORDERS
        colors = self._icy if unit.state == FROZEN else self._spent if spent else self._plain
        if body[0] != tile or body.pixel_shader is not colors:
            body[0], body.pixel_shader = tile, colors
            work += 8 if unit.kind.large else 2
        loss = self._hp[slot] - unit.hp
        if scene.is_foreseen():
            twin = scene.trial.units[slot]
            loss = DEATH if twin.state < READY or twin.kind is not unit.kind else unit.hp - twin.hp
        elif scene.mode:
            return work  # the last forecast stays until the next is ready
        write_badge(badge, unit.kind.is_monster, unit.hp, unit.shield, loss)
        return work
