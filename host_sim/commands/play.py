"""`lantern play`."""

import json
import sys
from argparse import Namespace

import platformdirs

from host_sim import bots, recording
from host_sim.commands import check_writable, open_drive
from host_sim.device.flash import Flash
from host_sim.errors import UserError
from host_sim.simulator import Simulator
from host_sim.window import Window
from lantern.core.rules import PLAYING

HEADLESS_FRAMES = 600  # when nothing else says where to stop

_STALL_NS = 30 * 10**9


class Run:
    """A simulator set up from the options, and the rule for when it is done."""

    def __init__(self, options: Namespace) -> None:
        self._headless = options.headless
        self._frames: int | None = options.frames
        tape = _read_tape(options)
        layout, self.game = open_drive(options.drive, options.game or (tape.game if tape else None))
        if tape and self.game != tape.game:
            raise UserError(f"{options.replay} is a recording of '{tape.game}', not '{self.game}'")
        folder = options.saves
        if folder is None and not options.headless:
            folder = platformdirs.user_data_path("lantern", appauthor=False)
        self.sim = sim = Simulator(
            layout,
            options.board,
            seed=tape.seed if tape else options.seed or 0,
            usb=options.usb,
            flash=tape.flash() if tape else Flash(folder),
            metered=not options.headless,  # for the window's overlay
            device_speed=options.device_speed,
            sound=not options.headless,
            echo=True,
        )
        sim.prices_refresh = options.device_speed
        sim.rolls_seeds = not (options.headless or tape or options.seed is not None)
        self.recorder = recording.Recorder()
        if options.record:
            sim.watchers.append(self.recorder)
        self.replay = recording.Replay(tape) if tape else None
        self.pilot: bots.Pilot | None = None
        if self.replay:
            sim.watchers.insert(0, self.replay)
        elif options.bot:
            if self.game is None:
                raise UserError("--bot needs a game: " + ", ".join(layout.games()))
            bot = bots.load_bot(layout, self.game)
            self.pilot = bots.Pilot(bot.play)
            sim.watchers.append(self.pilot)
            if options.headless:
                self._frames = self._frames or bots.frame_cap(bot)
        elif options.headless:
            self._frames = self._frames or HEADLESS_FRAMES
        self._failed_at: int | None = None
        self._last_frame = (0, 0)  # its number, and when it came
        sim.start(self.game)

    def steered(self) -> bool:
        """Whether a bot or a replay is at the buttons."""
        return bool(self.replay or (self.pilot and self.sim.in_game and not self.pilot.finished))

    def done(self) -> bool:
        sim = self.sim
        if self._frames and sim.frames >= self._frames:
            return True
        if sim.errors:
            if self._failed_at is None:
                self._failed_at = sim.refreshes
            # Headless, go on just long enough for the crash screen to be the last frame.
            return self._headless and (not sim.running or sim.refreshes > self._failed_at + 1)
        if self.replay and sim.game is not None and self.replay.over(sim):
            return True
        if not self._headless:
            return False
        if sim.frames != self._last_frame[0]:
            self._last_frame = (sim.frames, sim.elapsed_ns)
        if not sim.running or sim.elapsed_ns - self._last_frame[1] > _STALL_NS:
            return True
        if self.pilot and sim.game is not None:
            return self.pilot.finished or not sim.in_game or sim.game.outcome != PLAYING
        return False


def _read_tape(options: Namespace) -> recording.Recording | None:
    if options.replay is None:
        return None
    if options.bot or options.seed is not None:
        raise UserError("--replay brings its own buttons and seed: leave out --bot and --seed")
    return recording.read(options.replay)


def run(options: Namespace) -> int:
    check_writable(options.screenshot)
    check_writable(options.record)
    session = Run(options)
    sim = session.sim
    try:
        if options.headless:
            while not session.done():
                sim.resume()
        else:
            with Window(sim) as window:
                while not session.done() and window.frame(keyboard=not session.steered()):
                    pass
    finally:  # Ctrl-C must not lose a recording
        _write_files(options, session)
    status = 1 if sim.errors else 0
    if session.replay and sim.game is not None:
        session.replay.check(sim)
        if session.replay.differs_at is None:
            print(f"The replay matches the recording for {sim.ticks} ticks.")
        else:
            tick = session.replay.differs_at
            print(f"lantern: the replay first differs at tick {tick}", file=sys.stderr)
            status = 1
    outcome = PLAYING if sim.game is None else sim.game.outcome
    if options.json:
        crc = sim.state_crc()
        result = {"game": sim.game_name or session.game, "frames": sim.frames, "outcome": outcome}
        print(json.dumps(result | {"state_crc": None if crc is None else f"{crc:08x}"}))
    elif options.headless:
        state = "stopped by an error" if sim.errors else outcome
        print(f"{sim.game_name or session.game or 'code.py'}: {state} after {sim.frames} frames")
    return status


def _write_files(options: Namespace, session: Run) -> None:
    try:
        if options.screenshot:
            session.sim.screenshot(options.screenshot)
        if options.record:
            tape = session.recorder.finish()
            if tape:
                tape.write(options.record)
            else:
                print("lantern: no game was played, so nothing was recorded", file=sys.stderr)
    except OSError as error:
        raise UserError(f"cannot write {error.filename}: {error.strerror}") from None
