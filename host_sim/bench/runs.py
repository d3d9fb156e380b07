"""The runs that a game's bot.py asks for."""

from dataclasses import dataclass

from host_sim.bench.frames import Progress, trace_game
from host_sim.bench.trace import Trace
from host_sim.device.layout import Layout
from host_sim.probe import bots
from host_sim.probe.recording import Recording


@dataclass
class Run:
    game: str
    label: str
    play: bots.Play
    frames: int
    save: tuple[int, bytes] = (0, b"")  # its version and data

    def trace(
        self,
        layout: Layout,
        board: str = "pygamer",
        seed: int = 0,
        frames: int | None = None,
        progress: Progress = lambda words: None,
        metered: bool = True,
    ) -> Trace:
        start = Recording(self.game, seed, *self.save)
        frames = frames or self.frames
        return trace_game(layout, board, start, self.play, frames, progress, metered)


def runs_of(layout: Layout, game: str) -> list[Run]:
    """`BENCH` maps each run's name to a play function, or to that and a function for its save.

    The second returns the version and the data. A game with no bot gets random buttons.
    """
    if bots.bot_file(layout, game) is None:
        return [Run(game, f"{game} (random buttons)", lambda _: bots.monkey(0), 3000)]
    bot = bots.load_bot(layout, game)
    runs = []
    for name, entry in getattr(bot, "BENCH", {"": bot.play}).items():
        play, save = (entry[0], entry[1]()) if isinstance(entry, tuple) else (entry, (0, b""))
        runs.append(
            Run(game, f"{game} ({name})" if name else game, play, bots.frame_cap(bot), save)
        )
    return runs
