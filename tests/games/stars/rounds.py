"""Ways to begin a round, and to set a scene in it."""

from functools import partial

from games.stars import bot
from games.stars.model.boat import BASKET_Y
from games.stars.rules import NIGHTS, Game
from host_sim.testing import Player
from lantern.core.pad import RIGHT, A


def begin(mode, seed=0):
    return Player(Game, seed).press(*[RIGHT] * ((mode - NIGHTS) % 4), A, A)


def night(number, seed=0):
    """The nights count from 1, and 11 is the finale."""
    return Player(Game, seed, bot.save_after(number - 1)[1]).press(A, A)


def calm(player):
    """Empty the sky, and let nothing more fall by itself."""
    sky = player.scene.sky
    sky.direct = lambda pad: None
    for thing in sky.things:
        thing.alive = False
    return player


def drop(player, *kinds, offset=0, pose=-1):
    """Let these land, so far from the middle of the basket."""
    sky = player.scene.sky
    for kind in kinds:
        assert sky.spawn(kind, sky.boat.x + offset, BASKET_Y - 12, 0, 200, pose)
    return player.run(30)


def in_air(player, kind):
    return [thing for thing in player.scene.sky.of_kind[kind] if thing.alive]


def unhurt(player, ticks, held=0):
    """Yield after each of so many ticks, in which no wreckage can touch the boat."""
    for tick in range(ticks):
        player.scene.sky.boat.grace = 9
        player.run(1, held)
        yield tick


def play_round(player, rower=bot.row):
    """Let a rower play the round that has begun, and return its sky."""
    sky = player.scene.sky
    moves = rower(sky)
    while player.scene.name == "play":
        player.run(1, next(moves))
    return sky


def play_through(rower, seed, mode=NIGHTS):
    player = Player(Game, seed)
    player.play(partial(bot.play, mode=mode, rower=rower), bot.FRAME_CAP)
    return player
