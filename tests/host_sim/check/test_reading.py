"""What `lantern check` finds by reading a game's code, and what it must leave alone."""

import pytest

from host_sim import check
from host_sim.check import board, named, rules
from host_sim.check.game import Game
from host_sim.deploy.contents import as_source
from host_sim.device.layout import Layout

ENGINE = as_source(Layout(), [])
BESIDE = {"hero.bmp": "", "art/level1.csv": "", "tools.py": "SPEEDS = {}\ndef helper(): pass"}


def found(code, name="rules.py"):
    files = {f"games/g/{path}": text.encode() for path, text in (BESIDE | {name: code}).items()}
    game = Game(ENGINE | files, "games/g/")
    return [*check.in_code(game), *rules.check(game), *named.check(game, named.mentions(game))]


def with_names(code):
    return "a = b = self = game = input()\n" + code


# A board raises an exception at each of these.
LACKS = [
    ("import itertools", "no module itertools"),
    ("from typing import Any", "under `if TYPE_CHECKING:`"),
    ("import os.path", "no module os.path"),
    ("from collections import defaultdict", "get or setdefault"),
    ("import random as r\nr.shuffle([1])", "random has no shuffle"),
    ("from math import hypot", "lantern.core.fixed"),
    ("str(5).zfill(2)", "%03d"),
    ("def f(name): name.title()\nf('a')", "str has no title"),
    ("b = bytearray(3)\nb.pop()", "bytearray has no pop"),
    ("from array import array\n5 in array('h', [1])", "seek a number"),
    ("5 in bytearray(3)", "seek a number"),
    ("b = bytearray(3)\ndel b[0]", "cannot delete"),
    ("'abc'[::-1]", "Make it a list"),
    ("x = [1, 2]\nx[::2] = [1]", "change a slice"),
    ("next(iter(()), None)", "no default"),
    ("zip((), (), strict=True)", "no strict="),
    ("'a b'.split(' ', maxsplit=1)", "no maxsplit="),
    ("int('11', base=2)", "no base="),
    ("int.from_bytes(b'a', 'little', signed=True)", "struct.unpack"),
    ("from collections import deque\ndeque()", "greatest length"),
    ("isinstance(1, int | str)", "a tuple"),
    ("Row = list[int]", "outside an annotation"),
    ("format(1, 'd')", "has no format"),
    ("FileNotFoundError", "Catch OSError"),
    ("N = const(3)", "from micropython import const"),
    ("score = 0\ndef f(): score += 1\nf()", "self.score"),
    ("speed = 1\nsped", "Did you mean speed?"),
    ("match 1:\n    case 1: pass", "if and elif"),
    ("def f(a, /): pass", "positional-only"),
    ("x = [*(1,)]", "list(a) + [b]"),
    ("x = {**{}}", "update"),
    ("with (open('code.py') as b, open('code.py') as d):\n    pass", "brackets"),
    ("try: pass\nexcept* OSError: pass", "except*"),
    ("f'{1!a}'", "!r"),
    ("if 1 = 2: pass", "SyntaxError"),
    ("return 1", "'return' outside function"),
]


@pytest.mark.parametrize(("code", "words"), LACKS)
def test_what_a_board_lacks_is_an_error(code, words):
    (finding,) = found(code, "view.py")
    assert finding.level == "error" and words in finding.told()


@pytest.mark.parametrize(
    ("code", "level", "words"),
    [
        ("from tools import helper", "error", "from .tools import"),
        ("from g.tools import helper", "error", "from .tools import"),
        ("from .tool import helper", "error", "Did you mean tools?"),
        ("from .tools import helpr", "error", "Did you mean helper?"),
        ("from .Tools import helper", "error", "another case"),
        ("from . import bot", "error", "no bots"),
        ("from lantern.core import Pad", "error", "It is in lantern.core.pad."),
        ("from lantern.core import overlap; overlap.box", "error", "Did you mean boxes?"),
        ("from lantern.core.pad import *; LEFTT", "error", "Did you mean LEFT?"),
        ("def f(self): self.score = 0; self.scor += 1", "error", "Did you mean score?"),
        ("import neopixel", "warning", "lib folder"),
        ("a.startswith(('a', 'b'))", "warning", "CircuitPython 9"),
        ("a[::-1]", "warning", "only a list"),
        ("from micropython import const; _A: int = const(3)", "warning", "annotation"),
        ("from lantern.gfx.text import Text", "error", "draw it in a view"),
        ("import displayio", "error", "draw it in a view"),
        ("import random", "warning", "rng"),
        ("a.x += 0.5", "error", "float"),
        ("a.x = b / 2", "error", "//"),
        ("a.x /= 2", "error", "//"),
        ("import math; math.sin(a)", "error", "lantern.core.fixed"),
        ("HALF = int(0.5 * 256)", "warning", "float"),
        ("def setting(text): return round(float(text) * 100)", "warning", "float"),
        ("for k, v in a.items(): b.append(k)", "error", "order of a dict"),
        ("from .tools import SPEEDS; x = list(SPEEDS)", "error", "order of a dict"),
        ("self.seen = set(); x = [c for c in self.seen]", "error", "order of a set"),
        ("d = {}; d.popitem()", "error", "order of a dict"),
        ("for k in a.values(): b.x += k", "warning", "may depend"),
        ("open(game.folder + 'heros.bmp')", "error", "Did you mean hero.bmp?"),
        ("open(f'{self.folder}HERO.bmp')", "error", "another case than hero.bmp"),
        ("open(game.folder + 'level%d.csv' % a)", "error", "no file level*.csv"),
        ("open(game.folder + 'hero.png')", "error", "lantern import hero.png"),
        (r"open(game.folder + 'art\\level1.csv')", "error", "Write /"),
        ("open('hero.bmp')", "error", 'game.folder + "hero.bmp"'),
        ("open(game.folder + 'best.txt', 'w')", "error", "save()"),
        ("open('/fonts/a.txt')", "warning", "outside the game's folder"),
    ],
)
def test_a_mistake_has_its_line_and_remedy(code, level, words):
    (finding,) = found(with_names(code))
    assert finding.told().startswith(f"games/g/rules.py:2: {level}: ") and words in finding.told()


