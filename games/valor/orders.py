"""The scene of a battle: its briefing, its beats, and the buttons of a hero's turn."""

from __future__ import annotations

from lantern.core.menu import BACK, WAITING
from lantern.core.pad import A, B
from lantern.core.rules import PLAYING

from . import actions, cards, commands, market, rounds
from .battle import HOME
from .units import NOTHING, SPELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .battle import Battle
    from .rules import Game


def enter(game: Game) -> None:
    stage = game.battle.stage if game.battle else 0
    game.outcome = PLAYING
    game.backdrop = "battle%d" % stage
    game.play(game.music)
    heading = "Battle %d of 6" % stage if stage else "Skirmish"
    game.tell("briefing", heading.encode(), game.backdrop)


def step(game: Game, pad: Pad) -> None:
    screen, battle = game.screen, game.battle
    assert battle
    if screen == "board":
        _step_board(game, battle, pad)
    elif screen == "aim":
        _step_aim(game, battle, pad)
    elif game.tale and screen != "team":
        turned = game.tale.step(pad, game)
        if turned == BACK and screen == "briefing":
            game.go("title")
        elif turned != WAITING and screen == "look":
            commands.aim(game, battle)
        elif turned != WAITING:
            game.backdrop = ""
            game.ask("board", b"", ())
    elif pad.repeated:
        _step_menu(game, battle, game.menu.step(pad, game), pad.repeated & 3)


def _step_board(game: Game, battle: Battle, pad: Pad) -> None:
    if battle.timer:
        battle.timer = 0 if pad.pressed else battle.timer - 1  # any button hurries a beat
    elif battle.result:
        game.go("camp")
    elif not battle.awaiting:
        rounds.advance(battle)
        if battle.awaiting and battle.hero.ground == HOME and battle.hero.bag.count(NOTHING) == 8:
            game.log.say(b"Arm # first: \a, then Market", battle.hero.name)
    elif pad.pressed & A:
        game.emit("select")
        commands.open_actions(game, battle)
    elif pad.pressed & 15:
        cell = battle.hero.cell + _direction(pad.pressed)
        if game.allows(actions.cell_objection(battle, actions.MOVE, cell)):
            actions.perform(battle, actions.MOVE, cell, NOTHING)


def _step_menu(game: Game, battle: Battle, choice: int, moved: int) -> None:
    screen = game.screen
    if screen == "concede":
        if choice == 1:
            battle.result = 4
        if choice != WAITING:
            game.ask("board", b"", ())
    elif screen == "actions":
        if choice == BACK:
            game.ask("board", b"", ())
        elif choice != WAITING:
            commands.choose(game, battle)
        elif moved:
            commands.explain(game, battle)
    elif screen == "team":
        if choice != WAITING:
            commands.open_actions(game, battle)
        elif moved:
            cards.show_hero(game, battle.heroes[game.menu.index])
    elif market.step(game, battle.hero, choice):
        if choice == BACK:
            commands.open_actions(game, battle)
        elif game.action == SPELL:
            commands.aim(game, battle)
        else:
            commands.commit(game, battle)


def _step_aim(game: Game, battle: Battle, pad: Pad) -> None:
    if pad.pressed & B:
        game.emit("back")
        commands.open_actions(game, battle)
    elif pad.pressed & A:
        monster = battle.monster_at(game.cursor)
        if monster and game.action == actions.LOOK:
            game.emit("select")
            cards.show_monster(game, monster)
        else:
            commands.commit(game, battle)
    elif pad.repeated & 15:
        game.emit("move")
        game.cursor = actions.seek(battle, game.action, game.cursor, _direction(pad.repeated))
        commands.forecast(game, battle)


def _direction(buttons: int) -> int:
    return actions.STEPS[0 if buttons & 1 else 1 if buttons & 2 else 2 if buttons & 4 else 3]
