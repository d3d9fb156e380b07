"""A board's table of names, which takes 7.7 KB more in one piece when it passes 1,260."""

import re
import struct

import pytest

from host_sim.device import mpy, whole
from host_sim.device.layout import Layout
from host_sim.device.nameless import with_long_strings, with_short_arguments
from host_sim.device.trim import without_names_for_types
from tests.test_structure import MODULES, imports

SOURCE = """from displayio import Group
from micropython import const
from elsewhere import (
    Typed,
    Used,
    submodule,
)
from another import Typed as Kept, Other
from third import First, Second
def _show(screen: Group, wanted: "Typed", sep=" - ") -> Other:
    return Used([f"<{screen}>" + "é.bmp" % wanted for wanted in wanted], "word", sep=sep)
def public(argument): ...
""".encode()


def test_only_what_can_be_named_from_outside_stays_a_name():
    compiled = mpy.build("lib/lantern/gfx/x.py", SOURCE)
    names = set(mpy.names_in(compiled)[0])
    assert names >= {b"Used", b"submodule", b"Kept", b"First", b"word", b"argument"}
    assert not names & {b"Group", b"Other", b"Second", b"wanted", "é.bmp".encode(), b" - "}
    assert "\5\6é.bmp\0".encode() in compiled and b"\x7f" * 10 not in compiled


def test_the_lines_stay_where_they_were():
    short = with_long_strings(with_short_arguments("x.py", without_names_for_types(SOURCE)))
    assert short.splitlines().index(b"def public(argument): ...") == 11
    assert b"% _b for _b in _b]" in short and b"sep=_c" in short


def built_in_names(image):
    elf = pytest.importorskip("elftools.elf.elffile")
    firmware = pytest.importorskip("host_sim.emulator.firmware")
    flash = bytes(firmware.Firmware(image).flash)
    with image.open("rb") as file:
        symbols = elf.ELFFile(file).get_section_by_name(".symtab").iter_symbols()
        pool = next(s["st_value"] for s in symbols if s.name.split(".")[0] == "mp_qstr_const_pool")
    while pool:  # py/qstr.h
        pool, _, _, count, _, _, *starts = struct.unpack_from("<4006I", flash + bytes(16024), pool)
        yield from (flash[start : flash.index(b"\0", start)] for start in starts[:count])


@pytest.mark.parametrize("game", ["farm", "survival"])
def test_a_game_that_fills_the_heap_has_room_for_every_name_that_it_can_meet(image, game):
    """The VM cannot show this, as the stand-ins have taught it many of the names."""
    if image.suffix != ".elf":
        pytest.skip("only an .elf says where its names are")
    elsewhere = r"launcher|crash|canvas|diagnose|buzzer|mute|seen|\.bot|\.main|^(?!lantern|games)"
    modules = ["lantern.shell", *(name for name in MODULES if name.startswith(f"games.{game}"))]
    modules, names = [name for name in modules if not re.search(elsewhere, name)], set()
    layout = Layout()
    for module in modules:
        path = MODULES[module]
        if whole.JOINED not in (compiled := layout.compiled_form(path)):
            names |= set(mpy.names_in(compiled)[0])
            names |= {module.encode(), module.rpartition(".")[2].encode()}
        found = imports(path) & MODULES.keys() - set(modules)
        modules += [name for name in found if not re.search(elsewhere, name)]
    made_in_play = 15  # packages, single letters and the like
    assert 1000 < len(names - set(built_in_names(image))) + made_in_play <= 1260