@pytest.mark.parametrize(
    "code",
    [
        "try:\n    import typing\nexcept ImportError:\n    pass",
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from typing import Any\nx: Any | int = 1",
        "if __name__ == '__main__':\n    import pygame",
        "if hasattr(a, 'zfill'):\n    a.zfill(2)",
        "class A:\n    def title(self): pass\na.title()",
        "from lantern.core import columns\ncolumns.title(8), columns.decimal(0.5, 1.5, 1)",
        "from lantern.core import pad\ndef step(pad): return pad.held",
        "x = [1, 2][::-1], 5 in b'abc', b'a' in bytearray(2)",
        "x = bytearray(2)\ndef f(x): x.pop()",
        "n = 0\ndef f():\n    global n, m\n    n += 1\n    m = 1\ndef g(): return m",
        "def f():\n    n = 0\n    def g():\n        nonlocal n\n        n += 1",
        "f = lambda p, q=a: [p + r for r in q if (s := r) and s]",
        "class A:\n    N = 1\n    def f(self, n=N): return n",
        "try: pass\nexcept OSError as error: print(error)",
        "x = sorted(a.items()), sum(a.values()), any(v for v in a.values()), {k for k in a.keys()}",
        "from collections import OrderedDict\nd = OrderedDict()\nx = list(d.items())",
        "from lantern.core import load\nload('lantern.core.csv')",
        "def step(self, game): self.emit('a'), game.push('b'), game.SAVE_VERSION",
        "x = a // 2, '%d/%d' % (a, b)",
        "open(f'{game.folder}art/level{a}.csv'), open(a + '/hero.bmp'), open(a + '.bmp')",
        "open('/games/g/hero.bmp'), a.endswith('.png'), a == 'b.txt', print('see notes.txt')",
        "try: open(game.folder + 'extra.txt')\nexcept OSError: pass",
        "HINT = 'Edit crops.toml'\na.write('See crops.toml')",
    ],
)
def test_good_code_is_left_alone(code):
    assert found(with_names(code)) == []


def test_a_view_may_draw_and_use_floats_and_a_script_may_use_anything():
    assert found("import displayio\nx = list({1: 1 / 2})", "view.py") == []
    assert found("import numpy\n'a'.zfill(2)", "make_art.py") == []


def test_a_syntax_error_is_not_blamed_on_other_files():
    files = {"games/g/rules.py": b"class Game: (", "games/g/view.py": b"def f(game): game.lamp_x"}
    assert [f.path for f in check.in_code(Game(ENGINE | files, "games/g/"))] == ["games/g/rules.py"]


def test_the_firmware_has_just_these_names_and_fails_at_each_lack(image):
    from tests.host_sim.check.ask_board import ask, printed

    lines = [code for code, _ in LACKS if "const(" not in code]  # which its compiler folds
    program = f"for c in {lines!r}:\n try: exec(c, {{}}); print('RAN', c)\n except Exception: pass"
    assert printed(image, program).strip() == ""
    if "CircuitPython 10.2.1" in printed(image, "import sys; print(sys.version)"):
        assert ask(image)["modules"] == {n: " ".join(sorted(s)) for n, s in board.MODULES.items()}


@pytest.mark.parametrize(
    ("value", "count"), [("best", 1), ("(1, [best])", 1), ("sorted(best.items())", 0)]
)
def test_a_dict_that_is_packed_is_found(value, count):
    faults = found(f"from lantern.core.pack import pack\nbest = {{1: 2}}\npack({value})")
    assert [fault.problem for fault in faults] == ["pack cannot take a dict"] * count
