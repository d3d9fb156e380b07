"""Private names are shortened in Lantern's own compiled files."""

import ast

from host_sim.device import mpy
from host_sim.device.shorten import with_short_names
from host_sim.paths import FIRMWARE

COUNTER = """_STEP = 2
class Counter:
    def __init__(self, _given=0):
        self._total, self.café, self._by_name = _given, 1, 5; self._calls = 0
    def _add(self):
        self._total += _STEP
        self._calls += getattr(self, "_by_name")
""".encode()


def test_it_runs_the_same_and_keeps_the_order_of_names():
    names = {}
    exec(with_short_names("games/x/rules.py", COUNTER), names)
    counter = names["Counter"](_given=1)
    counter._01()
    assert vars(counter) == {"_03": 3, "_02": 5, "_by_name": 5, "café": 1}
    assert counter._01.__code__.co_firstlineno == 5


def test_attributes_stay_where_another_file_may_have_some_on_the_same_object():
    heir = b"from .base import Base\n" + COUNTER.replace(b"Counter:", b"Counter(Base):")
    for path, source in (("games/x/rules.py", heir), ("lib/lantern/core/x.py", COUNTER)):
        short = with_short_names(path, source)
        assert b"_total" in short and b"def _add" in short and b"_STEP" not in short


def test_a_class_keeps_the_names_that_its_heirs_use():
    path = "lib/lantern/gfx/world.py"
    short = ast.parse(with_short_names(path, (FIRMWARE / path).read_bytes()))
    used = {node.attr for node in ast.walk(short) if isinstance(node, ast.Attribute)}
    assert "_group" in used and "_daylight" not in used


def test_an_owners_file_keeps_all_its_names():
    assert b"_total" in mpy.names_in(mpy.build("games/x/rules.py", COUNTER))[0]
    assert b"_total" not in mpy.names_in(mpy.build("lib/lantern/gfx/x.py", COUNTER))[0]


def test_a_module_of_ours_has_a_constant_so_that_it_points_at_nothing_else():
    assert mpy.names_in(mpy.build("lib/lantern/gfx/x.py", b"x = 1"))[1] == 1
