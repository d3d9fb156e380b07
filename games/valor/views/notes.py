"""The words round the campaign's board: the hero's panel, the goal, and what the cursor is on."""

from __future__ import annotations

from displayio import Group, TileGrid

from lantern.gfx import stage
from lantern.gfx.sprites import set_visible
from lantern.gfx.text import Text

from ..scenes.fight import CHOOSE, MENU_ROWS, WALK, Fight
from ..view import COLORS
from .hints import write_hint

# The six parts are three runs of the panel's rows, the two lines of words, and the goal.
_ROWS = ((3, 8), (8, 12), (0, 3))
_CHANGING = (0b101100, 0b111000, 0b111011)  # by the scene's mode, a bit for each that it changes
_GOALS = {
    "rout": b"Slay all",
    "hold": b"Hold out",
    "break": b"To the gate",
    "escort": b"Escort",
    "slay": b"Slay boss",
}
_KEYS = (b"", b"", b"", b"", b"", b"\1\2\3\4Walk", b"\a Act", b"\b Next", b"")


class Notes:
    def __init__(self, screen: Group, scene: Fight, bodies: list[TileGrid]) -> None:
        self._scene = scene
        self._panel = Text(screen, 112, 0, 10, 12, COLORS)
        self._lines = Text(screen, 0, 96, 32, 3, COLORS)
        self._bodies = bodies
        large = Group(scale=2, x=120, y=28)
        screen.append(large)
        self._figure = TileGrid(
            bodies[0].bitmap, pixel_shader=bodies[0].pixel_shader, tile_width=16
        )
        large.append(self._figure)
        self._due = self._part = 0  # a bit for each part that may be out of date, and whose turn
        self._mode, self._hero = -1, scene.hero

    def draw(self, changed: bool, work: int) -> int:
        """Write as many parts as a frame has time for after its `work`, and return the sum."""
        scene = self._scene
        if scene.mode != self._mode or scene.hero is not self._hero:
            self._mode, self._hero = scene.mode, scene.hero
            self._due, self._part = 0b111111, 0
        elif changed:
            self._due |= _CHANGING[scene.mode]
        while self._due and (work < 14 or stage.in_transition):
            part, self._part = self._part, (self._part + 1) % 6
            if self._due >> part & 1:
                self._due -= 1 << part
                self._write_part(part)
                work += 8 if part < 2 else 5
        return work

    def _write_part(self, part: int) -> None:
        scene = self._scene
        if part < 3:
            for row in range(_ROWS[part][0], _ROWS[part][1]):
                self._panel.blank(self._write_panel(row), row, 9)
        elif part < 5:
            self._lines.blank(write_hint(self._lines, scene, part - 2), part - 2)
        else:
            self._write_goal()
        if not part:
            set_visible(self._figure, scene.mode != CHOOSE)
            if self._figure.bitmap is not self._bodies[scene.hero.slot].bitmap:
                self._figure.bitmap = self._bodies[scene.hero.slot].bitmap

    def _write_panel(self, row: int) -> int:
        scene, text = self._scene, self._panel
        unit = scene.hero
        if row == 0:
            return text.write(unit.kind.name, 1, 0, True)
        if row < 3:
            text.write(b"\5 " if row == 1 else b"MP", 1, row, True)
            end = text.write(b"/", text.number(unit.hp if row == 1 else unit.mana, 3, row, 3), row)
            return text.number(unit.kind.hp if row == 1 else unit.kind.mana, end, row)
        index = row + MENU_ROWS - 12
        if scene.mode != CHOOSE or index >= scene.count:
            text.blank(0, row, 1)
            return text.write(_KEYS[index], 1, row) if scene.mode == WALK else 0
        skill, chosen = scene.options[index], index == scene.index
        text.write(b"\x0b" if chosen else b" ", 0, row)
        end = text.write(skill.name, 1, row, chosen)
        if not skill.power or skill.effect == "wait":
            return end
        text.blank(end, row, 7)
        return text.number(skill.power, 7, row, 2, True)

    def _write_goal(self) -> None:
        scene, text = self._scene, self._lines
        board, place = scene.board, scene.board.place
        text.blank(text.write(_GOALS[place.goal], 0, 0, True), 0, 13)
        end = text.number(board.round or 1, text.write(b"Round ", 13))
        text.blank(text.number(place.rounds, text.write(b"/", end)), 0, 25)
        end = 25
        if place.goal != "escort":
            loss = board.light - scene.trial.light if scene.is_foreseen() else 0
            end = text.number(board.light, text.write(b"\6 ", 26, 0, True))
            if loss > 0:
                end = text.number(-loss, end, 0, 3, True)
        text.blank(end)
