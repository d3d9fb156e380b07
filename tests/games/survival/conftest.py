import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from games.survival import bot
from games.survival.rules import Game
from games.survival.state import COLUMNS, MEADOW
from host_sim.testing import Player
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B
from lantern.core.rng import Random

FOLDER = Path(bot.__file__).parent


class Castaway(Player):
    """A player who has reached the island, with short ways to set a scene."""

    def __init__(self, seed=0, who=0, rot=0, save=b"", folder=FOLDER):
        super().__init__(Game, seed)
        self.game = Game(Random(seed), f"{folder}/")
        if save:
            self.game.load(save, Game.SAVE_VERSION)
        else:
            self.press(A, DOWN, *[RIGHT] * who, DOWN, DOWN, *[RIGHT] * rot, DOWN)
        self.press(A)
        while not (self.game.play and self.game.act):
            self.run(1)
        if self.game.run.remark and not self.game.run.hero.rest:
            self.run(1)  # the host starts to speak
        self.state, self.goods = self.game.run, self.game.play.goods
        self.hero, self.bag = self.state.hero, self.state.bag

    def press(self, *buttons):
        """Also wait for the island to come back, if that closes the backpack."""
        for button in buttons:
            super().press(button)
            while self.game.play and not self.game.act:
                self.run(1)
        return self

    def quiet(self):
        """Hear the host out for good, and stop just before the run's next tick."""
        while self.game.play.talk:
            self.run(1).run(1, A)
        self.state.lesson = 5
        self.pad.update(0)
        return self

    def alone(self):
        """Send the animals away, and clear a meadow all round."""
        self.wildlife = {self.game.kinds.name[a.kind].decode(): a for a in self.state.animals}
        self.state.animals.clear()
        for row in range(-5, 6):
            first = self.cell(-7, row)
            self.game.cells[first : first + 15] = bytes([MEADOW] * 15)
        return self.quiet()

    def cell(self, across=0, down=0):
        return ((self.hero.y >> 4) + down) * COLUMNS + (self.hero.x >> 4) + across

    def release(self, name, across):
        animal = self.wildlife[name]
        animal.x, animal.y, animal.den = self.hero.x + across, self.hero.y, self.cell(across // 16)
        self.state.animals.append(animal)
        return animal

    def item(self, name):
        return self.game.items.names.split(b"|").index(name.encode())

    def give(self, name, count=1):
        """Put things in the backpack, and take them in hand."""
        self.goods.stow(self.item(name), count)
        self.bag.selected = self.bag.items.index(self.item(name))
        return self

    def count(self, name):
        return self.bag.count(self.item(name))

    def lying(self, name):
        return self.state.litter.count(self.item(name))

    def points(self):
        return [self.hero.share(need, self.hero.points[need]) for need in range(3)]

    def set_points(self, *points):
        for need, value in enumerate(points):
            self.hero.levels[need] = value * self.hero.full[need] // self.hero.points[need]
        return self

    def open(self, tab=0):
        self.run(1, B).run(1, B | UP).run(2)
        return self.press(*([LEFT] if tab == 3 else [RIGHT] * tab))


@pytest.fixture(autouse=True)
def spare_no_memory(monkeypatch):
    """Freeing memory is most of a test's time on a laptop. The simulator's copy still does it."""
    for module in ("lantern.core.toml", "games.survival.settle"):
        monkeypatch.setattr(module + ".gc", SimpleNamespace(collect=lambda: None))
    monkeypatch.setattr("games.survival.rules.unload", lambda name: None)


@pytest.fixture
def castaway():
    return Castaway


@pytest.fixture
def edited(tmp_path):
    """Return a copy of the game's folder with one of its files changed."""

    def edit(file, old, new):
        folder = tmp_path / "survival"
        if not folder.exists():
            shutil.copytree(FOLDER, folder, ignore=shutil.ignore_patterns("__pycache__"))
        text = (folder / file).read_text()
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1))
        return folder

    return edit
