"""`lantern play`."""

import contextlib
import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from host_sim.cli.options import check_writable, firmware_path
from host_sim.cli.playthrough import Playthrough
from host_sim.errors import UserError
from host_sim.window import Window

if TYPE_CHECKING:
    from host_sim.cli.firmware_playthrough import FirmwarePlaythrough

AnyPlaythrough: TypeAlias = "Playthrough | FirmwarePlaythrough"


def _begin(options: Namespace) -> AnyPlaythrough:
    if image := firmware_path(options):
        from host_sim.cli.firmware_playthrough import (
            FirmwarePlaythrough,  # which needs its packages
        )

        return FirmwarePlaythrough(options, image)
    return Playthrough(options)


def run(options: Namespace) -> int:
    for path in (options.screenshot, options.record, options.gif):
        check_writable(path)
    playthrough = _begin(options)
    with _stop_signals() as stops:
        try:
            status = _play(options, playthrough, stops)
        finally:  # last, as the results are those of the run before it was left
            saved = playthrough.finish(as_quit=bool(stops) or not options.headless)
    return 128 + stops[0] if stops else status or int(not saved)


@contextlib.contextmanager
def _stop_signals() -> Iterator[list[int]]:
    """Collect Ctrl-C and its like, so that a run ends between frames. A second acts at once."""
    stops: list[int] = []

    def note(number: int, frame: object) -> None:
        stops.append(number)
        signal.signal(number, before[number])

    names = [name for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {n: signal.getsignal(n) for n in (getattr(signal, name) for name in names)}
    for number, handler in before.items():
        if handler != signal.SIG_IGN:  # as under nohup
            signal.signal(number, note)
    try:
        yield stops
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _play(options: Namespace, playthrough: AnyPlaythrough, stops: list[int]) -> int:
    try:
        if options.headless:
            while not stops and playthrough.advance():
                pass
        else:
            with Window(playthrough.sim, playthrough.advance, playthrough.warning) as window:
                while not stops and window.frame(keyboard=not playthrough.steered()):
                    pass
    finally:  # nothing must lose a recording
        if playthrough.has_picture():
            _write_files(options, playthrough)
    if stops:
        return 0
    if playthrough.given and playthrough.given.buttons and not playthrough.given.marks:
        print("The recording is from a web page, and has no checksums: its buttons were played.")
    elif playthrough.given and not playthrough.given.compared:
        print(
            f"The recording is of revision {playthrough.given.revision} of the game, and this is "
            "another: its buttons were played, but its checksums were not compared."
        )
    elif (ticks := playthrough.replayed()) is not None:
        print(f"The replay matches the recording for {ticks} ticks.")
    failure = playthrough.failure()
    if failure:
        print(f"lantern: {failure}", file=sys.stderr)
    _summarise(options, playthrough)
    return 1 if failure or playthrough.bot_failed else 0


def _summarise(options: Namespace, playthrough: AnyPlaythrough) -> None:
    sim = playthrough.sim
    game = sim.game_name or playthrough.game
    outcome = playthrough.outcome()
    if sim.serial and not sim.serial.endswith("\n"):
        print()
    if options.json:
        crc = sim.state_crc()
        result = {"game": game, "frames": sim.frames, "outcome": outcome}
        print(json.dumps(result | {"state_crc": None if crc is None else f"{crc:08x}"}))
    elif options.headless and not sim.errors:
        print(f"{game}: {outcome} after {sim.frames} frames" if game else f"{sim.frames} frames")


def _write_files(options: Namespace, playthrough: AnyPlaythrough) -> None:
    try:
        if options.record:
            tape = playthrough.tape()
            if tape:
                tape.write(options.record)
            else:
                print("lantern: no game was played, so nothing was recorded", file=sys.stderr)
        if options.screenshot:
            playthrough.sim.screenshot(options.screenshot)
        if playthrough.gif and not playthrough.gif.write(options.gif):
            print("lantern: no frame was drawn, so there is no GIF", file=sys.stderr)
    except OSError as error:
        raise UserError(f"cannot write {error.filename}: {error.strerror}") from None
