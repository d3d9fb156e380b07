"""The runs that a game's bot.py asks for."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from host_sim.bench.frames import Progress, trace_game
from host_sim.bench.trace import Trace
from host_sim.device.layout import Layout
from host_sim.errors import UserError
from host_sim.probe import bots, crashes
from host_sim.probe.recording import Recording


@dataclass
class Run:
    game: str
    label: str
    play: bots.Play
    frames: int
    save: tuple[int, bytes] = (0, b"")  # its version and data
    bot: ModuleType | None = None

    def guarded(self, report: Callable[[str], None]) -> bots.Play:
        """Return `play`, so that it reports a bot's mistake and stops."""
        return bots.guarded(self.bot, report, self.play) if self.bot else self.play

    def trace(
        self,
        layout: Layout,
        board: str = "pygamer",
        seed: int = 0,
        frames: int | None = None,
        progress: Progress = lambda words: None,
        metered: bool = True,
        picture: str | None = None,
        paints: bool = True,
    ) -> Trace:
        start = Recording(self.game, seed, *self.save)
        frames = frames or self.frames
        mistakes: list[str] = []
        play = self.guarded(mistakes.append)
        trace = trace_game(
            layout, board, start, play, frames, progress, metered, picture=picture, paints=paints
        )
        trace.error = mistakes[0] if mistakes else crashes.own_frames_first(trace.error, layout)
        return trace


def runs_of(layout: Layout, game: str, seed: int = 0) -> list[Run]:
    """`BENCH` maps each run's name to a play function, or to that and a function for its save.

    The second returns the version and the data. A game with no bot gets random buttons,
    from the `seed`.
    """
    if bots.bot_file(layout, game) is None:
        return [Run(game, f"{game} (random buttons)", lambda _: bots.monkey(seed), 3000)]
    bot = bots.load_bot(layout, game)
    runs = []
    for name, entry in getattr(bot, "BENCH", {"": bot.play}).items():
        try:
            play, save = (entry[0], entry[1]()) if isinstance(entry, tuple) else (entry, (0, b""))
        except Exception as error:
            where = bots.failure(error, Path(str(bot.__file__)))
            raise UserError(f"the bot failed in {where}") from None
        label = f"{game} ({name})" if name else game
        runs.append(Run(game, label, play, bots.frame_cap(bot), save, bot))
    return runs
