"""Load a game, and run its frame loop."""

from __future__ import annotations

import gc
import os

from lantern.core import unload
from lantern.core.pad import START
from lantern.core.rng import Random
from lantern.gfx import stage
from lantern.shell import pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules
    from lantern.shell.console import Console


class Session:
    def __init__(self, console: Console) -> None:
        """Import the game and read its save."""
        self._console = console
        # Compiling takes the most memory of all, so it comes before any data or art.
        package = "games." + console.name
        make_game = __import__(package + ".rules", None, None, ["Game"]).Game
        self._make_view = __import__(package + ".view", None, None, ["View"]).View
        seed = int.from_bytes(os.urandom(3), "little") | (os.urandom(1)[0] & 63) << 24
        folder = "/games/%s/" % console.name
        game = make_game(Random(seed), folder)
        self._problem = ""  # what is wrong with the save, which is then never written over
        version, data = console.saves.archive.get(console.name.encode())
        if console.saves.too_new or version > game.SAVE_VERSION:
            self._problem = "is from a newer version"
        elif version < 0:
            self._problem = "is damaged"
        elif version:
            try:
                game.load(data, version)
            except (ValueError, TypeError, LookupError) as error:
                print("The save could not be read:", error)
                self._problem = "could not be read"
                game = None  # it may be half loaded, and there is no room for two
                game = make_game(Random(seed), folder)
        self._game: Rules = game
        unload(package + ".data")
        unload("lantern.core.toml")

    def run(self) -> None:
        console, game = self._console, self._game
        speaker, clock, events = console.speaker, console.clock, game.events
        console.game = game
        console.strip.set(b"START menu", False)
        if self._problem:
            pause.message(
                console,
                b"Save",
                "This game's save %s. It is left as it is, and nothing new is saved. "
                "You can erase it in the launcher's Settings." % self._problem,
            )
        gc.collect()
        view = self._make_view(game)
        while True:
            view.draw()
            if game.tune != speaker.tune:
                speaker.play_tune(game.tune)
            for slot in range(8):
                if not events[slot]:
                    break
                speaker.play_effect(events[slot])
                events[slot] = ""
            if game.wants_quit:
                self._quit()
            if game.wants_save:
                self._save()
            console.present()
            while True:
                pad = console.tick()
                if pad.pressed & START:
                    game.wants_quit = pause.run(console, game)
                    break
                game.step(pad)
                if game.wants_save or game.wants_quit or not clock.late():
                    break

    def _save(self) -> bool:
        console, game = self._console, self._game
        game.wants_save = False
        stage.transition()
        if self._problem:
            return console.saves.too_new or console.save()
        try:
            return console.save(console.name.encode(), game.SAVE_VERSION, game.save())
        except MemoryError:
            console.strip.notice(b"Not saved: out of memory")
            return False

    def _quit(self) -> None:
        self._game.wants_quit = False
        if self._save() or pause.message(
            self._console,
            b"Not saved",
            "The game could not be saved. Quit anyway?",
            b"\a Quit  \b Play on",
        ):
            self._console.leave()
