"""An owner renames rows, starts the game, quits, and puts the names back.

Valor reads its tables only once a mode is chosen, and valor/test_saves.py asks the same of it.
"""

import importlib
import random
import re
import shutil
from pathlib import Path

import pytest

from host_sim.bench.runs import runs_of
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from host_sim.probe.recording import Recording
from host_sim.testing import Player
from lantern.core.pack import unpack
from lantern.core.pad import A
from tests import kit

TESTS = Path(__file__).parents[1]
RELEASED = {"farm": "released/farm-day11.hex", "survival": "released/survival-day2.hex"}
FIXED = ("start", "water", "canteen", "raw_meat", "raw_fish", "spoiled_food")  # the rules need them


def fullest(game):
    saves = [kit.late_save(game), *(run.save for run in runs_of(Layout(), game))]
    return max(saves, key=lambda save: len(save[1]))


def rename(folder, name):
    """In every table that has or mentions it, and its picture too."""
    new = "X" + name[1:]
    for path in folder.glob("tables/*.toml"):
        text = re.sub(rf'^(\["?){name}("?\])', rf"\g<1>{new}\2", path.read_text(), flags=re.M)
        wanted = r"^(?:needs|bag|gift) = .*"
        mention = lambda line: re.sub(rf'"{name}( seed)?"', rf'"{new}\1"', line[0])  # noqa: E731
        path.write_text(re.sub(wanted, mention, text, flags=re.M))
    if (folder / f"art/{name}.bmp").exists():
        shutil.copyfile(folder / f"art/{name}.bmp", folder / f"art/{new.lower()}.bmp")


def leaves(value):
    return [leaf for part in value for leaf in leaves(part)] if type(value) is list else [value]


@pytest.mark.parametrize(("game", "name"), [("farm", "radish"), ("survival", "orange")])
def test_the_console_names_what_is_gone_and_it_is_back_with_its_name(tmp_path, game, name):
    save = 1, bytes.fromhex((TESTS / RELEASED[game]).read_text())
    edited = kit.make_drive(tmp_path / "edited", [game])
    plain = shutil.copytree(edited, tmp_path / "plain")
    rename(edited / "games" / game, name)
    before = kit.start(plain, game, flash=Recording(game, 0, *save).flash()).game.save()

    sim = kit.start(edited, game, flash=Recording(game, 0, *save).flash())
    assert f"the game's tables now lack: {name}" in kit.words(sim)
    assert "lack" not in kit.words(sim.press(A))
    after = kit.start(plain, game, flash=kit.quit_game(sim).flash)
    assert "lack" not in kit.words(after)
    assert sorted(map(repr, leaves(unpack(after.game.save())))) == sorted(
        map(repr, leaves(unpack(before)))
    )
    assert (sim.errors, after.errors) == ([], [])


@pytest.mark.parametrize("game", ["farm", "survival"])
def test_no_renaming_loses_a_row_or_goes_untold(tmp_path, game):
    rules, rng = importlib.import_module(f"games.{game}.rules").Game, random.Random(game)
    source = FIRMWARE / "games" / game
    tables = "".join(path.read_text() for path in sorted(source.glob("tables/*.toml")))
    names = sorted(set(re.findall(r'^\["?([^"\]]+)', tables, re.M)) - set(FIXED))
    data = fullest(game)[1]
    held = sorted(leaf for leaf in leaves(unpack(data)) if type(leaf) is str)
    for turn in range(12):
        folder = shutil.copytree(source, tmp_path / str(turn))
        gone = rng.sample(names, rng.randint(1, 5))
        for name in gone:
            rename(folder, name)
        edited = Player(rules, save=data, folder=folder)
        assert set(gone) & set(held) <= set(edited.game.lacking)
        data = edited.game.save()
        assert edited.press(A, A, A).run(20).game.scene.name != "title"
        back = Player(rules, save=data).game
        kept = [leaf for leaf in leaves(unpack(back.save())) if type(leaf) is str]
        assert sorted(name for name in kept if not name.startswith("X")) == held


def test_a_save_that_cannot_do_without_a_row_is_left_and_the_row_is_named(tmp_path):
    drive = kit.make_drive(tmp_path)
    rules = kit.add_game(drive) / "rules.py"
    rules.write_text(
        rules.read_text()
        + """
    def load(self, data, version):
        from lantern.core.fields import row_of
        from lantern.core.record import Record
        from lantern.core.table import Table

        self.pets = Table()
        Record(("pet", row_of("pets"))).load(self, pack(["owl"]))
"""
    )
    sim = kit.start(drive, "counter", flash=Recording("counter", 0, 1, b"\0").flash())
    assert "save needs owl, which the tables lack. It is left as it is" in kit.words(sim)
