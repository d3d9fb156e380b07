"""Plays Still Standing by the buttons. bots/styles.py has the decisions."""

from host_sim.testing import Player

from .bots.styles import fruit_and_sleep, never_craft, play
from .bots.tour import tour
from .rules import Game

__all__ = ["fruit_and_sleep", "never_craft", "play"]

FRAME_CAP = 80_000


def late_save() -> tuple[int, bytes]:
    """Return the save of day 7, which has foul weather, a full backpack and rivals gone home."""
    for seed in range(20):
        player = Player(Game, seed)
        for held in play(player.game):
            run = player.run(1, held).game.run
            if run and run.day == 7:
                return Game.SAVE_VERSION, player.game.save()
    raise RuntimeError("no run lasted to day 7")


BENCH = {"full run": play, "every screen": tour, "saved run": (play, late_save)}
