"""Set up the island's act. This module is unloaded afterwards."""

from lantern.core.tilemap import TileMap

from .goods import Goods
from .hands import plan
from .play import Act
from .rules import Game
from .state import BLOCKS, CELLS, COLUMNS, DAY, HOUR


def arrive(game: Game, ponds: list[int]) -> Act:
    assert game.run
    act = Act()
    act.game, act.run = game, game.run
    act.map = TileMap(COLUMNS, CELLS // COLUMNS, BLOCKS, game.cells)
    act.goods = Goods(game, game.run)
    act.plan = plan
    act.ponds = ponds
    act.talk = None
    act.changed = [0] * 8
    act.tab = act.hush = act.curtain = act.changes = act.square = 0
    # A run may have been saved just as it ended.
    act.ending = game.run.hero.live(0, 0) if game.run.rivals else 3
    act.explore()
    game.tune = "night" if game.run.clock % DAY >= 15 * HOUR else "day"
    return act
