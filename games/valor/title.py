"""The scene before a battle: the title, the kind of game, the welcome, and picking a party."""

from __future__ import annotations

from lantern.core.menu import BACK, WAITING
from lantern.core.rules import PLAYING

from .units import Hero

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .rules import Game
    from .units import Row

_LANES = [b"\1", b"\3", b"\2"]  # beside each pick: left, middle, right
_roster: list[Row] = []


def enter(game: Game) -> None:
    _roster[:] = game.roster()
    _ask_title(game)


def _ask_title(game: Game) -> None:
    game.backdrop = "title"
    game.outcome = PLAYING
    game.ask("title", "", ("New game", "Continue", "Music", "Quit"), 1 if game.battle else 0)
    game.play(game.music)
    game.log.say(b"Three heroes hold three lanes")


def step(game: Game, pad: Pad) -> None:
    screen = game.screen
    choice = (game.tale if screen == "welcome" and game.tale else game.menu).step(pad, game)
    if screen == "pick":
        if choice >= 0 and game.menu.notes[choice]:
            game.allows(b"Pick three different heroes")
        elif choice != WAITING or pad.repeated & 3:
            _pick(game, choice)
    elif choice == BACK:
        if screen == "welcome":
            _ask_difficulty(game)
        elif screen == "difficulty":
            _ask_mode(game)
        elif screen == "mode":
            _ask_title(game)
    elif choice == 1 and screen == "title" and not game.battle:
        game.allows(b"There is no saved battle yet")
    elif choice != WAITING:
        game.emit("select")
        _choose(game, screen, choice)


def _choose(game: Game, screen: str, choice: int) -> None:
    if screen == "mode":
        game.stage = choice
        _ask_difficulty(game)
    elif screen == "difficulty":
        game.difficulty = choice
        _welcome(game)
    elif screen == "welcome":
        game.backdrop = "sheet"
        game.ask("pick", "Pick 3", [row[0] for row in _roster])
        _pick(game, WAITING)
    elif choice == 0:
        _ask_mode(game)
    elif choice == 1:
        game.go("camp" if game.battle and game.battle.result else "briefing")
    elif choice == 2:
        game.play(game.music + 1)
    else:
        game.wants_quit = True


def _ask_mode(game: Game) -> None:
    game.ask("mode", "", ("Skirmish", "Campaign"), game.stage)
    game.log.say(b"This replaces the saved battle" if game.battle else b"One battle, or six?")


def _ask_difficulty(game: Game) -> None:
    game.backdrop = "title"
    game.ask("difficulty", "", ("Easy", "Normal", "Hard"), 1)
    game.log.say(b"How strong are the monsters?")


def _welcome(game: Game) -> None:
    game.backdrop = "lesson"
    game.module("story").tell(game, "welcome", "Welcome", "welcome")


def _pick(game: Game, choice: int) -> None:
    menu = game.menu
    party = [menu.notes.index(lane) for lane in _LANES if lane in menu.notes]
    if choice == BACK:
        if not party:
            _welcome(game)
            return
        menu.index = party[-1]
        menu.note(menu.index, b"")
    elif choice >= 0:
        game.emit("equip")
        menu.note(choice, _LANES[len(party)])
        party.append(choice)
        if len(party) == 3:
            heroes = [Hero(_roster[place]) for place in party]
            game.module("muster").begin(game, heroes, game.stage, game.difficulty)
            return
        while menu.index in party:
            menu.index = (menu.index + 1) % len(menu.items)
    game.module("cards").show_hero(game, Hero(_roster[menu.index]))
