"""One run of `lantern play`: a simulator set up from the options, and when it is over."""

import os
import shlex
import subprocess
import sys
from argparse import Namespace

import platformdirs

from host_sim.cli import DEFAULT_BOARD, USER_FOLDER
from host_sim.cli.options import open_drive, warn_of_stale_imports
from host_sim.cli.watch import Watch
from host_sim.device.flash import Flash
from host_sim.device.layout import Layout
from host_sim.errors import LACKS, UserError
from host_sim.probe import bots, recording
from host_sim.probe.simulator import Simulator
from host_sim.saves.folder import user_folder
from host_sim.saves.sharing import Sharing
from host_sim.screen.gif import Gif
from host_sim.screen.shown import STALL_NS
from lantern.core.rules import PLAYING

HEADLESS_FRAMES = 600  # when nothing else says where to stop


class Playthrough:
    def __init__(self, options: Namespace, echo: bool = True) -> None:
        self._options = options
        layout, self.game, tape = open_game(options)
        self.given = tape  # the recording to replay
        if options.watch and (options.headless or tape):
            raise UserError("--watch is for playing in a window: leave out --headless and --replay")
        folder = options.saves
        guest = not layout.has_lantern()  # which would write its own nvm over the player's saves
        if folder is USER_FOLDER or not (folder or options.headless or options.bot or guest):
            folder = user_folder()
        self.sim = sim = Simulator(
            layout,
            options.board,
            seed=tape.seed if tape else options.seed or 0,
            usb=options.usb,
            flash=tape.flash() if tape else Flash(folder),
            metered=not options.headless,  # for the window's overlay
            device_speed=options.device_speed,
            paced=guest,
            sound=not options.headless,
            echo=echo,
        )
        sim.want_costs(False)
        self._sharing = Sharing(sim)
        sim.rolls_seeds = not (options.headless or tape or options.seed is not None)
        self.recorder = recording.Recorder()  # always, in case of a crash
        self.replay = recording.Replay(tape) if tape else None
        self.gif = Gif() if options.gif else None
        self._watch = Watch(layout) if options.watch else None
        self._pilot: bots.Pilot | None = None
        self.bot_failed = False
        self._frames: int | None = options.frames
        self._start(self.game)
        if options.headless and not tape:
            self._frames = self._frames or HEADLESS_FRAMES

    def _start(self, game: str | None) -> None:
        sim = self.sim
        if game:
            warn_of_stale_imports(sim.layout, game)
        if self._options.bot and game:
            bot = bots.load_bot(sim.layout, game)
            self._pilot = bots.Pilot(bots.guarded(bot, self._report_bot))
            if self._options.headless:
                self._frames = self._frames or bots.frame_cap(bot)
        sim.watchers[:] = filter(None, (self.replay, self._pilot, self.recorder))
        sim.start(game)
        sim.errors.clear()
        self.bot_failed = False
        self._errors_seen = self._failed_at = 0
        self._last_frame = (sim.frames, sim.elapsed_ns)

    def _report_bot(self, message: str) -> None:
        self.bot_failed = True
        print(f"lantern: {message}", file=sys.stderr)

    def steered(self) -> bool:
        """Whether a bot or a replay is at the buttons."""
        return bool(self.replay or (self._pilot and self.sim.in_game and not self._pilot.finished))

    def warning(self) -> str:
        """Return what the window must say about another that has the same game open."""
        return self._sharing.warning

    def finish(self, as_quit: bool) -> bool:
        """Switch off. With `as_quit`, first save as Quit does, and return False if that fails."""
        sim, game = self.sim, self.sim.game_name
        saves = as_quit and sim.flash.folder and not sim.flash.private
        saved = not saves or sim.quit_game()
        if not saved:
            print(f"lantern: {game} could not be saved: its last save stands", file=sys.stderr)
        sim.switch_off()
        self._sharing.close()
        return saved

    def has_picture(self) -> bool:
        """Whether there is anything to keep."""
        return bool(self.sim.refreshes or self.sim.frames)

    def advance(self) -> bool:
        """Run to the next frame, and return whether the run goes on."""
        sim = self.sim
        if self._watch and self._watch.changed():
            bots.forget_bots()
            try:
                self._start(self.game or (sim.game_name if sim.in_game or sim.errors else None))
            except UserError as error:
                print(f"lantern: {error}", file=sys.stderr)
        self._sharing.look()
        playing = sim.in_game
        sim.resume()
        if self.gif and sim.frames:
            self.gif.add(sim)
        if len(sim.errors) > self._errors_seen:
            self._errors_seen = len(sim.errors)
            self._failed_at = self._failed_at or sim.refreshes
            if playing and not (self.replay or self._options.record):
                self._keep_crash()
        return not self._over()

    def _over(self) -> bool:
        sim, headless = self.sim, self._options.headless
        if sim.preparing and not sim.errors:
            return False
        if self._frames and sim.frames >= self._frames:
            return True
        if sim.frames != self._last_frame[0]:
            self._last_frame = (sim.frames, sim.elapsed_ns)
        stopped = not sim.running or sim.elapsed_ns - self._last_frame[1] > STALL_NS
        if sim.errors:
            # Headless, go on just long enough for the crash screen to be the last frame.
            return headless and (stopped or sim.refreshes > self._failed_at + 1)
        if self.replay and sim.game is not None and self.replay.over(sim):
            return True
        if not headless:
            return False
        if stopped:
            return True
        if self._pilot and sim.game is not None:
            return self._pilot.finished or not sim.in_game or sim.game.outcome != PLAYING
        return False

    def tape(self) -> recording.Recording | None:
        """Return a recording of the game that was played, if one was."""
        return self.recorder.finish()

    def failure(self) -> str:
        sim, replay = self.sim, self.replay
        if replay and sim.game is not None and self.replayed() is None:
            return f"the replay first differs at tick {replay.differs_at}"
        if not sim.errors:
            return ""
        error = sim.errors[0].splitlines()[-1]
        return error[error.index(LACKS) :] if LACKS in error else f"stopped by {error}"

    def replayed(self) -> int | None:
        """Return for how many ticks a replay matched, if it did."""
        if not self.replay or self.sim.game is None:
            return None
        self.replay.check(self.sim)
        return self.sim.ticks if self.replay.differs_at is None else None

    def outcome(self) -> str:
        return PLAYING if self.sim.game is None else str(self.sim.game.outcome)

    def _keep_crash(self) -> None:
        tape = self.tape()
        assert tape is not None
        path = platformdirs.user_log_path("lantern", appauthor=False) / f"crash-{tape.game}.txt"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            tape.write(path)
        except OSError as error:
            print(f"lantern: cannot write {path}: {error.strerror}", file=sys.stderr)
            return
        options = self._options
        # The player may have left the game that was asked for, and started another.
        words = ["lantern", "play", options.game if tape.game == self.game else tape.game]
        words += ["--drive", str(options.drive)] if options.drive else []
        words += ["--board", options.board] if options.board != DEFAULT_BOARD else []
        words += ["--usb"] if options.usb else []
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        print("To see this crash again:", join([*words, "--replay", str(path)]), file=sys.stderr)


def open_game(options: Namespace) -> tuple[Layout, str | None, recording.Recording | None]:
    """Return the drive, the game and the recording that the options name."""
    tape = _read_tape(options)
    layout, game = open_drive(options.drive, options.game or (tape.game if tape else None))
    if tape and game != tape.game:
        raise UserError(f"{options.replay} is a recording of '{tape.game}', not '{game}'")
    if tape:
        tape.compared &= tape.revision == recording.revision_of(layout, tape.game)
    if options.bot and game is None:
        raise UserError("--bot needs a game: " + ", ".join(layout.games()))
    return layout, game, tape


def _read_tape(options: Namespace) -> recording.Recording | None:
    if options.replay is None:
        return None
    if options.bot or options.seed is not None:
        raise UserError("--replay brings its own buttons and seed: leave out --bot and --seed")
    return recording.read(options.replay)
