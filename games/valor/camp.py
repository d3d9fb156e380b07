"""The scene after a battle: its result, what comes next, and the campaign's ending."""

from __future__ import annotations

from lantern.core.menu import WAITING
from lantern.core.rules import LOST, WON

from . import muster, story
from .battle import VICTORY
from .units import Hero

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .rules import Game

_RESULTS = (
    b"Nexus taken in round #!",
    b"Your nexus fell in round #",
    b"All three fell in round #",
    b"You conceded in round #",
)


def enter(game: Game) -> None:
    battle = game.battle
    assert battle
    won = battle.result == VICTORY
    game.tune = game.backdrop = WON if won else LOST
    if not (won and battle.stage):  # a campaign is won at its ending
        game.outcome = game.tune
    first = "March on" if won and battle.stage else "Play again" if won else "Try again"
    game.ask("result", "", (first, "Title screen"))
    game.log.say(_RESULTS[battle.result - 1], battle.round)


def step(game: Game, pad: Pad) -> None:
    battle = game.battle
    choice = (game.tale or game.menu).step(pad, game)
    if choice == WAITING or not battle:
        return
    game.emit("select")
    stage = battle.stage + (battle.result == VICTORY and battle.stage > 0)
    if game.tale and choice:
        enter(game)
    elif game.tale or choice:
        game.go("title")
    elif stage > 6:
        game.backdrop = "ending"
        game.outcome = WON
        game.play(game.music)
        story.tell(game, "ending", "Dawn", "ending")
    else:
        heroes = battle.heroes if stage else _afresh(game, battle.heroes)
        muster.begin(game, heroes, stage, battle.difficulty)


def _afresh(game: Game, heroes: list[Hero]) -> list[Hero]:
    roster = game.roster()
    return [Hero(row) for hero in heroes for row in roster if row[0] == hero.name]
