"""The scene of the board: the battle's beats, and the buttons of a hero's turn."""

from __future__ import annotations

from lantern.core.menu import BACK, WAITING
from lantern.core.pad import A, B

from . import actions, commands, rounds, shelf
from .battle import HOME
from .units import NOTHING, SPELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .battle import Battle
    from .rules import Game


def enter(game: Game) -> None:
    game.show_board()


def step(game: Game, pad: Pad) -> None:
    screen, battle = game.screen, game.battle
    assert battle
    if screen in ("board", "wave"):
        _step_board(game, battle, pad)
    elif screen == "aim":
        _step_aim(game, battle, pad)
    elif pad.repeated:
        _step_menu(game, battle, game.menu.step(pad, game))


def _step_board(game: Game, battle: Battle, pad: Pad) -> None:
    if battle.timer:
        battle.timer = 0 if pad.pressed else battle.timer - 1  # any button hurries a beat
    elif game.screen == "wave":
        game.backdrop = game.screen = "board"
    elif battle.result:
        game.go("camp")
    elif not battle.awaiting:
        rounds.advance(battle)
        if battle.awaiting and battle.hero.ground == HOME and battle.hero.bag.count(NOTHING) == 8:
            game.log.say(b"Arm #: \a, then Market", battle.hero.name)
    elif pad.pressed & A:
        game.emit("select")
        commands.open_actions(game, battle)
    elif pad.pressed & 15:
        cell = battle.hero.cell + _direction(pad.pressed)
        if game.allows(actions.cell_objection(battle, actions.MOVE, cell)):
            actions.perform(battle, actions.MOVE, cell, NOTHING)


def _step_menu(game: Game, battle: Battle, choice: int) -> None:
    screen = game.screen
    if screen == "concede":
        if choice == 1:
            battle.result = 4
        if choice != WAITING:
            game.ask("board", "", ())
    elif screen == "actions":
        if choice == BACK:
            game.ask("board", "", ())
        elif choice != WAITING:
            commands.choose(game, battle)
        else:
            commands.explain(game, battle)
    elif choice == BACK or (choice >= 0 and game.action == actions.BAG):  # a list of the bag
        commands.open_actions(game, battle)
    elif choice == WAITING:
        shelf.describe(game, battle.hero)
    elif game.allows(actions.good_objection(battle.hero, game.good)):
        if game.action == SPELL:
            game.emit("select")
            commands.aim(game, battle)
        else:
            commands.commit(game, battle)


def _step_aim(game: Game, battle: Battle, pad: Pad) -> None:
    if pad.pressed & B:
        game.emit("back")
        commands.open_actions(game, battle)
    elif pad.pressed & A:
        if game.action == actions.LOOK:
            game.emit("select")
            game.go("indoors")
        else:
            commands.commit(game, battle)
    elif pad.repeated & 15:
        game.emit("move")
        game.cursor = actions.seek(battle, game.action, game.cursor, _direction(pad.repeated))
        commands.forecast(game, battle)


def _direction(buttons: int) -> int:
    return actions.STEPS[0 if buttons & 1 else 1 if buttons & 2 else 2 if buttons & 4 else 3]
