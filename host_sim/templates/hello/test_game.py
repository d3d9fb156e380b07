from host_sim.testing import Player
from lantern.core.pad import LEFT, A

from .rules import Game


def test_the_ghost_stops_at_the_edge():
    assert Player(Game).run(10, LEFT).game.x == 62
    assert Player(Game).run(100, LEFT).game.x == 0


def test_a_says_boo():
    assert Player(Game).press(A).events == ["boo"]
