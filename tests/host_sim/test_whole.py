"""A large game is compiled as a whole: it must do the same, with fewer files and names."""

import itertools
import shutil
import subprocess
import sys
import textwrap

import pytest

from host_sim import check
from host_sim.deploy.contents import as_source, compiled
from host_sim.device import mpy, whole
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from host_sim.probe import bots
from host_sim.testing import headless
from lantern.core.pad import A
from tests import kit

TOP = "games/x/"


def files(**sources):
    """`model__a` stands for model/a.py."""
    return {
        TOP + name.replace("__", "/", name.count("__") % 2) + ".py": textwrap.dedent(text).encode()
        for name, text in sources.items()
    }


def result_of(folder, sources):
    for path, source in sources.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(source)
    program = "from games.x.rules import Game; print(Game())"
    done = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True)
    assert done.stderr.decode() == ""
    return done.stdout


SAME = {
    "constants of every form": files(
        a="""
            def const(value): return value
            ONE, TWO = range(1, 3)
            LOW, HIGH = -ONE, const(TWO * 3 | 8)
            BIG = OTHER = 1 << 40
            RATIO, NAME = 0.5, "n"
        """,
        rules="""
            from .a import BIG, HIGH, LOW, NAME, OTHER, RATIO, TWO as PAIR
            def Game(): return LOW ** PAIR, HIGH.bit_length(), BIG, OTHER, RATIO, NAME, f"{LOW:3}"
        """,
    ),
    "a number that changes": files(
        a="""
            count = 0
            def bump():
                global count
                count += 1
                return count
        """,
        rules="""
            from .a import bump
            count = 10
            count += 1
            def Game(): return bump(), bump(), count
        """,
    ),
    "one name in several files and scopes": files(
        a="""
            SIZE = 3
            table = [1]
            def size(SIZE=SIZE, _table=7): return SIZE, table, _table
            def len(what): return "mine"
            class Thing:
                table = table + [2]
                SIZE = 5
                twice = SIZE * 2
                def size(self): return SIZE, table, size(SIZE=4), len(self)
        """,
        rules="""
            from .a import Thing as Other, size as first
            table = [9]
            class Thing(Other): pass
            def size(): return [table for table in table], (lambda table=table: table)(), len(table)
            def Game():
                try: raise ValueError(1)
                except ValueError as table: told = str(table)
                return first(), size(), Thing().size(), Thing.table, Thing.twice, told
        """,
    ),
    "imports in functions, and of modules": files(
        model__a="STEP = 2\nstate = []\ndef note(): state.append(STEP)",
        model__b="from .a import STEP, note\nimport struct as s\nLAST = s.calcsize('h')",
        model__c="LIMIT = 4\ndef more(): return LIMIT + 1",
        rules="""
            from .model import c
            from .model.a import state
            def Game():
                from .model.b import LAST, STEP, note
                note()
                return state, STEP, LAST, c.LIMIT, c.more()
        """,
    ),
    "there and back through another folder": files(
        model__low="def low(): return 1",
        other__middle="from ..model.low import low\ndef middle(): return low() + 1",
        model__high="from games.x.other.middle import middle\nHIGH = middle() + 1",
        rules="from .model.high import HIGH\ndef Game(): return HIGH",
    ),
    "a class that the console finds through an import": files(
        a="def Made(): return 5",
        rules="from .a import Made as Game",
    ),
}


@pytest.mark.parametrize("case", SAME)
def test_it_does_the_same(tmp_path, case):
    linked = whole.linked(SAME[case])
    assert linked != SAME[case]
    assert result_of(tmp_path / "linked", linked) == result_of(tmp_path / "plain", SAME[case])


