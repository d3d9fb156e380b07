"""The one loop. It runs a game and its pause menu, the launcher, and the crash screen."""

from __future__ import annotations

import gc

from lantern.core.pad import START
from lantern.gfx import stage
from lantern.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules
    from lantern.shell.console import Console, View


def run(console: Console, main: Rules, main_view: View) -> None:
    """Run rules and their view until they want to quit. A game then leaves for the launcher."""
    rules, view = main, main_view
    speaker, clock = console.speaker, console.clock
    before: tuple[str, ...] = ()  # the modules that were there before the pause menu's
    # The scene of the pause menu that is to open.
    over = "unreadable" if console.save_problem and main is console.game else ""
    while True:
        if over:
            stage.transition()
            before = modules.present()
            rules, view = _pause(console, over)
            over = ""
        view.draw()
        if rules.tune != speaker.tune:
            speaker.play_tune(rules.tune)
        events = rules.events
        for slot in range(8):
            if not events[slot]:
                break
            speaker.play_effect(events[slot])
            events[slot] = ""
        if rules.wants_quit:
            rules.wants_quit = False
            if rules is not main:
                entry = rules.entry  # type: ignore[attr-defined]
                rules, view = main, main_view
                modules.unload_all(modules.since(before))
                before = ()
                if entry:
                    main.pause_choice(entry)
            elif main is not console.game:
                return
            elif _save(console, main):
                console.leave()
            else:
                over = "unsaved"
            continue
        console.present()
        if rules.wants_save:  # after the picture, so that the press is answered first
            _save(console, rules)
        while True:
            pad = console.tick()
            if pad.pressed & START and rules is console.game:
                over = "menu"
                break
            rules.step(pad)
            # A transition restarts the clock, so it leaves no ticks to catch up on.
            if rules.wants_save or rules.wants_quit or stage.in_transition or not clock.late():
                break


def _pause(console: Console, scene: str) -> tuple[Rules, View]:
    if console.make_room:
        console.make_room()
    from lantern.shell.director import Director
    from lantern.shell.pause import Pause, find

    pause = Pause(console, scene)
    return pause, Director(console, pause, find)


def _save(console: Console, game: Rules) -> bool:
    """Store the game and the settings. The code for each step is in memory only for that step."""
    game.wants_save = False
    stage.transition()
    try:
        (console.make_room or gc.collect)()
        with modules.Passing():
            from lantern.core import pack  # noqa: F401 - both steps need it

            with modules.Passing():
                data = None if console.save_problem else game.save()
            gc.collect()
            from lantern.shell.saving import store

            return store(console, console.name.encode(), game.SAVE_VERSION, data)
    except MemoryError:
        console.strip.notice(b"Not saved: out of memory")
        return False
