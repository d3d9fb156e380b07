"""Start a game: the console, the game's code, its save and its view."""

from __future__ import annotations

import gc
import os
import sys

from lantern import hw
from lantern.core import load, toml, unload
from lantern.core.rng import Random
from lantern.core.words import encode
from lantern.hw.profile import Profile
from lantern.shell import modules, setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules
    from lantern.shell.console import Console
    from lantern.shell.loop import View


def start_game(name: str) -> tuple[Console, View]:
    """Return the console, whose `game` is the one in the folder of that name, and its view."""
    folder, package = "/games/%s/" % name, "games." + name
    manifest = toml.read(folder + "game.toml")  # the launcher has checked it in full
    rate = manifest.get("rate", 30)
    if type(rate) is not int or rate not in (30, 60):
        raise ValueError(folder + "game.toml: rate must be 30 or 60")
    profile = Profile()
    console, saves = setup.make_console(name, rate, profile)
    console.title = str(manifest.get("title", "Lantern"))[:24]
    console.controls = b"\n".join([encode(str(line)) for line in manifest.get("controls", ())])
    console.strip.set(b"START menu", False)
    save = saves.archive.get(name.encode())
    if "scenes" not in os.listdir(folder[:-1]):
        setup.start_sound(console, profile, folder)  # now: its one view may fill the heap
    make_game, views = load(package + ".rules").Game, load(package + ".view")
    scenes = sys.modules.get("lantern.core.scenes")
    if scenes and issubclass(make_game, scenes.SceneRules):
        from lantern.shell.director import Director

        with modules.Passing():
            game = _open_game(console, make_game, folder, *save)
        view: View = Director(console, game)  # type: ignore[arg-type]
        view.draw()
    else:
        game = _open_game(console, make_game, folder, *save)
        unload(package + ".data")  # superseded
        gc.collect()
        view = views.View(game)
    console.game = game
    if not console.speaker.effects:
        console.present()  # the title need not wait for its tune
        setup.start_sound(console, profile, folder)
    return console, view


def _open_game(
    console: Console, make_game: type[Rules], folder: str, version: int, data: bytes
) -> Rules:
    """Make the rules, and give them their save. One that they cannot take is left as it is."""
    seed = int.from_bytes(os.urandom(3), "little") | (os.urandom(1)[0] & 63) << 24
    game = make_game(Random(seed), folder)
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
            game = make_game(Random(seed), folder)
    return game
