"""The console around the games. A game's `main.py` calls `play`, in a fresh VM."""

import gc

import board
import supervisor

_claim: "list[int]" = []


def claim_heap() -> None:
    """Make CircuitPython take its heap now, in one piece, and keep it.

    Left alone it grows in six pieces, and hands the last one back whenever that is empty. It then
    collects over and over in what remains. A few KB are left for the drive's cache.
    """
    global _claim
    kilobytes = min(130, gc.mem_free() // 1024 - 4)  # type: ignore[attr-defined]
    while kilobytes > 64 and not _claim:
        try:
            _claim = [0, 0, 0, 0, 0, 0, 0, 0] * (32 * kilobytes)
        except MemoryError:
            kilobytes -= 8
    # It shrinks where it is, to two blocks: a piece with only one in use is taken for empty.
    _claim.clear()
    _claim.extend(range(8))


def play(main_file: str) -> None:
    """Run the game whose `main.py` is `main_file`. That file calls `play(__file__)`."""
    if hasattr(board, "DISPLAY"):
        board.DISPLAY.auto_refresh = False
    supervisor.runtime.autoreload = False
    claim_heap()
    from lantern import hw
    from lantern.core import rng, rules  # noqa: F401 - every game needs them, so they stay
    from lantern.gfx import stage
    from lantern.shell import console, loop, modules

    before = modules.present()
    try:
        from lantern.shell.boot import Boot

        passing = modules.since(before)
        boot = Boot(main_file.split("/")[-2])
        game = boot.open_game()
        running, make_view = boot.console, boot.view_class
        view = boot.show_scenes(game) if boot.has_scenes else None
        del boot, Boot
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
