"""Call the methods of a running game that random buttons do not reach, or that fail unseen.

The console forgives a `load` or a `progress` that raises, and only the pause menu asks for
`pause_entries`.
"""

import contextlib
import re
import traceback
from typing import Any

from host_sim.check.findings import ERROR, WARNING, Finding
from host_sim.check.game import Game

TOO_DEEP = "pystack exhausted"


def wrong_answer(game: Game, rules: Any) -> Finding | None:
    """Return a fault in what the `rules` give the console, which would crash in its own code."""
    with contextlib.suppress(Exception):  # a real save runs into that too, with its traceback
        if not isinstance(data := rules.save(), bytes | bytearray | None):
            problem = f"save() returns {type(data).__name__}, and not bytes"
            return _at(game, rules.save, problem, "Return pack(...), from lantern.core.pack.")
    method = rules.pause_entries
    if not is_own(game, method):  # then the top scene answers, if there is one
        method = getattr(getattr(rules, "scene", None), "pause_entries", method)
    remedy = 'Return a tuple of str. One entry needs a comma: ("Restart",).'
    try:
        entries = rules.pause_entries()
    except Exception as error:
        return _failure(game, method, error, remedy)
    if not isinstance(entries, tuple):
        return _at(game, method, f"pause_entries() returns {entries!r}", remedy)
    return None


def check(game: Game, rules: Any) -> Finding | None:
    """Return the first fault of these methods, at the end of a trial."""
    return wrong_answer(game, rules) or _progress(game, rules)


def unread_save(game: Game, load: Any, serial: str) -> Finding | None:
    """Return a fault of a `load`, if the console has said on its `serial` port that it had one."""
    told = re.search(r"The save could not be read: (.*)", serial)
    if not told:
        return None
    remedy = "load(self, data, version) must read what save() returns, or progress is lost."
    return _at(game, load, f"the game cannot read its own save: {told[1].strip()}", remedy)


def _progress(game: Game, rules: Any) -> Finding | None:
    if not is_own(game, rules.progress):
        return None
    remedy = "Return up to 24 letters for the game's card."
    try:
        words = rules.progress() if rules.save() else ""
    except Exception as error:
        return _failure(game, rules.progress, error, remedy, WARNING)
    if isinstance(words, str) and len(words) <= 24:
        return None
    return _at(game, rules.progress, f"progress() returns {words!r}", remedy, WARNING)


def is_own(game: Game, method: Any) -> bool:
    """Return whether a `method` is in the game's code, and not the engine's."""
    return hasattr(method, "__code__") and method.__code__.co_filename.lstrip("/") in game.own


def _at(game: Game, method: Any, problem: str, remedy: str, level: str = ERROR) -> Finding:
    """Return a finding at the first line of a `method`."""
    if not is_own(game, method):
        return Finding(game.folder + "rules.py", 1, problem, remedy, level)
    code = method.__code__
    return Finding(code.co_filename.lstrip("/"), code.co_firstlineno, problem, remedy, level)


def _failure(
    game: Game, method: Any, error: Exception, remedy: str, level: str = ERROR
) -> Finding | None:
    """Return a finding at the game's own line that raised an `error`."""
    if TOO_DEEP in str(error):  # these calls start from deeper than the console's would
        return None
    problem = f"{method.__name__}() fails: {type(error).__name__}: {error}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if (path := frame.filename.lstrip("/")) in game.own:
            return Finding(path, frame.lineno or 1, problem, remedy, level)
    return _at(game, method, problem, remedy, level)
