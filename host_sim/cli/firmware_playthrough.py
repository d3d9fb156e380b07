"""One run of `lantern play --firmware`.

Bots and recorders need the game's rules in CPython, so the simulator runs those, and the
firmware's checksums are held against what it found.
"""

from argparse import Namespace
from pathlib import Path

from host_sim.cli.playthrough import HEADLESS_FRAMES, Playthrough, open_game
from host_sim.deploy.contents import as_deployed
from host_sim.device import lending
from host_sim.emulator.console import Console
from host_sim.emulator.firmware import Firmware
from host_sim.errors import UserError
from host_sim.probe.bots import Pilot
from host_sim.probe.recording import Recorder, Recording
from host_sim.probe.simulator import Simulator
from host_sim.screen.gif import Gif
from host_sim.screen.shown import STALL_NS


class FirmwarePlaythrough:
    """It has what `lantern play` uses of a Playthrough."""

    def __init__(self, options: Namespace, image: Path) -> None:
        for flag in ("saves", "usb", "watch"):
            if getattr(options, flag):
                raise UserError(f"--{flag} is for the simulator: it does not go with --firmware")
        self._options = options
        self._layout, self.game, tape = open_game(options)
        self.given = tape  # the recording to replay
        for name in () if self._layout.has_lantern() else lending.libraries():
            self._layout.lend(name, replace_compiled=False)
        firmware = Firmware(image)
        self.bot_failed = False
        if options.bot:
            tape = self._rehearse()
        self._tape = tape
        self._seed = tape.seed if tape else options.seed or 0
        nvm = bytes(tape.flash().nvm) if tape else b""
        self.sim = console = Console(firmware, as_deployed(self._layout), nvm, echo=True)
        self.gif = Gif() if options.gif else None
        limits = [options.frames] if options.frames else []
        if tape and (options.replay or options.headless):
            limits.append(len(tape.buttons))
        console.stops_at = min(limits, default=HEADLESS_FRAMES if options.headless else None)
        if self.game:
            buttons = bytes(tape.buttons) if tape else b""
            console.launch(self._layout.cards().index(self.game), self._seed, buttons)
        self._last_frame = (console.frames, console.elapsed_ns)
        self._failed_ms: float | None = None

    def _rehearse(self) -> Recording | None:
        quiet = Namespace(**vars(self._options) | {"headless": True, "gif": None})
        rehearsal = Playthrough(quiet, echo=False)
        while rehearsal.advance():
            pass
        self.bot_failed = rehearsal.bot_failed
        tape = rehearsal.tape()
        if not tape:
            raise UserError(f"the bot plays in the simulator, where the game {rehearsal.failure()}")
        return tape

    def steered(self) -> bool:
        """Whether a bot or a replay is at the buttons."""
        return bool(self._tape and self.sim.in_game and self.sim.ticks < len(self._tape.buttons))

    def warning(self) -> str:
        """There is never one, as the emulator shares no saves."""
        return ""

    def finish(self, as_quit: bool) -> bool:
        """The emulator keeps no saves, so none can fail."""
        return True

    def has_picture(self) -> bool:
        """Whether there is anything to keep. CircuitPython's own terminal counts."""
        return self.sim.started_ms is not None

    def advance(self) -> bool:
        """Run to the next frame, and return whether the run goes on."""
        if self.sim.errors or not self.sim.reached_stop():
            self.sim.resume()
        if self.gif and self.sim.frames:
            self.gif.add(self.sim)
        return not self._over()

    def _over(self) -> bool:
        console, headless = self.sim, self._options.headless
        if console.errors:
            # Headless, go on just long enough for the crash screen to be the last frame.
            self._failed_ms = self._failed_ms or console.ms
            shown = console.in_launcher or console.ms > self._failed_ms + 3000
            return headless and (shown or not console.running)
        if self._tape and console.differs_from(self._tape) is not None:
            return True
        if console.frames != self._last_frame[0]:
            self._last_frame = (console.frames, console.elapsed_ns)
        if headless and console.elapsed_ns - self._last_frame[1] > STALL_NS:
            return True
        if self._tape and not (self._tape.compared or console.in_game):
            return True
        return console.reached_stop()

    def tape(self) -> Recording | None:
        """Return a recording of the game that was played, if one was."""
        console = self.sim
        if not console.game_name:
            return None
        start = self._tape or Recording(console.game_name, self._seed)
        sim = Simulator(self._layout, seed=start.seed, flash=start.flash())
        recorder = Recorder()
        sim.watchers += (Pilot(lambda game: iter(console.played)), recorder)
        sim.start(console.game_name)
        while sim.ticks < len(console.played) and not sim.errors and sim.step() and sim.in_game:
            pass
        tape = recorder.finish()
        if tape and console.differs_from(tape) is not None:
            raise UserError(
                "the simulator played these buttons differently, so nothing was recorded"
            )
        return tape

    def failure(self) -> str:
        console = self.sim
        if console.errors:
            return "stopped by " + console.errors[0].splitlines()[-1]
        tick = console.differs_from(self._tape) if self._tape else None
        if tick is not None:
            other = "recording" if self._options.replay else "simulator"
            return f"the firmware differs from the {other} by tick {tick}"
        return ""

    def replayed(self) -> int | None:
        """Return for how many ticks a replay matched, if it did."""
        return self.sim.ticks if self._options.replay and not self.failure() else None

    def outcome(self) -> str:
        return self.sim.outcome
