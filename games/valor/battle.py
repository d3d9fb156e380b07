"""A battle: the board, and who stands where.

Cells count from 0 at the top left, eight to a row. The battle moves in beats. Each changes the
state at once and then leaves the view time to show it, so any tick is a safe one to save on.
"""

from __future__ import annotations

from micropython import const

from .units import Hero, Monster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game

# Terrain. 0 to 2 are koulou, bush and cave, in the order of the stats that they raise.
PLAIN = const(3)
_LAIR = const(4)  # the monsters' nexus
HOME = const(5)  # the heroes'

LANES = b"\0\0\3\1\1\3\2\2"  # by column; 3 is a wall
WAVE_ROUNDS = const(8)

VICTORY = const(1)  # results 2 to 4 are defeats: overrun, all down, and conceded


def in_range(a: int, b: int) -> bool:
    return a >= 0 and b >= 0 and -2 < (a >> 3) - (b >> 3) < 2 and -2 < (a & 7) - (b & 7) < 2


class Battle:
    def __init__(self, game: Game, heroes: list[Hero], stage: int, difficulty: int) -> None:
        self.game = game
        self.heroes = heroes  # by lane
        self.monsters = [Monster() for _ in range(9)]
        self.stage = stage  # 0 in a skirmish, or the campaign's 1 to 6
        self.difficulty = difficulty
        # The monsters' HP and damage, in percent.
        self.might = (82, 100, 110)[difficulty] + (0, -12, -10, -8, -6, -3, 0)[stage]
        self.terrain = bytearray([_LAIR] * 8 + [PLAIN] * 48 + [HOME] * 8)
        self.reached = [7, 7, 7]  # by lane, the furthest row that a hero has stood on
        self.owed = [0, 0, 0]  # by lane, the monsters that are waiting to appear
        self.ward = 9  # the monsters that have yet to fall before their nexus opens
        self.round = self.result = 0  # round 0 ends at once, and so brings the first wave
        self.turn = 3  # a hero's lane, or 3 for the monsters
        self.hero = heroes[0]  # whose turn it is, or last was
        self.awaiting = False  # whether that hero is waiting for an order
        # The latest beat, for the view: what happened where, how much, and who did it.
        self.effect = ""
        self.spot = self.amount = self.timer = self.beats = 0
        self.striker: object = None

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
        """Return a cell of the hero's own nexus with no hero on it, or -1."""
        cell = 56 + 3 * self.heroes.index(hero)
        return cell if not self.hero_at(cell) else -1 if self.hero_at(cell + 1) else cell + 1

    def place(self, hero: Hero, cell: int) -> None:
        hero.cell = cell
        hero.ground = self.terrain[cell]
        lane = LANES[cell & 7]
        self.reached[lane] = min(self.reached[lane], cell >> 3)
        if cell < 8:
            self.result = VICTORY

    def beat(
        self, effect: str, spot: int, ticks: int, amount: int = 0, striker: object = None
    ) -> None:
        self.game.emit(effect)
        self.effect = effect
        self.spot, self.timer = spot, ticks
        self.amount, self.striker = amount, striker
        self.beats += 1
