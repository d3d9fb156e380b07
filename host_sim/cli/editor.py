"""Tell an editor where a new game's imports are.

The wheel's lantern.pth and py.typed are all that a type checker needs, once it has the right
Python. This names that Python, for an editor that was not started from its environment.
"""

import json
import os
import sys
from pathlib import Path


def prepare(folder: Path) -> None:
    """Write a pyrightconfig.json into a game's `folder`, if Lantern is in a virtual environment."""
    if sys.prefix == sys.base_prefix:
        return
    environment = Path(sys.prefix).resolve()
    place = environment.parent
    if place.anchor == folder.resolve().anchor:  # so that a project's folder can be moved
        place = Path(os.path.relpath(place, folder.resolve()))
    settings = {"venvPath": place.as_posix(), "venv": environment.name}
    (folder / "pyrightconfig.json").write_text(json.dumps(settings, indent=2) + "\n", "utf-8")
