"""The error that the `lantern` command reports in one line."""

import difflib
from collections.abc import Iterable

# How an error in device code begins if it is the simulator's fault, and not the program's.
LACKS = "the simulator does not have"
NO_MOVES = "a bot must yield buttons: write yield A, or yield from tap(A)"


class UserError(Exception):
    """Something that the user can put right. The message says what, and how."""


def nearest(word: str, known: Iterable[str]) -> str:
    """Return the one of `known` that `word` is most likely a slip for, or else ""."""
    by_key = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word.lower(), by_key, 1, 0.65)
    return by_key[close[0]] if close else ""


def choices(word: str, known: Iterable[str]) -> str:
    """Return the end of a message that refuses `word`: the nearest of `known`, or else them all."""
    names = list(known)
    if meant := nearest(word, names):
        return f": did you mean '{meant}'?"
    return f": choose from {', '.join(names)}" if names else ""
