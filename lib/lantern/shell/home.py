"""What `code.py` runs: the launcher, or the reason why it cannot start."""

import board
import supervisor


def run(first_game: str = "") -> None:
    """`first_game` is the folder whose card comes first, and so the one a new console shows."""
    if hasattr(board, "DISPLAY"):
        board.DISPLAY.auto_refresh = False
    supervisor.runtime.autoreload = True
    from lantern.shell import takeover

    _heap = takeover.take_over()
    from lantern.shell import console, loop

    # A game that fails ends its VM, and the supervisor starts this one with the traceback.
    failure = supervisor.get_previous_traceback() or ""
    if "code.py" in failure:  # another program's, from before Lantern was installed
        failure = ""
    try:
        if "KeyboardInterrupt" not in failure:
            from lantern.shell.launcher.rules import start_launcher

            frames = loop.Loop(*start_launcher(failure, first_game))
            while frames.frame():
                pass
    except KeyboardInterrupt:
        pass
    except Exception as error:
        console.set_backlight(1)  # first, in case the crash screen itself is what is broken
        from lantern.shell import crash

        crash.halt(console.running(), error)
    console.set_backlight(1)
    print("Lantern stopped.")
