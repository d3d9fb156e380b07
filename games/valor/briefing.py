"""The scene that opens a battle, or resumes one."""

from __future__ import annotations

from lantern.core.menu import BACK, WAITING
from lantern.core.rules import PLAYING

from . import orders, story  # noqa: F401 (a battle's rules are compiled now, and its view next)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .rules import Game


def enter(game: Game) -> None:
    stage = game.battle.stage if game.battle else 0
    game.outcome = PLAYING
    game.backdrop = "battle%d" % stage
    game.play(game.music)
    heading = "Battle %d of 6" % stage if stage else "Skirmish"
    story.tell(game, "briefing", heading, game.backdrop)


def step(game: Game, pad: Pad) -> None:
    turned = game.tale.step(pad, game) if game.tale else WAITING
    if turned == BACK:
        game.go("title")
    elif turned != WAITING:
        game.go("orders")
