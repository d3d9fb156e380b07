"""A window and the bench run code that is rewritten to add up its price. It must do the same."""

import ast

from host_sim.device import python_cost
from host_sim.device.layout import Layout
from tests import kit

DELETES = """
class Thing: pass
thing, numbers, words, name = Thing(), [0, 1, 2, 3, 4, 5], {"a": 1, "b": 2}, 1
thing.part = 1
del numbers[4:], numbers[0], words["a"], thing.part, name
del (numbers[:1], [numbers[-1]])
assert (numbers, words, hasattr(thing, "part")) == ([2], {"b": 2}, False)
print("all gone")
"""


def test_every_kind_of_del(tmp_path):
    sim = kit.program(tmp_path, DELETES, metered=True)
    for _ in kit.until(lambda: not sim.running, 20):
        sim.resume()
    assert sim.errors == [] and "all gone" in sim.serial


def test_every_file_of_the_firmware_can_be_priced():
    """A short run never reaches the screens at a game's end."""
    files = {path: file for path, file in Layout().device_files().items() if path.endswith(".py")}
    for path, file in files.items():
        tree = ast.parse(file.read_bytes().replace(b"from __future__ import annotations", b""))
        python_cost.price(tree, path)
        assert compile(ast.fix_missing_locations(tree), path, "exec")
    assert "games/survival/scenes/result.py" in files
