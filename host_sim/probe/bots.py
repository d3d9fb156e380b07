"""Load a game's bot.py, and let it press the simulator's buttons."""

import importlib
import operator
import random
import sys
import traceback
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from host_sim.device.layout import Layout
from host_sim.errors import NO_MOVES, UserError
from host_sim.probe.simulator import Simulator, Watcher
from lantern.core.pad import START

Play = Callable[[Any], Iterator[int]]

DEFAULT_FRAME_CAP = 20_000


def bot_file(layout: Layout, game: str) -> Path | None:
    """Find a game's bot. A deployed drive has none, so that of the game's source then serves."""
    path, here = f"/games/{game}/bot.py", Path(game, "bot.py")
    return layout.find(path) or Layout().find(path) or (here.resolve() if here.is_file() else None)


def load_bot(layout: Layout, game: str) -> ModuleType:
    file = bot_file(layout, game)
    if file is None:
        raise UserError(f"the game '{game}' has no bot.py")
    # The bot imports its rules relatively, so it needs a package, which its path names.
    package = f"_lantern_game_{zlib.crc32(bytes(file.resolve())):08x}"
    if package not in sys.modules:
        sys.modules[package] = ModuleType(package)
        sys.modules[package].__path__ = [str(file.parent)]
    writes, sys.dont_write_bytecode = sys.dont_write_bytecode, True  # it may be on a real drive
    try:
        bot = importlib.import_module(package + ".bot")
    except Exception as error:
        raise UserError(f"cannot load the bot: {failure(error, file)}") from None
    finally:
        sys.dont_write_bytecode = writes
    if not callable(getattr(bot, "play", None)):
        raise UserError(f"{file} has no function play(game)")
    if not isinstance(getattr(bot, "FRAME_CAP", 0), int | float):
        raise UserError(f"{file}: FRAME_CAP must be a number")
    return bot


def failure(error: Exception, bot: Path) -> str:
    """Return the deepest place of an error in the folder of a `bot`'s file, and the error."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(bot.parent)]
    where = f"{own[-1].filename} line {own[-1].lineno}" if own else bot
    return f"{where}: {type(error).__name__}: {error}"


def guarded(bot: ModuleType, report: Callable[[str], None], run: Play | None = None) -> Play:
    """Return the bot's `play`, or another `run` of its, so that it reports a mistake and stops.

    Otherwise that would crash the firmware.
    """

    def play(game: Any) -> Iterator[int]:
        try:
            moves: Iterator[int] | None = (run or bot.play)(game)
            if moves is None:
                raise TypeError(NO_MOVES)
            for held in moves:
                if not (hasattr(held, "__index__") and 0 <= held <= 255):
                    raise ValueError(f"play(game) must yield buttons, not {held!r}")
                yield operator.index(held)
        except Exception as error:
            report(f"the bot failed in {failure(error, Path(str(bot.__file__)))}")

    return play


def forget_bots() -> None:
    """Make the next `load_bot` read the files again."""
    for name in [name for name in sys.modules if name.startswith("_lantern_game_")]:
        del sys.modules[name]


def frame_cap(bot: ModuleType) -> int:
    return int(getattr(bot, "FRAME_CAP", DEFAULT_FRAME_CAP))


def monkey(seed: int) -> Iterator[int]:
    """Press buttons at random for ever, though never START."""
    rng = random.Random(seed)
    while True:
        held = 1 << rng.randrange(8) | (1 << rng.randrange(8) if rng.random() < 0.2 else 0)
        yield from [held & ~START] * rng.choice((1, 1, 1, 2, 5, 25))
        yield from [0] * rng.choice((0, 1, 1, 3))


class Pilot(Watcher):
    """`play(game)` is a generator that yields the buttons to hold, once a tick."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._moves: Iterator[int] = iter(())
        self.finished = False

    def game_started(self, sim: Simulator) -> None:
        self._moves = self._play(sim.game)
        self.finished = False

    def before_tick(self, sim: Simulator) -> None:
        if not self.finished:
            held = next(self._moves, None)
            self.finished = held is None
            sim.set_buttons(held or 0)
