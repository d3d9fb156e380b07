"""Two helpers for testing a game: `Player` for its rules alone, `headless` for all of it."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lantern.core.pad import Pad
from lantern.core.rng import Random
from lantern.core.rules import PLAYING, Rules
from lantern.core.toml import load

if TYPE_CHECKING:
    from host_sim.simulator import Simulator


class Player:
    """Feeds buttons to a game's rules, with no simulator. `events` lists all that it emitted."""

    def __init__(self, rules: type[Rules], seed: int = 0, save: bytes = b"") -> None:
        folder = Path(str(sys.modules[rules.__module__].__file__)).parent
        self.game: Any = rules(Random(seed), f"{folder}/")
        if save:
            self.game.load(save, rules.SAVE_VERSION)
        self.pad = Pad(load(str(folder / "game.toml")).get("rate", 30))
        self.events: list[str] = []
        self.ticks = 0
        self.saved = save  # what the console would have stored by now

    def run(self, ticks: int, held: int = 0) -> "Player":
        """Hold exactly these buttons for a number of ticks."""
        game = self.game
        for _ in range(ticks):
            self.pad.update(held)
            game.step(self.pad)
            self.ticks += 1
            if game.events[0]:
                self.events += filter(None, game.events)
                game.events[:] = [""] * len(game.events)
            if game.wants_save:
                self.saved, game.wants_save = game.save(), False
        return self

    def press(self, *buttons: int) -> "Player":
        """Tap each in turn: one tick down and one tick up."""
        for button in buttons:
            self.run(1, button).run(1)
        return self

    def play(self, bot: Callable[[Any], Iterator[int]], ticks: int = 100_000) -> str:
        """Let a bot play until the outcome, its own end or `ticks`. Return the outcome."""
        for _, held in zip(range(ticks), bot(self.game), strict=False):
            if self.run(1, held).game.outcome != PLAYING:
                break
        return str(self.game.outcome)


def tap(*buttons: int) -> Iterator[int]:
    """For a bot: yield each button for one tick, and nothing for the next."""
    for button in buttons:
        yield button
        yield 0


def headless(game: str | Path | None = None, board: str = "pygamer", **options: Any) -> "Simulator":
    """Start the whole firmware with no window, and run to the first screen.

    `game` is a bundled game's name or any game's folder; with none the launcher starts.
    """
    from host_sim.device.drive import Layout
    from host_sim.simulator import Simulator

    layout = options.pop("layout", None) or Layout()
    name = layout.add_game(game) if isinstance(game, Path) else game
    sim = Simulator(layout, board, **options).start(name)
    sim.step()
    return sim
