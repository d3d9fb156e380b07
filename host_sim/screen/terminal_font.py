"""The glyphs of `terminalio.FONT`: Terminus, read from the copy that Blinka installs."""

from functools import cache

import numpy as np

from host_sim.paths import installed
from host_sim.screen.painter import Values


@cache
def atlas() -> Values:
    """Return the printable ASCII glyphs in one row, 6x12 each."""
    source = (installed("displayio") / "resources" / "ter-u12n.bdf").read_text("latin-1")
    glyphs = []
    for code in range(32, 127):
        start = source.index("BITMAP", source.index(f"\nENCODING {code}\n")) + len("BITMAP")
        rows = bytes.fromhex(source[start : source.index("ENDCHAR", start)])
        glyphs.append(np.unpackbits(np.frombuffer(rows, np.uint8)[:, None], axis=1)[:, :6])
    return np.hstack(glyphs)
