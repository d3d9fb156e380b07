"""What CircuitPython 10.2.1 has on a PyGamer, as `dir` gives it on the firmware itself.

tests/host_sim/check/ask_board.py writes board.json, with the emulator.
"""

import json
from pathlib import Path

FILE = Path(__file__).with_suffix(".json")

_KNOWN = json.loads(FILE.read_text("utf-8"))

MODULES = {name: set(names.split()) for name, names in _KNOWN["modules"].items()}
TYPES = {name: set(names.split()) for name, names in _KNOWN["types"].items()}
