"""A PyGamer in software, which runs a real CircuitPython image. docs/emulator.md describes it.

This module needs none of the emulator's own dependencies, so that it can name one that is missing.
"""

import importlib.util
import shutil

from host_sim.errors import UserError


def require_tools() -> None:
    """Raise a UserError that names the first thing which the emulator needs and lacks."""
    for module, package in (("unicorn", "unicorn"), ("elftools", "pyelftools")):
        if importlib.util.find_spec(module) is None:
            raise UserError(
                f"the emulator needs {package}: install Lantern again, with the extra [emulator]"
            )
    for program, name in (("cc", "a C compiler named cc"), ("mcopy", "mtools")):
        if shutil.which(program) is None:
            raise UserError(f"the emulator needs {name}, which is not on the PATH")
