"""Start a game: the console, the game's code, its save and its view."""

from __future__ import annotations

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
    """Makes the `console` for the game in the folder of that name."""

    def __init__(self, name: str) -> None:
        self._folder, self._package = "/games/%s/" % name, "games." + name
        manifest = toml.read(self._folder + "game.toml")  # the launcher has checked it in full
        rate = manifest.get("rate", 30)
        if type(rate) is not int or rate not in (30, 60):
            raise ValueError(self._folder + "game.toml: rate must be 30 or 60")
        self._profile = Profile()
        console, saves = setup.make_console(name, rate, self._profile, manifest)
        console.title = str(manifest.get("title", "Lantern"))[:24]
        console.controls = b"\n".join([encode(str(line)) for line in manifest.get("controls", ())])
        console.strip.set(b"START menu", False)
        self.console, stage.folder = console, self._folder
        self._save = saves.archive.get(name.encode())
        self.has_scenes = self._has_sound = False
        files = os.listdir(self._folder[:-1])
        self._is_one_screen = "scenes" not in files
        if "medals.toml" in files:
            from lantern.shell.awards import Awards

            console.awards = Awards(saves.archive.card(name.encode())[0])

    def open_game(self) -> Rules:
        """Make the rules, and give them their save. One that they cannot take is left as it is."""
        console, (version, data) = self.console, self._save
        if self._is_one_screen:
            self._start_sound()  # now, because its rules and its view may fill the heap
        make_game: type[Rules] = load(self._package + ".rules").Game
        self.view_class = getattr(load(self._package + ".view"), "View", _no_view)
        scenes = sys.modules.get("lantern.core.scenes")
        self.has_scenes = scenes is not None and issubclass(make_game, scenes.SceneRules)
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
                if game.lacking:
                    console.save_problem = "needs `%s`, which the tables lack" % game.lacking[-1]
                del game  # it may be half loaded, and there is no room for two
                game = make_game(Random(seed), self._folder)
        if self.has_scenes:
            modules.unload_all(modules.since(before))
        else:
            unload(self._package + ".data")  # superseded
            self._start_sound()
        return game

    def show_scenes(self, game: Rules) -> View:
        """Draw the first scene, and then start the sound: a title does not wait for its tune."""
        from lantern.shell.director import Director

        view = Director(self.console, game)  # type: ignore[arg-type]
        if __file__.endswith(".py"):
            from lantern.shell.spare_views import room_maker

            self.console.spare_views = room_maker(view)
        view.draw()
        self.console.game = game
        self.console.present()
        self._start_sound()
        return view

    def _start_sound(self) -> None:
        if not self._has_sound:
            setup.start_sound(self.console, self._profile, self._folder)
            if self.console.awards:
                self.console.awards.read(self._folder)
        self._has_sound = True


def _no_view(game: Rules) -> View:
    raise ValueError(game.folder + "view.py has no class View")
