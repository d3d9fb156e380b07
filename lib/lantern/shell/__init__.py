"""The console around the games. A game's `main.py` calls `play`, in a fresh VM."""

import gc

import board
import supervisor


def play(main_file: str) -> None:
    """Run the game whose `main.py` is `main_file`. That file calls `play(__file__)`."""
    if hasattr(board, "DISPLAY"):
        board.DISPLAY.auto_refresh = False
    supervisor.runtime.autoreload = False
    from lantern.shell import takeover

    _heap = takeover.take_over()
    from lantern import hw
    from lantern.core import rng, rules  # noqa: F401 - every game needs them, so they stay
    from lantern.gfx import stage
    from lantern.shell import console, loop, modules

    before = modules.present()
    try:
        from lantern.shell import boot

        passing = modules.since(before) + [takeover.__name__]
        start = boot.begin(main_file.split("/")[-2])
        game = boot.open_game(start)
        running, make_view = start.console, start.make_view
        view = boot.show_scenes(start, game) if start.has_scenes else None
        modules.empty(start)
        del start, boot, takeover
        modules.unload_all(passing)
        if view is None:  # a game of one screen, whose view may need the room
            gc.collect()
            view = make_view(game)
        del make_view, passing  # which would keep the code that started the game
        running.game = game
        frames = loop.Loop(running, game, view)
        while frames.frame():
            pass
    except (Exception, KeyboardInterrupt) as error:
        supervisor.runtime.autoreload = True
        console.set_backlight(1)
        failed = console.running()
        if not (failed and hw.holds_drive and isinstance(error, Exception)):
            raise
        # Ending this VM would close the save file, so the crash screen is shown from here.
        game = view = frames = failed.game = None  # type: ignore[assignment]
        stage.show()
        modules.unload_all(modules.since(before))
        from lantern.shell import crash

        crash.halt(failed, error)
