"""Two helpers for testing a game: `Player` for its rules alone, `headless` for all of it."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from host_sim.errors import NO_MOVES
from lantern.core import medals, scenes, toml
from lantern.core.pad import Pad
from lantern.core.rng import Random
from lantern.core.rules import PLAYING, Rules

if TYPE_CHECKING:
    from host_sim.probe.simulator import Simulator

__tracebackhide__ = True  # pytest then shows a crash by the game's own frames
_Game = TypeVar("_Game", bound=Rules)


class Player(Generic[_Game]):
    """Feeds buttons to the `rules` of a game, with no simulator. `events` lists all they emitted.

    The dice start from `seed`. The game is given any `save`, of that `version` or else its own.
    It reads its files from `folder`, or else from beside its rules. `game` is the rules' object,
    `ticks` counts the ticks so far, and `saved` is what the console would have stored by now.

        player = Player(Game).press(A).run(60, LEFT)
    """

    def __init__(
        self,
        rules: type[_Game],
        seed: int = 0,
        save: bytes = b"",
        version: int = 0,
        folder: Path | None = None,
    ) -> None:
        folder = folder or Path(str(sys.modules[rules.__module__].__file__)).parent
        self.game = rules(Random(seed), f"{folder}/")
        if save:
            self.game.load(save, version or rules.SAVE_VERSION)
        self.pad = Pad(toml.read(str(folder / "game.toml")).get("rate", 30))
        self.events: list[str] = []
        self.ticks = 0
        self.saved = save
        self._medal_table = folder / "medals.toml"
        self._change_scenes()

    @property
    def scene(self) -> Any:
        """The top scene of a game of scenes. A type checker lets you read any attribute of it."""
        if not isinstance(self.game, scenes.SceneRules):
            raise TypeError("this game has no scenes")
        return self.game.scene

    @property
    def medals(self) -> list[str]:
        """The names that were awarded so far, in order. One that medals.toml lacks is an error."""
        names = list(filter(None, self.game.medal_slots))
        listed = [row[0] for row in medals.read(str(self._medal_table))] if names else []
        if unlisted := [name for name in names if name not in listed]:
            raise ValueError(f"medals.toml has no medal [{unlisted[0]}]")
        return names

    @property
    def progress(self) -> str:
        """What the game's card would say after a save now. More than a card takes is an error."""
        words = self.game.progress() if self.game.save() else ""
        if not isinstance(words, str) or len(words) > 24:
            raise ValueError(f"progress() must return up to 24 letters, not {words!r}")
        return words

    def run(self, ticks: int, held: int = 0) -> Self:
        """Hold exactly the buttons of `held` for so many `ticks`."""
        for _ in range(ticks):
            self.pad.update(held)
            self.game.step(self.pad)
            self.ticks += 1
            self._end_tick()
        return self

    def choose(self, entry: str) -> Self:
        """Choose the game's own `entry` of the pause menu."""
        if entry not in self.game.pause_entries():
            raise ValueError(f"the pause menu has {self.game.pause_entries()}, not {entry!r}")
        self.game.pause_choice(entry)
        self._end_tick()
        return self

    def press(self, *buttons: int) -> Self:
        """Tap each of `buttons` in turn: one tick down and one tick up."""
        for button in buttons:
            self.run(1, button).run(1)
        return self

    def play(self, bot: Callable[[_Game], Iterator[int]], ticks: int = 100_000) -> str:
        """Let a `bot` play until the outcome, its own end or `ticks`. Return the outcome."""
        moves: Iterator[int] | None = bot(self.game)
        if moves is None:
            raise TypeError(NO_MOVES)
        for _, held in zip(range(ticks), moves, strict=False):
            if self.run(1, held).game.outcome != PLAYING:
                break
        return self.game.outcome

    def _end_tick(self) -> None:
        game = self.game
        self._change_scenes()
        if game.events[0]:
            self.events += filter(None, game.events)
            game.events[:] = [""] * len(game.events)
        if game.wants_save:
            self.saved, game.wants_save = game.save(), False

    def _change_scenes(self) -> None:
        """As the console does, but with no views. So a scene that leaves is emptied here too."""
        game = self.game
        while isinstance(game, scenes.SceneRules) and game.changes:
            how, name, details = game.changes.pop(0)
            is_spent = not (details or any(change[2] for change in game.changes))
            for _ in range(scenes.leaving(game, how)):
                if is_spent:
                    vars(game.scene).update(dict.fromkeys(vars(game.scene)))
                scenes.drop(game)
            if name:
                scenes.add(game, name, scenes.find(game, "scenes", name)(game, *details))
                list(game.scene.prepare() or ())
            else:
                scenes.resume(game)


def tap(*buttons: int) -> Iterator[int]:
    """Press each of `buttons` for a tick, and let go for one. In a bot: `yield from tap(A)`."""
    for button in buttons:
        yield button
        yield 0


def headless(
    game: str | Path | None = None,
    board: str = "pygamer",
    *,
    saves: str | Path | None = None,
    **options: Any,
) -> "Simulator":
    """Start the whole firmware on a `board` with no window, and run to the first screen.

    `game` is a bundled game's name or any game's folder; with none the launcher starts.
    It reads and keeps its `saves` in that folder, or else starts with none and keeps none.
    Of the `options`, `seed` sets the game's dice. A `with` around it switches it off at the end.
    What it returns has the running rules as `game`, and the traceback of each crash in `errors`.
    """
    from host_sim.device.flash import Flash
    from host_sim.device.layout import Layout
    from host_sim.probe.simulator import Simulator

    layout = options.pop("layout", None) or Layout()
    if isinstance(game, str) and game not in layout.games() and Path(game, "game.toml").is_file():
        game = Path(game)
    name = layout.add_game(game) if isinstance(game, Path) else game
    if saves is not None:
        options["flash"] = Flash(Path(saves))
    sim = Simulator(layout, board, **options).start(name)
    sim.step()
    return sim
