"""All that a game's rules may import: integers and bytes, the same on a board and a laptop."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

WIDTH = 160  # the canvas that every game draws on
HEIGHT = 120

# The console starts a transition here: nothing refills the sound while a board imports a file.
before_import: Callable[[], None] | None = None


def load(name: str) -> Any:
    """Import the module of that full `name`, and return it. Scenes supersede this."""
    if before_import and name not in sys.modules:
        before_import()
    return __import__(name, None, None, ["__name__"])


def unload(name: str) -> None:
    """Forget the module of that full `name`, so that it can be freed. Scenes supersede this."""
    if sys.modules.pop(name, None) and "." in name:
        package, child = name.rsplit(".", 1)
        delattr(sys.modules[package], child)
