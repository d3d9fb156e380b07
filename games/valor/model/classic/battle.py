"""A skirmish: the board, and who stands where.

Cells count from 0 at the top left, eight to a row. The battle moves in beats. Each changes the
state at once and then leaves the view time to show it, so any tick is a safe one to save on.
"""

from __future__ import annotations

from ..units import OFF_BOARD, Hero, Monster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules

    from ..log import Log
    from ..tables import Breeds

# The first three raise the hero's stat of the same number. The last two are the nexuses.
KOULOU, BUSH, CAVE, PLAIN, LAIR, HOME = range(6)

WALL = 3
LANES = bytes((0, 0, WALL, 1, 1, WALL, 2, 2))  # by column
MONSTERS_TURN = 3  # the others are the heroes' lanes
WAVE_ROUNDS = 8

UNDECIDED, VICTORY, OVERRUN, ALL_DOWN, CONCEDED = range(5)


def in_range(a: int, b: int) -> bool:
    return a >= 0 and b >= 0 and -2 < (a >> 3) - (b >> 3) < 2 and -2 < (a & 7) - (b & 7) < 2


class Battle:
    """It is empty until `begin`, or until a save is read into it."""

    def __init__(self, game: Rules, log: Log, breeds: Breeds) -> None:
        self.game, self.log, self.breeds = game, log, breeds
        self.heroes: list[Hero] = []  # by lane
        self.monsters = [Monster(breeds) for _ in range(9)]
        self.difficulty = 0
        self.terrain = bytearray([LAIR] * 8 + [PLAIN] * 48 + [HOME] * 8)
        self.reached = [7, 7, 7]  # by lane, the furthest row that a hero has stood on
        self.owed = [0, 0, 0]  # by lane, the monsters that are waiting to appear
        self.ward = 9  # the monsters that have yet to fall before their nexus opens
        self.round = 0  # which ends at once, and so brings the first wave
        self.result = UNDECIDED
        self.turn = MONSTERS_TURN
        self.active = 0  # the lane of the hero whose turn it is, or last was
        self.awaiting = False  # whether that hero is waiting for an order
        self.target = OFF_BOARD  # the cell that the player is aiming at
        # The latest beat, for the view: what happened where, how much, and who did it.
        self.effect = ""
        self.spot = self.amount = self.timer = self.beats = 0
        self.striker: Hero | Monster | None = None

    def begin(self, heroes: list[Hero], difficulty: int) -> None:
        self.heroes, self.difficulty = heroes, difficulty
        for cell in range(8, 56):
            self.terrain[cell] = min(PLAIN, self.game.rng.below(5))
        for lane, hero in enumerate(heroes):
            hero.regain(hero.full, hero.full_mana)
            self.place(hero, 56 + 3 * lane)

    def hero(self) -> Hero:
        return self.heroes[self.active]

    def might(self) -> int:
        """Return the monsters' HP and damage, in percent."""
        return (82, 100, 110)[self.difficulty]

    def hero_at(self, cell: int) -> Hero | None:
        for hero in self.heroes:
            if hero.cell == cell:
                return hero
        return None

    def monster_at(self, cell: int) -> Monster | None:
        for monster in self.monsters:
            if monster.cell == cell:
                return monster
        return None

    def front(self, lane: int) -> int:
        """Return the row of a lane's foremost monster, or -1 if it has none."""
        row = -1
        for monster in self.monsters:
            if monster.cell >> 3 > row and LANES[monster.cell & 7] == lane:
                row = monster.cell >> 3
        return row

    def home(self, hero: Hero) -> int:
        """Return a cell of the hero's own nexus with no hero on it, or OFF_BOARD."""
        cell = 56 + 3 * self.heroes.index(hero)
        return cell if not self.hero_at(cell) else OFF_BOARD if self.hero_at(cell + 1) else cell + 1

    def place(self, hero: Hero, cell: int) -> None:
        hero.cell = cell
        hero.ground = self.terrain[cell]
        lane = LANES[cell & 7]
        self.reached[lane] = min(self.reached[lane], cell >> 3)
        if cell < 8:
            self.result = VICTORY

    def beat(
        self,
        effect: str,
        spot: int,
        ticks: int,
        amount: int = 0,
        striker: Hero | Monster | None = None,
    ) -> None:
        self.game.emit(effect)
        self.effect = effect
        self.spot, self.timer = spot, ticks
        self.amount, self.striker = amount, striker
        self.beats += 1

    def concede(self) -> None:
        self.result = CONCEDED

    def snapshot(self) -> object:
        heroes = [
            (h.row, h.cell, h.level, h.hp, h.mana, h.experience, h.gold, h.stats, h.bag, h.weapon)
            for h in self.heroes
        ]
        monsters = [
            (m.breed, m.cell, m.hp, m.stats, m.fought, m.ready)
            for m in self.monsters
            if m.cell != OFF_BOARD
        ]
        progress = self.difficulty, self.round, self.turn, self.result, self.ward
        return progress, self.target, self.reached, self.owed, self.terrain, heroes, monsters
