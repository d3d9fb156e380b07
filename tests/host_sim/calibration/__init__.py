"""The stored figures that README.md describes, and how a statement's is measured."""

import json
from pathlib import Path

from host_sim.device.layout import Layout

CALIBRATION = Path(__file__).parent
EXPECTED = json.loads((CALIBRATION / "expected.json").read_text())
STATEMENTS = json.loads((CALIBRATION / "statements.json").read_text())
SETUP = """
import board, displayio
from array import array
class E:
    def __init__(self): self.x = self.vx = 1
    def nothing(self): pass
    def add(self, a, b): return a + b
class P:
    def __init__(self): self.x = 1
    @property
    def p(self): return self.x
def nothing(): pass
G = 1
def frame(a=3, b=4, f=1.5, e=E(), q=P(), items=[0] * 9, buf=bytearray(9), fn=nothing,
          bitmap=displayio.Bitmap(8, 8, 16), grid=None):
    grid = displayio.TileGrid(bitmap, pixel_shader=displayio.Palette(2))
    for i in range(1000):
        {}
board.DISPLAY.auto_refresh = False
while True:
    frame()
    board.DISPLAY.refresh()
"""


def price_of(statement, folder, trace):
    """Return the microseconds of a statement, given what makes a Trace of a drive."""

    def milliseconds(line):
        (folder / "code.py").write_text(SETUP.format(line))
        return trace(Layout(folder)).frames[0].ms

    return milliseconds(statement) - milliseconds("pass")
