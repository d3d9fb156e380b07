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


class Loop:
    """Runs rules and their view. A board calls `frame` in a `while`, and a web page on a timer."""

    def __init__(self, console: Console, main: Rules, view: View) -> None:
        self.console = console
        self.game = self.rules = main  # `rules` and `view` are the pause menu's while it is open
        self.view = self._view = view
        self.before: tuple[str, ...] = ()  # the modules that were there before the pause menu's
        self.shown = False  # whether the player has a picture to answer

    def frame(self) -> bool:
        """Run the ticks that are due, and show the result. False once the rules want to quit.

        A game then leaves for the launcher.
        """
        console, main = self.console, self.game
        rules = self.rules
        over = ""  # the scene of the pause menu that is to open
        if not self.shown and rules is console.game:
            over = "unreadable" if console.save_problem else "lacking" if main.lacking else ""
        while self.shown:
            pad = console.tick()
            if pad.pressed & START and rules is console.game:
                over = "menu"
                break
            rules.step(pad)
            # A transition restarts the clock, so it leaves no ticks to catch up on.
            if rules.wants_save or rules.wants_quit or stage.in_transition:
                break
            if not console.clock.late():
                break
        self.shown = True
        speaker, awards = console.speaker, console.awards
        must_store = False  # new settings, or a medal
        while True:
            if over:
                stage.transition()
                is_enough = stage.scroller is not None and not stage.popups  # with what it gives up
                if console.make_room(20, 44) and not is_enough:
                    _borrow(self._view, False)
                self.before = modules.present()
                rules, self.view = _pause(console, over)
                self.rules, over = rules, ""
            self.view.draw()
            if rules.tune != speaker.tune:
                speaker.play_tune(rules.tune)
            events = rules.events
            for slot in range(8):
                if not events[slot]:
                    break
                speaker.play_effect(events[slot])
                events[slot] = ""
            if not rules.wants_quit:
                break
            rules.wants_quit = False
            if rules is not main:
                entry = rules.entry  # type: ignore[attr-defined]
                self.rules = rules = main
                self.view = self._view
                modules.unload_all(modules.since(self.before))
                self.before = ()
                must_store = console.settings.changed and not console.is_cramped
                if entry:
                    main.pause_choice(entry)
            elif main is not console.game:
                return False
            elif _save(console, main, self._view, True):
                console.leave()
            else:
                over = "unsaved"
        if awards and rules is not console.game:  # it is paused, and the power switch may be next
            must_store = awards.unsaved
        elif awards and awards.step(main, console.strip, speaker):
            must_store = True
        console.present()
        if main.wants_save or must_store:  # after the picture, so that the press is answered first
            _save(console, main, self._view, False)
        return True


def _borrow(view: View, is_last: bool) -> None:
    """Take the memory of a Director's top view, or for the last save that of all its views."""
    if hasattr(view, "layers"):
        from lantern.shell.spare_views import lend

        lend(view, is_last)  # type: ignore[arg-type]


def _pause(console: Console, scene: str) -> tuple[Rules, View]:
    from lantern.shell.director import Director
    from lantern.shell.pause import Pause, find

    pause = Pause(console, scene)
    return pause, Director(console, pause, find)


def _save(console: Console, game: Rules, view: View, is_last: bool) -> bool:
    """Store the medals, the settings and, if it is due, the game. Each step's code then goes."""
    is_due = (game.wants_save or is_last) and not console.save_problem
    game.wants_save = False
    if console.awards:
        console.awards.unsaved = False  # or a failure would come again in every frame
    stage.transition()
    for is_again in (False, True):  # the second time, in the gaps that the top view leaves
        try:
            was_short = console.make_room(20, 44)
            if is_last or is_again or (was_short and len(getattr(view, "layers", ())) > 1):
                _borrow(view, is_last)
            with modules.Passing():
                from lantern.core import pack  # noqa: F401 - both steps need it

                with modules.Passing():
                    data = game.save() if is_due else None
                if was_short or console.spare_views:
                    gc.collect()
                from lantern.shell.saving import store

                return store(console, console.name.encode(), game.SAVE_VERSION, data)
        except MemoryError:
            pass
    console.strip.notice(b"Not saved: out of memory")
    return False
