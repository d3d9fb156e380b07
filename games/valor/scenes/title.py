"""The title's menu."""

from lantern.core.menu import Menu
from lantern.core.pad import Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..rules import Game

_ENTRIES = ("New game", "Continue", "Music", "Quit")


class Title(Scene):
    game: Game
    heading = b""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.outcome = PLAYING
        game.play_music(game.music)
        self.menu = Menu(_ENTRIES, _ENTRIES.index("Continue") if game.battle else 0)
        self.resume()

    def resume(self) -> None:
        self.game.log.say(b"Three heroes hold three lanes")

    def step(self, pad: Pad) -> None:
        game, battle = self.game, self.game.battle
        choice = self.menu.step(pad, game)
        if choice < 0:
            return
        entry = _ENTRIES[choice]
        if entry == "Continue" and not battle:
            game.allows(b"There is no saved battle yet")
            return
        game.emit("select")
        if entry == "New game":
            game.push("mode")
        elif entry == "Music":
            game.next_tune()
        elif entry == "Quit":
            game.wants_quit = True
        elif battle:
            game.go("result" if battle.result else "briefing", battle)

    def snapshot(self) -> object:
        return self.menu.index
