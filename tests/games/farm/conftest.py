import shutil
from pathlib import Path

import pytest

from games.farm import rules
from games.farm.bots.hands import Hands
from games.farm.model.farm import PLANTED, SOIL, TAUGHT
from host_sim.testing import Player
from lantern.core.pad import A

FOLDER = Path(rules.__file__).parent


class Farmhand(Player):
    """A Player with the bot's hands. The land is there once it has started."""

    def __init__(self, save=b"", seed=0, folder=FOLDER, version=0):
        super().__init__(rules.Game, seed, save, version, folder)
        self.hands = Hands(self.game)
        self.items, self.crops = self.game.items, self.game.crops

    @property
    def farm(self):
        return self.game.farm

    @property
    def farmer(self):
        return self.hands.farmer()

    def do(self, moves):
        for held in moves:
            self.run(1, held)
        return self

    def start(self):
        self.do(self.hands.start())
        self.land = self.farm.land
        self.cells, self.plot = self.land.cells, 14 * self.land.columns + 17
        return self

    def count(self, name):
        return self.farm.stock[self.items.find(name)]

    def give(self, name, count=1):
        self.farm.give(self.items.find(name), count)
        return self

    def hint(self):
        gaze = self.farmer.gaze
        return (gaze.hint + gaze.subject).decode() + str(gaze.figure or "")

    def words(self):
        """Return all of the dialogue on show, without its colours."""
        codes = b" ".join(line for page in self.game.scene.dialogue.pages for line in page)
        return bytes(code - 127 if code > 127 else code for code in codes).decode()

    def go(self, cell=None):
        return self.do(self.hands.walk([self.plot if cell is None else cell]))

    def sow(self, name, cell=None):
        self.give(name + " seed").go(cell)
        if self.cells[self.farmer.cell] != SOIL:
            self.press(A).do(self.hands.read())
        self.farmer.arrive()
        return self.do(self.hands.pick(self.items.find(name + " seed"))).press(A)

    def sleep(self):
        return self.do(self.hands.sleep())

    def wake(self):
        """Sleep, and return the morning's words."""
        words = self.go(self.land.house).press(A).run(40).words()
        self.do(self.hands.read())
        return words

    def skip_to(self, day):
        self.farm.day = day - 1
        return self.sleep()

    def ripen(self):
        """Water and sleep until the plot is ripe, and return the nights that took."""
        nights = 0
        while self.go().farmer.gaze.action != "harvest":
            self.press(A).sleep()
            nights += 1
            assert nights < 30, "it never ripens"
        return nights

    def visit(self, who, to_give=False):
        return self.do(self.hands.visit(who, to_give))

    def pick(self, row, title=b"", times=1):
        row = self.items.find(row) if isinstance(row, str) else row
        return self.do(self.hands.choose(row, title, times))

    def close(self):
        return self.do(self.hands.close())

    def listed(self):
        return [label.decode() for label in self.scene.menu.items]

    def growing(self):
        """Return each planted cell's crop, its stage, and how wet it is."""
        return {
            cell: (self.crops.name_of(tile - PLANTED), *divmod(self.land.looks[cell], 4))
            for cell, tile in enumerate(self.cells)
            if tile > PLANTED
        }


@pytest.fixture
def farmhand():
    return Farmhand


@pytest.fixture
def hand():
    """A new farm where it never rains."""
    player = Farmhand().start()
    player.farm.start.rain, player.farm.lesson = b"\0", TAUGHT
    return player


@pytest.fixture
def folder(tmp_path):
    """A copy of the game, for an owner to edit."""
    return shutil.copytree(FOLDER, tmp_path / "myfarm", ignore=shutil.ignore_patterns("__*"))


@pytest.fixture
def edit(folder):
    def replace(name, old, new):
        text = (folder / "tables" / name).read_text(encoding="utf-8")
        assert old in text
        (folder / "tables" / name).write_text(text.replace(old, new, 1), encoding="utf-8")

    return replace