@pytest.mark.parametrize("game", ["farm", "survival", "valor"])
def test_a_bundled_game_plays_the_same(tmp_path, game):
    folder = tmp_path / "games" / game
    shutil.copytree(FIRMWARE / "games" / game, folder, ignore=shutil.ignore_patterns("bot*"))
    manifest = {f"games/{game}/game.toml": b"large = true"}
    for sources in whole.large_games(as_source(Layout(), [game]) | manifest):
        for path, source in whole.linked(sources).items():
            (tmp_path / path).write_bytes(source)
    plain, linked = headless(game), headless(folder)
    for held in itertools.islice(bots.monkey(3), 400):
        assert linked.run(1, held).state_crc() == plain.run(1, held).state_crc()
    assert linked.errors == [] and len(linked.modules) <= len(plain.modules)


def test_constants_and_files_that_go_together_cost_a_board_nothing():
    drive = files(
        model__sizes="WIDTH_OF_MAP = 48",
        model__steps="def one_step(): pass",
        model__walk="from .steps import one_step\ndef walk(): one_step()",
        model__rare="def seldom(): pass",
        scenes__play="""
            from ..model.sizes import WIDTH_OF_MAP
            from ..model.walk import walk
            class Play:
                def step(self):
                    from ..model.rare import seldom
                    a, b = walk, WIDTH_OF_MAP
        """,
    )
    built = compiled(drive | {TOP + "game.toml": b"\xef\xbb\xbflarge = true\r\n"}, archives=False)
    joined = [path for path, data in built.items() if whole.JOINED in data]
    assert joined == [TOP + "model/steps.mpy"]
    assert b"WIDTH_OF_MAP" not in b"".join(built.values())
    assert b"a, b = walk, 48" in whole.linked(drive)[TOP + "scenes/play.py"].replace(b"(48)", b"48")
    plain = compiled(drive | {TOP + "game.toml": b"large = false"}, archives=False)
    assert b"WIDTH_OF_MAP" in mpy.names_in(plain[TOP + "scenes/play.mpy"])[0]


@pytest.mark.parametrize(
    ("extra", "told"),
    [
        ("\nfrom .view import *", "cannot import *"),
        ("\nfrom lantern.core import load", "cannot import load"),
        ("\nnames = globals()", "cannot use globals"),
        ("\n# see __file__", "cannot mention __file__"),
        ("\nimport lantern.core.pad", "without `from` or `as`"),
        ("\nfrom array import array; array = 1", "import array and set it too"),
    ],
)
def test_check_names_the_line_that_cannot_be_linked(tmp_path, extra, told):
    folder = kit.add_game(tmp_path)
    (folder / "game.toml").write_text('title = "Counter"\nlarge = true')
    (folder / "helper.py").write_text(extra)
    layout = Layout()
    layout.add_game(folder)
    found = [one for one in check.findings(as_source(layout, ["counter"]), "counter") if one.stops]
    assert [(one.path, one.line) for one in found] == [("games/counter/helper.py", 2)]
    assert told in found[0].problem


def test_a_circle_and_a_missing_name_are_refused():
    with pytest.raises(whole.LinkError, match=r"x/a\.py line 1: .* circle, as with games/x/b\.py"):
        whole.linked(files(a="from .b import f\ndef g(): f()", b="from .a import g\ndef f(): g()"))
    with pytest.raises(whole.LinkError, match=r"x/a\.py line 2: games/x/b\.py has no gone"):
        whole.linked(files(a="\nfrom .b import gone", b=""))


@pytest.mark.parametrize("large", ["true", "false"])
def test_the_launcher_refuses_a_source_file_among_a_large_games_compiled_ones(tmp_path, large):
    kit.make_drive(tmp_path)
    folder = kit.add_game(tmp_path)
    (folder / "game.toml").write_text(f'title = "Counter"\nlarge = {large}')
    (folder / "model").mkdir()
    for name in ("run.py", "run.mpy"):
        (folder / "model" / name).write_text("")
    sim = kit.start(tmp_path).press(A).run(5)
    assert sim.in_game == (large == "false")
    assert ("model/run.py" in sim.text().replace("\n", "")) == (large == "true")
