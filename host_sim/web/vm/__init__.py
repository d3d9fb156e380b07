"""Runs in the page, on MicroPython: the board that the firmware finds itself on.

`page` is the object of JavaScript functions that `page/board.js` hands over.
"""

import sys

if sys.implementation.name != "cpython":
    # This runtime has no `__future__`, and evaluates no annotation anyway.
    sys.modules["__future__"] = type("Future", (), {"annotations": None})  # type: ignore[assignment]
