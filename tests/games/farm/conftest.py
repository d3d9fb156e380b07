import shutil
from pathlib import Path

import pytest

from games.farm import rules
from games.farm.bot_hands import Hands
from games.farm.farm import BED, CAN, HOE, SHALLOWS
from host_sim.testing import Player
from lantern.core.pad import RIGHT, A
from lantern.core.rng import Random

FOLDER = Path(rules.__file__).parent


class Farmhand(Player):
    """A Player on the island, with the bot's hands."""

    def __init__(self, save=b"", seed=0, folder=FOLDER):
        super().__init__(rules.Game, seed)
        self.game = rules.Game(Random(seed), f"{folder}/")
        if save:
            self.game.load(save, 1)
        self.farm, self.hands = self.game.farm, Hands(self.game)
        self.cells = self.farm.map.cells
        self.plot = self.farm.plot[0]

    def do(self, moves):
        for held in moves:
            self.run(1, held)
        return self

    def start(self):
        return self.do(self.hands.start())

    def item(self, name):
        return next(item for item in self.farm.items if item.name == name.encode())

    def count(self, name):
        return self.farm.bag.count(self.item(name).number)

    def give(self, name, count=1):
        assert self.farm.bag.add(self.item(name).number, count)
        return self

    def hint(self):
        farmer = self.game.farmer
        return (farmer.hint + farmer.subject).decode() + str(farmer.nights or "")

    def words(self):
        """Return all of the dialogue on show, without its colours."""
        codes = b" ".join(line for page in self.game.panel.pages for line in page)
        return bytes(code - 127 if code > 127 else code for code in codes).decode()

    def use(self, item, cell=None):
        item = self.item(item) if isinstance(item, str) else self.farm.tool(item)
        return self.do(self.hands.work([self.plot if cell is None else cell], item))

    def sow(self, name, cell=None):
        return self.give(name + " seed").use(HOE, cell).use(name + " seed", cell)

    def sleep(self):
        return self.do(self.hands.work([self.cells.index(BED)]))

    def refill(self):
        return self.do(
            self.hands.walk([c for c, code in enumerate(self.cells) if code == SHALLOWS])
        )

    def ripen(self):
        """Water and sleep until the plot is ripe, and return the nights that took."""
        nights = 0
        while self.do(self.hands.walk([self.plot])).game.farmer.action != "harvest":
            self.farm.water = self.farm.tool(CAN).holds
            self.use(CAN).sleep()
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
        text = (folder / name).read_text(encoding="utf-8")
        assert old in text
        (folder / name).write_text(text.replace(old, new, 1), encoding="utf-8")

    return replace
