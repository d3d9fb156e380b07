"""What is left out of a file before it is compiled."""

import pytest

from host_sim.device import mpy
from host_sim.device.trim import without_type_checking

TYPED = b"""from __future__ import annotations
TYPE_CHECKING = False
if TYPE_CHECKING:
    from nowhere import Nothing
else:
    other = "ran"
def fail():
    raise KeyError
"""


def run(source):
    names = {}
    exec(without_type_checking(source), names)
    return names


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_it_runs_the_same_on_the_same_lines(newline):
    names = run(TYPED.replace(b"\n", newline))
    assert (names["other"], names["fail"].__code__.co_firstlineno) == ("ran", 7)


def test_a_board_learns_none_of_the_type_checkers_names():
    names, _ = mpy.names_in(mpy.build("games/x/rules.py", TYPED))
    assert sorted(names) == [b"fail", b"games/x/rules.mpy", b"other", b"ran"]


def test_the_flag_stays_for_code_that_reads_it():
    assert run(TYPED + b"seen = not TYPE_CHECKING")["seen"] is True


@pytest.mark.parametrize("source", [b"def (", b"\0", b"TYPE_CHECKING = True\nif TYPE_CHECKING: x"])
def test_anything_else_is_left_as_it_is(source):
    assert without_type_checking(source) == source
