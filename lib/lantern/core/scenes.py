"""Games of several screens. A scene has the buttons, and the view of the same name draws it.

The scene "high_scores" is the class `HighScores` in scenes/high_scores.py. Its view is
`HighScoresView` in views/high_scores.py.
"""

from __future__ import annotations

from lantern import core
from lantern.core.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from lantern.core.pad import Pad
    from lantern.core.rng import Random


class Scene:
    """One screen's answer to the buttons. `game` is the SceneRules that it belongs to.

    class Title(Scene):
        tune = "title"

        def step(self, pad):
            if pad.pressed & A:
                self.game.go("play")
    """

    name = ""
    tune: str | None = None  # plays whenever this scene comes to the top; None changes nothing
    in_round = False  # whether the console asks before quitting, while this scene is open

    def __init__(self, game: SceneRules) -> None:
        self.game = game

    def prepare(self) -> Iterator[tuple[int, str]] | None:
        """Do slow work before the first tick, behind a progress bar.

        Make it a generator that yields the percent done and a caption every tenth of a second.
        """
        return None

    def step(self, pad: Pad) -> None:
        """Advance by one tick, with the buttons of `pad`. Only the top scene is stepped."""

    def resume(self) -> None:
        """Take over again, now that the scene above has been popped."""

    def is_covered(self) -> bool:
        """Return whether another scene lies over this one."""
        return self.game.scene is not self

    def pause_entries(self) -> tuple[str, ...]:
        """Return this scene's own entries for the pause menu."""
        return ()

    def pause_choice(self, entry: str) -> None:
        """Carry out `entry`, which is one of `pause_entries`."""

    def snapshot(self) -> object:
        """Return this scene's part of the state that a recording's checksums cover."""
        return None


class SceneRules(Rules):
    """Rules that hand the buttons to `scene`. `rng` and `folder` are as for any Rules.

    They hold what outlasts a scene. A change takes effect after the tick that asks for it.

        class Game(SceneRules):
            def __init__(self, rng, folder):
                super().__init__(rng, folder)
                self.go("title")
    """

    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.scene = Scene(self)  # the top one
        self.scenes: list[Scene] = []  # bottom first
        self.changes: list[tuple[str, str, tuple[object, ...]]] = []

    def go(self, name: str, *details: object) -> None:
        """Replace every scene with the one of that `name`, which is given any `details`."""
        self._ask("go", name, details)

    def push(self, name: str, *details: object) -> None:
        """Lay the scene of that `name`, which is given any `details`, over the others."""
        self._ask("push", name, details)

    def pop(self) -> None:
        """Take the top scene away. The one below resumes, unless another change follows."""
        self._ask("pop", "", ())

    def step(self, pad: Pad) -> None:
        """Give the buttons of `pad` to the top scene."""
        self.scene.step(pad)

    def pause_entries(self) -> tuple[str, ...]:
        """Return the top scene's entries for the pause menu."""
        return self.scene.pause_entries()

    def pause_choice(self, entry: str) -> None:
        """Let the top scene carry out `entry`."""
        self.scene.pause_choice(entry)

    def snapshot(self) -> object:
        """Return the dice and each scene's own snapshot. Add your model to it."""
        return self.rng.state, [(scene.name, scene.snapshot()) for scene in self.scenes]

    def _ask(self, how: str, name: str, details: tuple[object, ...]) -> None:
        if core.before_import:
            core.before_import()
        self.changes.append((how, name, details))


# The steps of a change of scene. They are for the console and for tests' Player, not for games.


def find(game: SceneRules, folder: str, name: str) -> Any:
    """Return the class of that `name` from the `folder` "scenes" or "views" of a `game`."""
    rules = type(game).__module__
    path = "%s.%s.%s" % (rules[: rules.rfind(".")], folder, name)
    words = name.encode().split(b"_") + [b"View" if folder == "views" else b""]
    wanted = b"".join([word[:1].upper() + word[1:] for word in words]).decode()  # a str is slow
    found = getattr(__import__(path, None, None, ["__name__"]), wanted, None)
    if not found:
        raise ValueError("%s/%s.py has no class %s" % (folder, name, wanted))
    return found


def leaving(game: SceneRules, how: str) -> int:
    """Return how many scenes of a `game` a change takes away. `how` is the method that asked."""
    if how == "pop" and not game.scenes:
        raise ValueError("there is no scene to pop")
    return len(game.scenes) if how == "go" else 1 if how == "pop" else 0


def drop(game: SceneRules) -> None:
    """Take the top scene of a `game` away."""
    game.scenes.pop()
    game.scene = game.scenes[-1] if game.scenes else Scene(game)


def add(game: SceneRules, name: str, scene: Scene) -> None:
    """Put a `scene` of that `name` on top of those of a `game`."""
    scene.name, game.scene = name, scene
    game.scenes.append(scene)
    if scene.tune is not None:
        game.tune = scene.tune


def resume(game: SceneRules) -> None:
    """Let the top scene of a `game` take over again, unless another change is waiting."""
    if not game.changes:
        if game.scene.tune is not None:
            game.tune = game.scene.tune
        game.scene.resume()
