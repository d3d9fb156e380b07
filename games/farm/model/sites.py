"""Where buildings and villagers stand."""

from __future__ import annotations

from .farm import BARN, BOARD, CARPENTER, COOP, GLASS, SITE, WELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .farm import Farm

HAUNT = 44  # a place where Wren may spend the day. The next tile is one of Isbel's
SPRINKLER = 49
# For each of BUILDINGS: the tiles of its site, and what they become.
SITES = (
    ((SITE, WELL),),
    ((SITE + 1, COOP),),
    ((SITE + 2, BARN),),
    ((SPRINKLER - 1, SPRINKLER),),
    ((SITE + 3, GLASS), (SITE + 4, 7)),  # its walls, and a floor in its doorway
    ((SITE + 5, 10),),  # planks
)


def put_up(farm: Farm, kind: int) -> None:
    farm.built[kind] = 1
    for site, tile in SITES[kind]:
        for cell in farm.land.where(site):
            farm.land.cells[cell] = tile


def place_villagers(farm: Farm) -> None:
    """Wren and Isbel go round their haunts, a day at each. For a fair they come to the board."""
    land = farm.land
    row, column = divmod(land.where(BOARD)[0], land.columns)
    for who in range(2):
        for cell in land.where(CARPENTER + who):
            land.cells[cell] = HAUNT + who
        haunts = land.where(HAUNT + who)
        cell = haunts[(farm.day + 2) % len(haunts)]
        if farm.date() == farm.start.days[0]:
            cell = min(
                haunts,
                key=lambda at: abs(at // land.columns - row) + abs(at % land.columns - column),
            )
        land.cells[cell] = CARPENTER + who
