"""Start a game: the console, the game's code, its save and its view."""

from __future__ import annotations

import gc
import os
import sys

from lantern import hw
from lantern.core import load, toml, unload
from lantern.core.rng import Random
from lantern.core.words import encode
from lantern.gfx import stage
from lantern.hw.profile import Profile
from lantern.shell import modules, setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules
    from lantern.shell.console import View


class Boot:
    """Makes the `console` for the game in the folder of that name. Two more steps follow."""

    def __init__(self, name: str) -> None:
        self._folder, self._package = "/games/%s/" % name, "games." + name
        manifest = toml.read(self._folder + "game.toml")  # the launcher has checked it in full
        rate = manifest.get("rate", 30)
        if type(rate) is not int or rate not in (30, 60):
            raise ValueError(self._folder + "game.toml: rate must be 30 or 60")
        self._profile = Profile()
        console, saves = setup.make_console(name, rate, self._profile)
        console.title = str(manifest.get("title", "Lantern"))[:24]
        console.controls = b"\n".join([encode(str(line)) for line in manifest.get("controls", ())])
        console.strip.set(b"START menu", False)
        self.console, stage.folder = console, self._folder
        self._save = saves.archive.get(name.encode())
        self._has_scenes = False

    def open_game(self) -> Rules:
        """Make the rules, and give them their save. One that they cannot take is left as it is."""
        console, (version, data) = self.console, self._save
        if "scenes" not in os.listdir(self._folder[:-1]):
            setup.start_sound(console, self._profile, self._folder)  # its view may fill the heap
        make_game: type[Rules] = load(self._package + ".rules").Game
        load(self._package + ".view")
        scenes = sys.modules.get("lantern.core.scenes")
        self._has_scenes = scenes is not None and issubclass(make_game, scenes.SceneRules)
        before = modules.present()
        seed = int.from_bytes(os.urandom(3), "little") | (os.urandom(1)[0] & 63) << 24
        game = make_game(Random(seed), self._folder)
        if hw.saves_too_new or version > game.SAVE_VERSION:
            console.save_problem = "is from a newer version"
        elif version < 0:
            console.save_problem = "is damaged"
        elif version:
            try:
                game.load(data, version)
            except (ValueError, TypeError, LookupError) as error:
                print("The save could not be read:", error)
                console.save_problem = "could not be read"
                del game  # it may be half loaded, and there is no room for two
                game = make_game(Random(seed), self._folder)
        if self._has_scenes:
            modules.unload_all(modules.since(before))
        else:
            unload(self._package + ".data")  # superseded
        return game

    def show(self, game: Rules) -> View:
        """Make the view and draw it. A game of scenes does not make its title wait for a tune."""
        console = self.console
        if self._has_scenes:
            from lantern.shell.director import Director

            view: View = Director(console, game)  # type: ignore[arg-type]
        else:
            gc.collect()
            view = load(self._package + ".view").View(game)
        view.draw()
        console.game = game
        if not console.speaker.effects:
            console.present()
            setup.start_sound(console, self._profile, self._folder)
        return view
