"""The checksum of a state whose objects link to one another."""

from types import SimpleNamespace

import pytest

from host_sim.probe import simulator
from host_sim.probe.state import state_crc
from tests import kit
from tests.kit import lantern

SHAPES = """
class Cell:
    def __init__(self, x, y):
        self.x, self.y, self.mine = x, y, False

def grid(size, kind):
    cells = [Cell(at % size, at // size) for at in range(size * size)]
    for cell in cells:
        cell.near = kind([c for c in cells if abs(c.x - cell.x) + abs(c.y - cell.y) == 1])
    return cells, cells[-1]

def chain():
    first = last = Cell(0, 0)
    for x in range(300):
        last.next = last = Cell(x, 0)
    return first, last

def ring():
    cell = Cell(0, 0)
    items = [cell, {"a": (1, cell), (2, 3): 1.5}]
    items.append(items)
    return items, cell
"""
MADE = ["grid(9, list)", "grid(9, set)", "grid(9, tuple)", "chain()", "ring()"]


def crc(state):
    return state_crc(SimpleNamespace(snapshot=lambda: state))


def make(shape):
    names = {}
    exec(SHAPES, names)
    return eval(shape, names)


@pytest.mark.parametrize("shape", MADE)
def test_linked_objects_have_a_checksum_that_covers_the_furthest(shape):
    (state, furthest), (twin, _) = make(shape), make(shape)
    assert crc(state) == crc(twin)
    furthest.mine = True
    assert crc(state) != crc(twin)


def test_micropython_agrees(vm):
    program = f"""{SHAPES}
from host_sim.probe.state import state_crc
class Game:
    def snapshot(self):
        return state
for state, _ in ({", ".join(MADE)}):
    print(state_crc(Game()))
"""
    assert kit.on_micropython(vm, program).split() == [str(crc(make(s)[0])) for s in MADE]


def test_the_firmware_agrees(capsys, tmp_path, image):
    folder = kit.add_game(tmp_path, step="self.kept = self.kept or grid(5, set)[0]")
    with open(folder / "rules.py", "a") as rules:
        rules.write(SHAPES)
    run = ("play", folder, "--headless", "--frames", 5, "--json")
    here, there = (lantern(capsys, *run, *flags)[1] for flags in ((), ("--firmware", image)))
    assert kit.last_json(here) == kit.last_json(there)


def test_a_recording_that_took_links_as_a_tree_still_replays(capsys, tmp_path, monkeypatch):
    folder, tape = kit.add_game(tmp_path, step="self.cells = grid(4, list)[0][0]"), tmp_path / "a"
    with open(folder / "rules.py", "a") as rules:
        rules.write(SHAPES)
    run = ("play", folder, "--headless", "--frames", 2)
    lantern(capsys, *run, "--record", tmp_path / "new")
    with monkeypatch.context() as patch:
        patch.setattr(simulator, "state_crc", lambda game, _: state_crc(game, 10**15))
        lantern(capsys, *run, "--record", tape)
    assert tape.read_text() != (tmp_path / "new").read_text()
    for path in (tape, tmp_path / "new"):
        assert "matches the recording for 2 ticks" in lantern(capsys, *run, "--replay", path)[1]
