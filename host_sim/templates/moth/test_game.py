from pathlib import Path

from host_sim.testing import Player, headless
from lantern.core.pad import RIGHT

from . import bot
from .rules import Game


def test_reaching_a_lamp_scores():
    player = Player(Game).run(89, RIGHT)
    assert player.game.score == 1
    assert "catch" in player.events


def test_the_bot_wins():
    assert Player(Game, seed=1).play(bot.play) == "won"


def test_the_screen_says_when_time_is_up():
    console = headless(Path(__file__).parent).run(20 * 60)
    assert "Too late" in console.text()
