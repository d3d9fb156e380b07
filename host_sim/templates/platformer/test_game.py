from pathlib import Path

from host_sim.testing import Player, headless
from lantern.core.pad import RIGHT, A

from . import bot
from .rules import Game


def started():
    return Player(Game).press(A).run(10)


def test_a_held_jump_goes_higher_than_a_tap():
    tapped, held = started().run(1, A).run(5), started().run(6, A)
    assert held.game.hero.y < tapped.game.hero.y < started().game.hero.y


def test_a_coin_is_taken_once_and_wins_time():
    player = started().run(30)
    player.game.hero.place(9 * 16 + 8, 3 * 16 + 8)
    player.run(5)
    assert (player.game.coins, player.game.ticks) == (1, player.ticks - 1 - 15)


def test_a_beetle_is_beaten_only_from_above():
    player = started()
    hero, beetle = player.game.hero, player.game.beetles.actors[0]
    beetle.place(hero.x + 6, hero.y)
    assert "hurt" in player.run(1).events and beetle.alive
    beetle.place(hero.x + 32, hero.y)
    hero.place(beetle.x, beetle.y - 20)
    assert "stomp" in player.run(8).events and not beetle.alive


def test_a_pit_leads_back_to_the_last_lamp():
    player = started()
    player.game.hero.place(31 * 16 + 8, 88)
    player.run(1).game.hero.place(37 * 16, 88)
    assert player.run(20).game.hero.x == 31 * 16 + 8


def test_the_bot_wins_and_its_time_is_saved():
    player = Player(Game)
    assert player.play(bot.play) == "won"
    assert Player(Game, save=player.saved).game.best == player.game.ticks


def test_the_title_gives_way_to_the_level():
    console = headless(Path(__file__).parent)
    assert "Start" in console.text()
    assert "Start" not in console.press(A).run(30, RIGHT).text()
