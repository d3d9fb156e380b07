import copy

import pytest

from games.valor import bot
from games.valor.bots import campaigns, menus
from games.valor.bots.tactics import Order
from games.valor.model.campaign.muster import muster
from games.valor.model.campaign.terms import DONE, GONE, ORDERS, READY
from games.valor.rules import Game
from host_sim.testing import Player, tap
from lantern.core.pad import A, B

GROUNDS = ".,*e^_=G~#OL"
FOES = {
    "d": "Cinderling",
    "b": "Pinchbug",
    "w": "Wisp",
    "S": "Ward Stone",
    "C": "Owl Cart",
    "I": "Ironjaw",
}


class Table(Player):
    """A skirmish on plain ground at the first hero's turn, with ways to set the pieces."""

    def __init__(self, seed=1, party=(0, 3, 6)):
        super().__init__(Game, seed)
        self.drive(menus.new_game(self.game, b"Classic", b"Normal", party)).settle()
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
            self.drive(menus.choose(self.game, item.encode()))
        return self

    def act(self, *items):
        return self.drive(tap(A)).pick(*items)

    def offered(self):
        """The actions in the menu, which is then closed again."""
        items = self.press(A).game.scene.menu.items
        self.press(B)
        return [bytes(code - 127 if code > 127 else code for code in i).decode() for i in items]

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


class Field(Player):
    """A battle of the campaign at the heroes' turn, on a board that a test draws.

    In its map 0, 1 and 2 are the heroes, and a letter is one of FOES, facing down.
    """

    def __init__(self, rows, party=(0, 3, 6), goal="hold", goods=(), relics=()):
        camp = campaigns.start(1, party)
        campaign = camp.campaign
        for name in relics:
            campaign.take(camp.relics.find(name))
        for hero in campaign.heroes:
            hero.bag[: len(goods)] = [camp.goods.find(name) for name in goods]
        campaign.place = copy.copy(campaign.place)
        campaign.place.foes = [[camp.foes.find(name) for name in FOES.values()]]
        super().__init__(Game, save=camp.save())
        board = self.board = self.game.board = muster(campaign)
        board.place.goal, board.place.waves = goal, []
        board.phase, board.round, board.at = ORDERS, 1, [None] * 64
        kinds, self.foes = {kind.name.decode(): kind for kind in board.place.kinds}, []
        for unit in board.units:
            unit.state = GONE
        for y, row in enumerate([*rows.split(), *[""] * 6][:6]):
            for x, letter in enumerate(row.ljust(7, ".")):
                board.terrain[self.cell(x, y)] = max(0, GROUNDS.find(letter))
                if letter in GROUNDS:
                    continue
                unit = board.units[int(letter) if letter.isdigit() else 3 + len(self.foes)]
                if not letter.isdigit():
                    unit.become(kinds[FOES[letter]])
                    self.foes.append(unit)
                unit.state, unit.cell = READY if unit.kind.pace else DONE, self.cell(x, y)
                board.fill(unit, unit)
        self.heroes, board.returns = board.units[:3], 0
        self.game.go("fight")
        self.run(5)

    @staticmethod
    def cell(x, y):
        return 8 + 8 * y + x

    def where(self, unit):
        return (unit.cell & 7, (unit.cell >> 3) - 1) if unit.state else None

    def marked(self):
        return {(c & 7, (c >> 3) - 1) for c, mark in enumerate(self.scene.marks) if mark}

    def aim(self, name, target=None, walk=None):
        hero = self.scene.hero
        skill = next(skill for skill in hero.kind.skills if skill.name == name.encode())
        cell = self.cell(*walk) if walk else hero.cell
        order = Order(hero.slot, cell, skill, self.cell(*target) if target else cell)
        for tick, held in enumerate(bot.aim(self.game, order)):
            assert tick < 300, "that order is not on offer"
            self.run(1, held)
        return self

    def do(self, name, target=None, walk=None):
        """Give an order, and stop before anything else happens."""
        return self.aim(name, target, walk).run(1, A)

    def settle(self):
        """Run until the next order is wanted, or the battle is over."""
        for _ in range(2000):
            if self.board.result or self.scene.is_foreseen():
                return self
            self.run(1)
        raise AssertionError("the battle is stuck")


@pytest.fixture
def field():
    return Field
