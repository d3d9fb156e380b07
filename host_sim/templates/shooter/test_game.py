from pathlib import Path

from host_sim.testing import Player, headless
from lantern.core.pad import UP, A

from . import bot
from .rules import Game


def test_a_shot_scores_and_makes_sparks():
    player = Player(Game).press(A)
    player.game.foes.spawn(80, 80)
    player.run(5, A)
    assert (player.game.score, player.game.sparks.count()) == (10, 6)


def test_the_ship_is_safe_for_a_while_after_a_hit():
    player = Player(Game).press(A)
    for _ in range(3):
        player.game.bombs.spawn(80, 104)
        player.run(10)
    assert player.game.lives == 2


def test_the_bot_beats_the_king_and_sitting_still_does_not():
    moving, still = Player(Game, seed=1), Player(Game, seed=1).press(A).run(5000, A)
    assert moving.play(bot.play) == still.game.outcome == "lost"
    assert moving.game.wave >= 5 > still.game.wave
    assert (moving.medals, still.medals) == (["king"], [])


def test_a_high_score_is_signed_and_kept(tmp_path):
    with headless(Path(__file__).parent, saves=tmp_path) as console:
        game = console.press(A).game
        game.score, game.lives = 120, 0
        assert "1   BAA      120" in console.run(35).press(UP, A, A, A).text()
    assert "Best 120" in headless(Path(__file__).parent, saves=tmp_path).run(20).text()
