"""`lantern play`."""

import json
import sys
from argparse import Namespace

from host_sim.commands import check_writable
from host_sim.device.interpreter import LACKS
from host_sim.errors import UserError
from host_sim.playthrough import Playthrough
from host_sim.window import Window
from lantern.core.rules import PLAYING


def run(options: Namespace) -> int:
    for path in (options.screenshot, options.record, options.gif):
        check_writable(path)
    playthrough = Playthrough(options)
    try:
        if options.headless:
            while playthrough.advance():
                pass
        else:
            with Window(playthrough.sim, playthrough.advance) as window:
                while window.frame(keyboard=not playthrough.steered()):
                    pass
    finally:  # Ctrl-C must not lose a recording
        if playthrough.sim.refreshes:
            _write_files(options, playthrough)
    failure = _failure(playthrough)
    if failure:
        print(f"lantern: {failure}", file=sys.stderr)
    _summarise(options, playthrough)
    return 1 if failure or playthrough.bot_failed else 0


def _failure(playthrough: Playthrough) -> str:
    sim, replay = playthrough.sim, playthrough.replay
    if replay and sim.game is not None:
        replay.check(sim)
        if replay.differs_at is not None:
            return f"the replay first differs at tick {replay.differs_at}"
        print(f"The replay matches the recording for {sim.ticks} ticks.")
    if not sim.errors:
        return ""
    error = sim.errors[0].splitlines()[-1]
    return error[error.index(LACKS) :] if LACKS in error else f"stopped by {error}"


def _summarise(options: Namespace, playthrough: Playthrough) -> None:
    sim = playthrough.sim
    game = sim.game_name or playthrough.game
    outcome = PLAYING if sim.game is None else sim.game.outcome
    if sim.serial and not sim.serial.endswith("\n"):
        print()
    if options.json:
        crc = sim.state_crc()
        result = {"game": game, "frames": sim.frames, "outcome": outcome}
        print(json.dumps(result | {"state_crc": None if crc is None else f"{crc:08x}"}))
    elif options.headless and not sim.errors:
        print(f"{game}: {outcome} after {sim.frames} frames" if game else f"{sim.frames} frames")


def _write_files(options: Namespace, playthrough: Playthrough) -> None:
    try:
        if options.record:
            tape = playthrough.recorder.finish()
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
