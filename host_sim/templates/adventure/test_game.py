from pathlib import Path

from host_sim.testing import Player, headless
from lantern.core.pad import RIGHT, UP, A

from . import bot
from .rules import Game


def below(player, name):
    """Put the hero just under an object of the room, and walk up to it."""
    room = player.game.scene
    place = room.level.find(name)
    room.hero.place(place.x, place.y + 14)
    return player.run(6, UP)


def test_the_gate_stays_shut_without_the_key():
    player = below(Player(Game).press(A), "gate").press(A, A).run(30, UP)
    assert player.game.room == player.game.rooms.find("island")


def test_a_bush_gives_one_berry_and_the_save_remembers():
    player = below(Player(Game).press(A), "bush1").press(A, A)
    again = below(Player(Game, save=player.saved).press(A), "bush1").press(A, A)
    assert again.game.bag.count(again.game.items.find("berry")) == 1


def test_a_door_leads_to_its_room():
    game = below(Player(Game).press(A), "cottage").game
    assert game.rooms.name_of(game.room) == "cottage"


def test_the_bot_lights_the_lamp():
    assert Player(Game).play(bot.play, 5000) == "won"


def test_the_keeper_says_what_is_wrong():
    console = headless(Path(__file__).parent).press(A).run(10).run(6, UP).run(20, RIGHT)
    assert "The lamp is dry" in console.press(A).text()
