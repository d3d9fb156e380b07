import shutil
from pathlib import Path

import pytest

from games.farm import rules
from games.farm.bots.hands import Hands
from games.farm.model.land import BED, SHALLOWS
from host_sim.testing import Player
from lantern.core.pad import RIGHT, A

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
        self.cells, self.plot = self.land.cells, self.land.plot[0]
        return self

    def item(self, name):
        return self.items.name.index(name.encode())

    def count(self, name):
        return self.farm.bag.count(self.item(name))

    def give(self, name, count=1):
        assert self.farm.bag.add(self.item(name), count)
        return self

    def hint(self):
        farmer = self.farmer
        return (farmer.hint + farmer.subject).decode() + str(farmer.nights or "")

    def words(self):
        """Return all of the dialogue on show, without its colours."""
        codes = b" ".join(line for page in self.game.scene.dialogue.pages for line in page)
        return bytes(code - 127 if code > 127 else code for code in codes).decode()

    def use(self, item, cell=None):
        """Press A on a cell, holding the item of that name, or else the tool of that kind."""
        item = self.farm.tool(item) or self.item(item)
        return self.do(self.hands.work([self.plot if cell is None else cell], item))

    def sow(self, name, cell=None):
        return self.give(name + " seed").use("hoe", cell).use(name + " seed", cell)

    def sleep(self):
        return self.do(self.hands.work([self.cells.index(BED)]))

    def refill(self):
        return self.do(
            self.hands.walk([c for c, code in enumerate(self.cells) if code == SHALLOWS])
        )

    def ripen(self):
        """Water and sleep until the plot is ripe, and return the nights that took."""
        nights = 0
        while self.do(self.hands.walk([self.plot])).farmer.action != "harvest":
            self.farm.water = self.items.holds[self.farm.tool("can")]
            self.use("can").sleep()
            nights += 1
            assert nights < 100, "it never ripens"
        return nights

    def shop(self, selling=False):
        self.do(self.hands.open_shop())
        return self.press(RIGHT) if selling else self

    def trade(self, name):
        return self.do(self.hands.point_at(self.item(name))).press(A)


@pytest.fixture
def farmhand():
    return Farmhand


@pytest.fixture
def hand():
    """A new farm where it never rains."""
    player = Farmhand().start()
    player.farm.rain_chance = 0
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
