"""The words that a battle of the campaign is described in.

Its board is 7 cells by 6, inside a rim of EDGE on a grid of 8 by 8, so that no step needs a check
of bounds.
"""

# The terrains, and the tiles of a place's picture. Those before WATER can be walked on.
FLOOR, TUFT, BUSH, EMBERS, FLAMES, ICE, ROAD, GATE, WATER, WALL, ROCK, LAMP, WARDED, EDGE = range(
    14
)
FIRST, END = 8, 55  # the cells that lie between the rim's top and bottom
STEPS = (-8, 1, 8, -1, -7, 9, 7, -9)  # up, right, down, left, and then the diagonals
DOWNWARDS = 2  # of those
BODY = (0, 1, 8, 9)  # the cells of a large monster, from its top left

GONE, COMING, READY, DONE, FROZEN = range(5)  # a unit is on the board from READY on
ORDERS, BURN, ATTACK, ARRIVE, PLAN, RALLY = range(6)  # the phases of a round
UNDECIDED, VICTORY, DARK, ALL_DOWN, CONCEDED, LATE, WRECKED = range(7)
HEROES = 3  # the first units. The others are foes, and an escort's cart
UNITS = 11


def distance(a: int, b: int) -> int:
    across, down = (a & 7) - (b & 7), (a >> 3) - (b >> 3)
    return (across if across > 0 else -across) + (down if down > 0 else -down)
