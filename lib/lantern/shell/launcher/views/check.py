"""Draws the hardware check."""

import gc

import board
from displayio import Bitmap, Group, Palette, TileGrid
from supervisor import ticks_ms

from lantern.core import HEIGHT, WIDTH
from lantern.core.pad import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from lantern.gfx import stage
from lantern.gfx.boxes import caption
from lantern.gfx.text import PLAIN, Text
from lantern.shell.clock import ms_since
from lantern.shell.console import Console

from ..scenes.check import Check

_BUTTONS = (
    (LEFT, b"\1"),
    (RIGHT, b"\2"),
    (UP, b"\3"),
    (DOWN, b"\4"),
    (A, b"A"),
    (B, b"B"),
    (START, b"START"),
    (SELECT, b"SELECT"),
)


class CheckView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Check) -> None:
        self._scene = scene
        measured, table = _time_refresh(screen), scene.game.profile.table
        gc.collect()
        self._text = text = Text(screen, 0, 8, 30, 12, PLAIN, True)
        caption(text, b"Hardware check", b"\a Tone  hold \b Back")
        text.write(table.get("name", board.board_id)[:30], 0, 0, True)
        text.write(b"Stick", 0, 5)
        text.write(b"Battery", 0, 6)
        text.write("Free heap      %d KB" % (gc.mem_free() // 1024), 0, 7)  # type: ignore[attr-defined]
        text.write(b"Full refresh", 0, 9)
        text.write("  measured     %d ms" % measured, 0, 10)
        modelled = table.get("refresh_ms")
        if stage.root.scale == 1:
            modelled = table.get("sharp_refresh_ms", modelled)
        text.write("  modelled     " + ("%d ms" % modelled if modelled else "unknown"), 0, 11)

    def draw(self) -> None:
        console, text = self._scene.game.console, self._text
        column = 0
        for button, name in _BUTTONS:
            down = console.pad.held & button != 0
            text.write(b"^" if down else b" ", column, 3, True)
            column = text.write(name, column, 2, down) + 1
        if self._scene.ticks % 8 == 0:
            _draw_readings(console, text)


def _draw_readings(console: Console, text: Text) -> None:
    axes = console.buttons.axes
    if axes:
        text.number(axes[1].source.value, text.number(axes[0].source.value, 15, 5, 5), 5, 6)
    else:
        text.write(b"none", 15, 5)
    if console.battery:
        text.write(b" mV", text.number(console.battery.millivolts(), 15, 6, 4), 6)
    else:
        text.write(b"no sensor", 15, 6)


def _time_refresh(screen: Group) -> int:
    """Time a redraw of the whole screen with one opaque layer on the canvas."""
    palette = Palette(16)
    palette[0] = 0x181430
    grid = TileGrid(Bitmap(8, 8, 16), pixel_shader=palette, width=WIDTH // 8, height=HEIGHT // 8)
    screen.append(grid)
    start = ticks_ms()
    stage.display.refresh()
    measured = ms_since(start)
    screen.pop()
    stage.redraw()
    return measured
