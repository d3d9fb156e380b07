"""Random edits, renames, updates and deploys, some of them cut off, on a miniature Lantern.

What the owner wrote on the drive is never gone. If it is not where it was, a message names it.
"""

import contextlib
import itertools
import os
import random
from pathlib import Path
from unittest import mock

import pytest

from host_sim.deploy import verdict
from host_sim.device import layout
from tests import kit
from tests.host_sim.deploy.drives import SAVES, holds, ignoring_case, save_file
from tests.kit import contents

GAME = ("game.toml", "main.py", "rules.py", "crops.toml", "Levels/One.csv")
ENGINE = ("code.py", "boards.toml", "lib/lantern/__init__.py", "lib/lantern/font.bmp")


def folded(folder):
    return {path.lower(): data for path, data in contents(folder).items()}


class Owner:
    def __init__(self, seed, folder, capsys):
        self.random, self.capsys, self.fat = random.Random(seed), capsys, seed % 2
        self.numbers = itertools.count()
        self.firmware, self.drive = folder / "firmware", kit.blank_board(folder / "CIRCUITPY")
        self.bundled = [self.firmware / "games" / name for name in ("farm", "stars")]
        self.own = [folder / "work" / name for name in ("moth", "stars", "Farm")]
        self.written = set()  # the contents of all that only the drive has
        self.records = {}
        for name in ENGINE:
            self.write(self.firmware / name)
        for game, name in itertools.product(self.bundled + self.own, GAME):
            self.write(game / name)

    def write(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"x = {next(self.numbers)}\n")
        return path.read_bytes()

    def pick(self, folder, files=True, folders=False):
        paths = sorted(p for p in folder.rglob("*") if (files if p.is_file() else folders))
        paths = [p for p in paths if not any(w in str(p) for w in ("boot_out", "lantern_data"))]
        return self.random.choice(paths) if paths else folder / "code.py"

    def is_free(self, path):
        return path.name.lower() not in map(str.lower, os.listdir(path.parent))

    def edit_the_drive(self):
        path = self.pick(self.drive)
        if path.name != ".lantern-draft":
            self.written.add(self.write(path))

    def add_to_the_drive(self):
        name = self.random.choice(["rules.py", "rules.mpy", "crops.toml", "notes.txt", "one.csv"])
        path = self.pick(self.drive).with_name(name)
        if self.is_free(path):
            self.written.add(self.write(path))

    def rename_on_the_drive(self):
        path = self.pick(self.drive, folders=True)
        other = path.with_name(f"other{path.suffix}")
        if path.exists() and self.is_free(other):
            path.rename(self.random.choice([other, path.with_name(path.name.swapcase())]))

    def lose_the_receipt(self):
        for path in self.drive.rglob(".installed"):
            path.write_text("{")

    def update(self):
        self.write(self.pick(self.random.choice([self.firmware, *self.own])))

    def rearrange_a_game(self):
        game = self.random.choice(self.bundled + self.own)
        path = self.pick(game, folders=True)
        if path.name in GAME[:3] or path.name.lower() == "tables":
            return
        stem = path.stem.swapcase()
        places = [path.with_stem(stem), path.with_stem(stem + "2"), game / "tables" / path.name]
        place = self.random.choice(places)
        place.parent.mkdir(exist_ok=True)
        if place == places[0] or self.is_free(place):
            path.rename(place)

    def play(self):
        """Save twice. The file may then be cut short, or grow."""
        path = self.drive / SAVES
        if path.exists() and path.stat().st_size == 20480:
            older = self.records | {"a": self.random.randbytes(300)}
            newer = older | {name: self.random.randbytes(300) for name in "bc"}
            slots = self.random.sample([(5, older), (6, newer)], 2)
            length = self.random.choice([4096, 12288, 20480]) + self.random.randrange(1200)
            file = (save_file(*slots) + bytes(1200))[: self.random.choice([length, 20480])]
            path.write_bytes(file)
            records = [*older.items(), *newer.items()]
            self.records = {name: data for name, data in records if holds(file, name, data)}

    def watched(self, cut_at):
        """Pull the cable before that change to the drive. No change may take a file's only copy."""
        steps = itertools.count()

        def watch(name, real):
            def call(*paths, **options):
                if str(self.drive) in str(paths[0]):
                    if next(steps) >= cut_at:
                        raise OSError(5, "Input/output error")
                    target = Path(paths[-1])
                    if target.is_file() and target.name[0] != ".":
                        data = target.read_bytes()
                        if data in self.written:
                            assert [*contents(self.drive).values()].count(data) > 1, (name, target)
                return real(*paths, **options)

            return call

        calls = ("replace", "rename", "unlink", "rmdir")
        return mock.patch.multiple(os, **{name: watch(name, getattr(os, name)) for name in calls})

    def deploy(self):
        choose = self.random
        on_drive = sorted(path.parent for path in self.drive.glob("games/*/game.toml"))
        words = choose.sample(self.own + self.bundled + on_drive, choose.choice([0, 0, 1, 1, 2]))
        words += choose.choice([[], [], ["--only", "stars"]]) + choose.choice([[], ["--source"]])
        cut_at = choose.randrange(25) if choose.random() < 0.35 else 10_000
        before = folded(self.drive)
        with contextlib.ExitStack() as drive:
            if self.fat:
                drive.enter_context(ignoring_case(self.drive))
            drive.enter_context(self.watched(cut_at))
            status, out, err = kit.lantern(self.capsys, "deploy", self.drive, *words)
        self.check(before, folded(self.drive), out.lower())
        if status == 0:
            self.check_installed(words, out.lower())
        elif "Input/output" not in err:
            assert folded(self.drive) == before, err
        return status == 0

    def check(self, before, after, out):
        self.written &= set(before.values())  # less what the owner wrote over
        after = {path.replace(".lantern-renaming", ""): data for path, data in after.items()}
        for path, data in before.items():
            path = path.replace(".lantern-renaming", "")
            if data in self.written and not path.endswith((".installed", ".lantern-draft")):
                assert data in after.values(), path
                assert after.get(path) == data or f"your {path} " in out, (path, out)
        assert all(holds(after[SAVES], *record) for record in self.records.items())
        if after.get(SAVES) != before.get(SAVES, after.get(SAVES)):
            assert before[SAVES] in after.values() and SAVES in out

    def check_installed(self, words, out):
        """A deploy that says it is done has put each file there, and leaves no more to do."""
        files = contents(self.drive)
        assert len(files[SAVES]) == 20480
        for game in set(words) & set(self.own + self.bundled):
            for name, data in contents(game).items():
                path = f"games/{game.name}/{name}"
                if name == "rules.py" and "--source" not in words:
                    assert path not in files and path[:-2] + "mpy" in files
                else:
                    assert files[path] == data or path.lower() in out
        again = kit.deploy(self.capsys, self.drive, *words, "--dry-run")
        assert "Already up to date" in again, again


def live(seed, tmp_path, capsys, monkeypatch):
    owner = Owner(seed, tmp_path, capsys)
    library = tmp_path / "library"
    owner.write(library / "__init__.py")
    monkeypatch.setattr(layout, "FIRMWARE", owner.firmware)
    monkeypatch.setattr(layout, "installed", lambda name: library)
    monkeypatch.setattr(verdict, "check", lambda *given: [])  # these games are not real
    deeds = [owner.edit_the_drive] * 6 + [owner.add_to_the_drive, owner.update, owner.play] * 2
    deeds += [owner.rearrange_a_game] * 3 + [owner.rename_on_the_drive] * 2
    finished = 0
    for _ in range(12):
        finished += owner.deploy()
        for deed in owner.random.sample([*deeds, owner.lose_the_receipt], 4):
            deed()
    return finished


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_lost_without_a_word(seed, tmp_path, capsys, monkeypatch):
    assert live(seed, tmp_path, capsys, monkeypatch) >= 3


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6, 200))
def test_nothing_is_lost_in_many_more_lives(seed, tmp_path, capsys, monkeypatch):
    live(seed, tmp_path, capsys, monkeypatch)
