"""All of Lantern that runs on a laptop: the simulator and the `lantern` command.

Importing it makes the firmware's `lantern` package importable too, for rules and bots.
"""

import sys

if sys.implementation.name == "cpython":  # on the 32-bit VM, only the stand-ins are used
    import os

    from host_sim.paths import FIRMWARE

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if str(FIRMWARE / "lib") not in sys.path:
        sys.path.append(str(FIRMWARE / "lib"))
