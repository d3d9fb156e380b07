"""`python -m tests.host_sim.check.ask_board IMAGE` writes what a firmware has to board.json."""

import json
import re
import sys
from pathlib import Path

from host_sim.check.board import FILE
from host_sim.emulator.console import Console
from host_sim.emulator.firmware import Firmware

_PROGRAM = """
from array import array
from collections import deque
from displayio import Bitmap, Group, Palette, TileGrid
def tell(group, name, thing):
    print("=", group, name, *sorted(n for n in dir(thing) if n[0] != "_"))
for kind in (
    str, bytes, bytearray, array, memoryview, int, float, list, tuple, dict, set, frozenset, deque,
    Bitmap, Group, Palette, TileGrid
):
    tell("types", kind.__name__, kind)
for name in %r:
    # One would take the screen and the buttons, and the other has a program's own names.
    is_known = name not in ("ugame", "__main__")
    tell("modules", name, __import__(name, None, None, ["_"]) if is_known else None)
"""


def printed(image, program):
    code = f"print('BEGIN')\n{program}\nprint('END.')"
    console = Console(Firmware(image), {"code.py": code.encode()})
    console.run_until(lambda: "END." in console.serial)
    return console.serial.partition("BEGIN")[2].partition("END.")[0]


def ask(image):
    modules = printed(image, "help('modules')").partition("Plus any")[0].split()
    told = printed(image, _PROGRAM % sorted({*modules}))
    known = {"modules": {}, "types": {}}
    for group, name, names in re.findall(r"^= (\w+) (\S+) ?([^\r\n]*)", told, re.MULTILINE):
        known[group][name] = names
    return known


if __name__ == "__main__":
    FILE.write_text(json.dumps(ask(Path(sys.argv[1])), indent=1) + "\n", "utf-8")
