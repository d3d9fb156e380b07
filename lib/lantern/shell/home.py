"""What `code.py` runs: the launcher, or the reason why it cannot start."""

import board
import supervisor

from lantern import shell


def run() -> None:
    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
    supervisor.runtime.autoreload = True
    # A game that fails ends its VM, and the supervisor starts this one with the traceback.
    failure = supervisor.get_previous_traceback() or ""
    if "code.py" in failure:  # another program's, from before Lantern was installed
        failure = ""
    try:
        if "KeyboardInterrupt" not in failure:
            console = shell.start("", _prepare)
            from lantern.shell.launcher import Launcher

            Launcher(console, failure).run()
    except KeyboardInterrupt:
        pass
    except Exception as error:
        shell.set_backlight(1)  # first, in case the crash screen itself is what is broken
        from lantern.shell import crash

        crash.halt(shell.running, error)
    shell.set_backlight(1)
    print("Lantern stopped.")


def _prepare() -> None:
    try:  # the largest file of all, compiled while the heap is emptiest
        import adafruit_display_text.label  # noqa: F401
    except ImportError:
        pass
    from lantern.hw import diagnose

    diagnose.check()
