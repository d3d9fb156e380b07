"""All that a game's rules may import: integers and bytes, the same on a board and a laptop."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

WIDTH = 160  # the canvas that every game draws on
HEIGHT = 120

# The console pauses the sound here: nothing refills it while a board compiles a file.
before_load: Callable[[], None] | None = None


def load(name: str) -> Any:
    """Import a module by its full name, and return it. No name is bound that would keep it."""
    if before_load and name not in sys.modules:
        before_load()
    return __import__(name, None, None, ["__name__"])


def unload(name: str) -> None:
    """Forget an imported module, so that its code is freed once nothing else refers to it."""
    if sys.modules.pop(name, None) and "." in name:
        package, child = name.rsplit(".", 1)
        delattr(sys.modules[package], child)
