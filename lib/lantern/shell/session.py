"""A game's frame loop."""

from __future__ import annotations

import gc

from lantern import hw
from lantern.core import unload
from lantern.core.pad import START
from lantern.gfx import stage
from lantern.shell import pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.rules import Rules
    from lantern.shell.console import Console


def run(console: Console, make_view: Any) -> None:
    game: Any = console.game
    speaker, clock, events = console.speaker, console.clock, game.events
    _unload_saves(console, game)
    gc.collect()
    view = make_view(game)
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
            game.wants_quit = False
            if _save(console, game) or pause.message(
                console,
                b"Not saved",
                "The game could not be saved. Quit anyway?",
                b"\a Quit  \b Play on",
            ):
                console.leave()
        if game.wants_save:
            _save(console, game)
        console.present()
        while True:
            pad = console.tick()
            if pad.pressed & START:
                game.wants_quit = pause.run(console, game)
                break
            game.step(pad)
            # A transition restarts the clock, so it leaves no ticks to catch up on.
            if game.wants_save or game.wants_quit or stage.in_transition or not clock.late():
                break


def _save(console: Console, game: Rules) -> bool:
    game.wants_save = False
    stage.transition()
    try:
        if not console.keeps_save:
            return hw.saves_too_new or console.save()
        return console.save(console.name.encode(), game.SAVE_VERSION, game.save())
    except MemoryError:
        console.strip.notice(b"Not saved: out of memory")
        return False
    finally:
        _unload_saves(console, game)


def _unload_saves(console: Console, game: Rules) -> None:
    if game.LEAN:  # `Console.save` compiles them again
        console.saves = None
        for name in ("hw.saves", "core.archive", "core.pack"):
            unload("lantern." + name)
