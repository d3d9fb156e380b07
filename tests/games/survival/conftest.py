import shutil
from pathlib import Path

import pytest

from games.survival import bot
from games.survival.model import items
from games.survival.model.land import COLUMNS, MEADOW
from games.survival.model.run import DAY, HOUR, TAUGHT
from games.survival.rules import Game
from host_sim.testing import Player
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

FOLDER = Path(bot.__file__).parent


def plain(codes):
    return bytes(code - 127 if code > 159 else code for code in codes).decode("latin1")


class Castaway(Player):
    """A player who has reached the island, with short ways to set a scene."""

    def __init__(self, seed=0, who=0, rot=0, island=0, save=b"", folder=FOLDER, version=0):
        super().__init__(Game, seed, save, version, folder)
        if not save:
            self.game.feats = 1023 if who > 2 or island else 0
            self.press(
                A, DOWN, *[RIGHT] * who, DOWN, *[RIGHT] * island, DOWN, DOWN, *[RIGHT] * rot, DOWN
            )
        self.state = self.run(1, A).game.run
        if not self.state:  # the save had none, so that was New run
            self.state = self.run(1).run(1, A).game.run
        self.hero, self.bag, self.cells = self.state.hero, self.state.bag, self.state.land.cells
        self.pad.update(0)
        if not self.state.day:
            self.run(3)  # the host starts to speak

    @property
    def scene(self):
        return self.game.scene.name

    def hear(self):
        """Press A through whatever is being said, and return its words."""
        said = {}
        while self.scene in ("host", "dawn"):
            if page := self.game.scene.page:
                said[page] = plain(b" ".join(page.lines))
            self.run(1).run(1, A if self.scene in ("host", "dawn") else 0)
        self.pad.update(0)
        return " ".join(said.values())

    def asked(self):
        """Turn the pages up to a question, and return its answers."""
        while not self.run(14).game.scene.page.answers:
            self.press(A)
        return self.game.scene.page.answers

    def quiet(self):
        """Hear the host out, with no more lessons or challenge, and stop before the next tick."""
        self.hear()
        self.state.lesson, self.state.remark, self.state.left, self.state.crate = TAUGHT, 0, 0, 0
        return self

    def at(self, day, hour, weather=0):
        """Move the clock to so many hours after a day's dawn."""
        run = self.state
        run.day, run.clock, run.weather = day, (day - 1) * DAY + hour * HOUR, weather
        return self

    def alone(self):
        """Send the animals away, and clear a meadow all round."""
        self.wildlife = {self.game.kinds.name[a.kind].decode(): a for a in self.state.animals}
        self.state.animals.clear()
        for row in range(-5, 6):
            first = self.cell(-7, row)
            self.cells[first : first + 15] = bytes([MEADOW] * 15)
        return self.quiet()

    def cell(self, across=0, down=0):
        return ((self.hero.y >> 4) + down) * COLUMNS + (self.hero.x >> 4) + across

    def release(self, name, across):
        animal = self.wildlife[name]
        animal.x, animal.y, animal.den = self.hero.x + across, self.hero.y, self.cell(across // 16)
        self.state.animals.append(animal)
        return animal

    def beside(self, seat, across=0, down=16):
        """Put a rival near, and leave no other in the show."""
        rival = self.state.near[0]
        rival.seat, rival.x, rival.y = seat, self.hero.x + across, self.hero.y + down
        rival.temper = rival.den = 0
        self.state.rivals[:], self.state.near[1].x = [seat], 0
        return rival

    def item(self, name):
        return self.game.items.find(name.lower().replace(" ", "_"))

    def give(self, name, count=1):
        """Put things in the backpack, and take them in hand."""
        items.stow(self.state, self.item(name), count)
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
        return self.press(*([LEFT] if tab == 4 else [RIGHT] * tab))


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
        text = (folder / "tables" / file).read_text()
        assert old in text
        (folder / "tables" / file).write_text(text.replace(old, new, 1))
        return folder

    return edit
