"""The scene of a battle's free screens: the market, the team, a monster's sheet and the rules."""

from __future__ import annotations

from lantern.core.menu import BACK, WAITING
from lantern.core.pad import A, B

from . import cards, commands, market, story
from .actions import LOOK, MARKET, TEAM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .rules import Game


def enter(game: Game) -> None:
    battle = game.battle
    assert battle
    monster = battle.monster_at(game.cursor)
    game.backdrop = "sheet"
    if game.action == MARKET:
        game.backdrop = "shop"
        market.show(game, 0)
    elif game.action == TEAM:
        game.ask("team", "Team", [hero.name for hero in battle.heroes], battle.turn)
        cards.show_hero(game, battle.hero)
    elif game.action == LOOK and monster:
        game.ask("look", "", ())
        cards.show_monster(game, monster)
    else:
        game.backdrop = "lesson"
        story.tell(game, "help", "How to play", "welcome")


def step(game: Game, pad: Pad) -> None:
    screen, battle = game.screen, game.battle
    if not (battle and pad.repeated):
        return
    choice = (game.tale or game.menu).step(pad, game)
    if screen == "help":
        if choice != WAITING:
            game.show_board()
    elif screen == "look":
        if pad.pressed & (A | B):
            game.show_board()
            commands.aim(game, battle)
    elif screen == "team":
        if choice != WAITING:
            game.show_board()
            commands.open_actions(game, battle)
        elif pad.repeated & 3:
            cards.show_hero(game, battle.heroes[game.menu.index])
    elif screen == "market" and choice == BACK:
        game.show_board()
    else:
        market.step(game, battle.hero, choice)
