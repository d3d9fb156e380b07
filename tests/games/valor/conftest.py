import pytest

from games.valor import bot
from games.valor.rules import Game
from host_sim.testing import Player, tap
from lantern.core.pad import A


class Table(Player):
    """A battle on plain ground at the first hero's turn, with ways to set the pieces."""

    def __init__(self, seed=1, mode=b"Skirmish", party=(0, 3, 6)):
        super().__init__(Game, seed)
        self.drive(bot.new_game(self.game, mode, b"Normal", party)).settle()
        self.battle.terrain[8:56] = bytes([3] * 48)

    @property
    def battle(self):
        return self.game.battle

    @property
    def log(self):
        codes = (code - 127 if code > 127 else code for code in self.game.log.line)
        return bytes(codes).decode().strip()

    def drive(self, buttons):
        for held in buttons:
            self.run(1, held)
        return self

    def settle(self):
        """Run until the player has something to decide."""
        for _ in range(2000):
            if self.game.scene.name == "result" or (self.battle.awaiting and not self.battle.timer):
                return self
            self.run(1)
        raise AssertionError("the battle is stuck")

    def pick(self, *items):
        for item in items:
            self.drive(bot.choose(self.game, item.encode()))
        return self

    def act(self, *items):
        return self.drive(tap(A)).pick(*items)

    def wait(self, turns):
        for _ in range(turns):
            self.act("Wait").settle()
        return self

    def hero(self, lane, cell):
        self.battle.place(self.battle.heroes[lane], cell)
        return self.battle.heroes[lane]

    def monsters(self, *cells, hp=500, damage=10, defence=0, dodge=0):
        """Replace all the monsters, and return the first."""
        for slot, monster in enumerate(self.battle.monsters):
            monster.become(0, 1, 100)
            monster.cell, monster.ready = (cells[slot], True) if slot < len(cells) else (-1, False)
            monster.hp = monster.full = hp
            monster.stats[:] = damage, defence, dodge
        return self.battle.monsters[0]

    def give(self, lane, *names):
        hero = self.battle.heroes[lane]
        for slot, name in enumerate(names):
            hero.bag[slot] = self.game.goods.find(name)
        return hero

    def named(self, good):
        return self.game.goods.name[good]

    def cells(self):
        return sorted(monster.cell for monster in self.battle.monsters if monster.cell >= 0)


@pytest.fixture
def new_table():
    return Table


@pytest.fixture
def table():
    return Table()
