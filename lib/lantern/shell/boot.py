"""Start a game: the console, the game's code, its save and its view.

These are functions, not methods: a stale word on the stack that pointed to the Boot would
otherwise keep them all in memory.
"""

from __future__ import annotations

import gc
import os
import sys

from displayio import Bitmap
from micropython import const

from lantern import hw
from lantern.core import load, toml, unload
from lantern.core.rng import Random
from lantern.core.words import encode
from lantern.gfx import stage
from lantern.hw.profile import Profile
from lantern.shell import modules, setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lantern.core.rules import Rules
    from lantern.shell.console import Console, View

_IS_SOURCE = __file__.endswith(".py")
_ROOM_FOR_LARGE = const(160 * 1024)  # the heap that its source takes, with sound
_FOR_SAVES = ("lantern.core.fields", "lantern.core.record")


class Boot:
    """What each step hands to the next."""

    console: Console
    profile: Profile
    controls: list[str]
    files: list[str]  # in the game's folder
    save: tuple[int, bytes]  # its version and data
    held: list[int]  # the keys of its medals
    make_view: Callable[[Rules], View]
    has_scenes = has_started = False


def begin(name: str) -> Boot:
    """Make the console for the game in the folder of that `name`."""
    boot, folder = Boot(), "/games/%s/" % name
    manifest = toml.read(folder + "game.toml")  # the launcher has checked it in full
    rate = manifest.get("rate", 30)
    if type(rate) is not int or rate not in (30, 60):
        raise ValueError(folder + "game.toml: rate must be 30 or 60")
    boot.profile = Profile()
    large = manifest.get("large", False)
    is_cramped = large and _IS_SOURCE and gc.mem_free() + gc.mem_alloc() < _ROOM_FOR_LARGE  # type: ignore[attr-defined]
    console, saves = setup.make_console(name, rate, boot.profile, manifest, is_cramped)
    if large and stage.scroll_offsets and not _IS_SOURCE:
        stage.column = Bitmap(8, 88 + 17, 65536)  # for a World of the usual height
    console.title = str(manifest.get("title", "Lantern"))[:24]
    boot.controls = manifest.get("controls", [])
    console.strip.set(b"START menu", False)
    boot.console, stage.folder = console, folder
    boot.files, boot.save = os.listdir(folder[:-1]), saves.archive.get(name.encode())
    if "medals.toml" in boot.files and not console.is_cramped:
        from lantern.shell.awards import Awards

        console.awards, boot.held = Awards(), saves.archive.card(name.encode())[0]
    return boot


def open_game(boot: Boot) -> Rules:
    """Make the rules, and give them their save. One that they cannot take is left as it is."""
    console, (version, data) = boot.console, boot.save
    package = "games." + console.name
    if "scenes" not in boot.files:
        _start_sound(boot)  # now, because its rules and its view may fill the heap
    make_game: type[Rules] = load(package + ".rules").Game
    boot.make_view = getattr(load(package + ".view"), "View", _no_view)
    scenes = sys.modules.get("lantern.core.scenes")
    boot.has_scenes = scenes is not None and issubclass(make_game, scenes.SceneRules)
    before = modules.present()
    if version and console.is_cramped:  # now, before its tables have cut up the free heap
        load(_FOR_SAVES[1])
    seed = int.from_bytes(os.urandom(3), "little") | (os.urandom(1)[0] & 63) << 24
    game = make_game(Random(seed), stage.folder)
    if hw.saves_too_new or version > game.SAVE_VERSION:
        console.save_problem = "is from a newer version"
    elif version < 0:
        console.save_problem = "is damaged"
    elif version:
        if boot.has_scenes:  # the code that read its tables makes way for that of its save
            modules.unload_all([name for name in modules.since(before) if name not in _FOR_SAVES])
        try:
            game.load(data, version)
        except (ValueError, TypeError, LookupError) as error:
            print("The save could not be read:", error)
            console.save_problem = "could not be read"
            if game.lacking:
                console.save_problem = "needs `%s`, which the tables lack" % game.lacking[-1]
            del game  # it may be half loaded, and there is no room for two
            game = make_game(Random(seed), stage.folder)
    if boot.has_scenes:
        modules.unload_all(modules.since(before))
    else:
        unload(package + ".data")  # superseded
        _start_sound(boot)
    return game


def show_scenes(boot: Boot, game: Rules) -> View:
    """Draw the first scene, and then start the sound: a title does not wait for its tune."""
    from lantern.shell.director import Director

    console = boot.console
    view = Director(console, game)  # type: ignore[arg-type]
    if _IS_SOURCE:
        from lantern.shell.spare_views import room_maker

        console.spare_views = room_maker(view)
    view.draw()
    console.game = game
    console.present()
    if _IS_SOURCE and not console.is_cramped:
        console.make_room(20, 44)  # the board has to read sounds.toml
    _start_sound(boot)
    return view


def _start_sound(boot: Boot) -> None:
    """Make the controls' page and read the medals too: the first picture needs none of them."""
    if boot.has_started:
        return
    boot.has_started = True
    setup.start_sound(boot.console, boot.profile, stage.folder)
    boot.console.controls = b"\n".join([encode(str(line)) for line in boot.controls])
    if awards := boot.console.awards:
        with modules.Passing():
            from lantern.core import medals

            for name, title, _ in medals.read(stage.folder + "medals.toml"):
                is_held = medals.key_of(name) in boot.held
                awards.notices[name] = b"" if is_held else b" \6 Medal: " + title


def _no_view(game: Rules) -> View:
    raise ValueError(game.folder + "view.py has no class View")
