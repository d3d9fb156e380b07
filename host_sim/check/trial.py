"""Run a game in the simulator, from just the files that a board would have."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from types import FrameType
from typing import Any

from host_sim.check import board, data, hooks
from host_sim.check.findings import ERROR, WARNING, Finding
from host_sim.check.game import Game
from host_sim.device.layout import Layout
from host_sim.errors import LACKS
from host_sim.probe import bots
from host_sim.probe.simulator import Simulator
from host_sim.screen.shown import STALL_NS
from lantern.core.pad import A

_BUILT_IN = {*board.MODULES, *(n for names in board.MODULES.values() for n in names if n[0] < "a")}
_DOUBTFUL = r"NotImplementedError: .|RuntimeError|OSError|ValueError: /(?!games/)"
_NO_START = "does not start"
_SAVE_EVERY = 100  # ticks
_REMEDIES = {
    hooks.TOO_DEEP: "Use a loop, or fewer calls within calls.",
    "NotImplementedError: $": "Give Game a method step(self, pad).",
    "no attribute '(events|rng|folder|tune|outcome|changes|wants_save)'": (
        "Call super().__init__ first in __init__."
    ),
    "has no (attribute '|class )(Game|View)\\b": "rules.py needs a class Game, and view.py a View.",
    "can't import name": "Two files may import each other: move what they share to a third.",
    "AttributeError": "Check that name, and that __init__ gives it a value.",
}


@dataclass
class Trial:
    finding: Finding | None = None  # of what ended it
    places: set[tuple[str, int]] = field(default_factory=set)  # in the code, and in a data file
    ran: set[tuple[str, int]] = field(default_factory=set)  # the lines that starting it ran


def run(game: Game, layout: Layout, ticks: int, traced: bool) -> Trial:
    """Start the game from the launcher, and then play so many `ticks` with random buttons."""
    trial = Trial()
    with Simulator(layout) as sim:
        with _tracing(game.folder, trial.ran) if traced else contextlib.nullcontext():
            goes_on = _frame(sim.start().run(1), A)
        if sim.main_file == "code.py" and not sim.errors:
            trial.finding = _broken(game, sim.run(1).text())
        started, rules = not sim.errors, sim.game if sim.in_game else None
        for _, held in zip(range(ticks), bots.monkey(0)):
            if sim.errors or not (goes_on and sim.in_game):
                break
            if sim.ticks % _SAVE_EVERY == 0:
                sim.game.wants_save = True
            goes_on = _frame(sim, held)
        if sim.errors:
            when = f"stops after {sim.ticks} ticks of random buttons" if started else _NO_START
            trial.finding = _crash(game, sim.errors[0], when)
            trial.places = set(_frames(sim.errors[0])[-1:])
            if rules and started and not trial.places:  # it crashed in the console's own code
                trial.finding = hooks.wrong_answer(game, rules) or trial.finding
        elif not goes_on:
            trial.finding = _stall(game, sim)
        elif ticks and sim.in_game and not trial.finding:
            trial.finding = hooks.check(game, sim.game) or _start_again(game, sim)
    if trial.finding:
        trial.places.add((trial.finding.path, trial.finding.line))
    return trial


def _start_again(game: Game, sim: Simulator) -> Finding | None:
    """If the game saves, switch off and on, and see that it takes its save back."""
    name, load = sim.game_name, sim.game.load
    if not hooks.is_own(game, sim.game.save):
        return None
    sim.game.wants_save = True
    if _frame(sim, 0) and _frame(sim, 0) and not sim.errors:  # a save follows its frame
        _frame(sim.start(name), 0)
    if sim.errors:
        return _crash(game, sim.errors[0], "stops when it saves, or starts from that save")
    return hooks.unread_save(game, load, sim.serial)


def _frame(sim: Simulator, held: int) -> bool:
    """Run a frame with those buttons. Return False if the program ends or draws nothing."""
    sim.set_buttons(held)
    refreshes, since = sim.refreshes, sim.elapsed_ns
    while not (sim.step() or sim.errors):
        if not sim.running or sim.elapsed_ns - since > STALL_NS:
            return sim.running and sim.refreshes > refreshes + 8  # a program of its own kind
    return True


def _broken(game: Game, screen: str) -> Finding | None:
    """Return the fault that the launcher shows, if it does."""
    shown = re.match(r"Broken\n([\w.]*)([^Ⓐ]*)", screen)
    if not shown:
        return None
    cause = " ".join((shown[1] + shown[2]).split())
    remedy = "The launcher shows the game as broken until that is put right."
    found = data.from_error(game, f"/{game.folder}{cause}")
    return replace(found or Finding(game.folder + shown[1], 1, cause, remedy), stops=True)


def _stall(game: Game, sim: Simulator) -> Finding:
    if not sim.running:
        remedy = "It should call play(__file__), as in a game that lantern new makes."
        return Finding(game.folder + "main.py", 1, "this ends without starting the game", remedy)
    path, line = [(game.folder + "main.py", 1), *_frames(sim.where())][-1]
    problem = f"the game stays here for over {STALL_NS // 10**9} seconds, and draws nothing"
    return Finding(path, line, problem, "Return: the console calls step and draw again and again.")


def _frames(report: str) -> list[tuple[str, int]]:
    frames = re.findall(r'File "/?(games/[^"]*)", line (\d+)', report)
    return [(path, int(line)) for path, line in frames if not path.endswith("/main.py")]


def _crash(game: Game, report: str, when: str) -> Finding:
    """`when` goes on from "the game"."""
    told = re.search(r"^\w+: .*", report, re.MULTILINE)
    error = told[0] if told else report
    if found := data.from_error(game, error.removeprefix("ValueError: ")):
        return replace(found, stops=when == _NO_START)
    file = "view.py" if "View" in error else "rules.py"
    path, line = [(game.folder + file, 1), *_frames(report)][-1]
    doubtful = _is_doubtful(error, b"".join(game.own.get(path, b"").splitlines()[line - 1 : line]))
    remedy = next((text for sign, text in _REMEDIES.items() if re.search(sign, error)), "")
    error = error.replace("/" + game.folder, "").rstrip(": .")
    if doubtful and hooks.TOO_DEEP not in error:
        problem = f"the simulator stops here, though a board may not: {error}"
        return Finding(path, line, problem, "Try it on a board, or with --firmware.", WARNING)
    remedy = remedy or "Correct this line: lantern play shows the calls that lead to it."
    stops = when == _NO_START and not doubtful
    return Finding(path, line, f"the game {when}: {error}", remedy, ERROR, stops)


def _is_doubtful(error: str, line: bytes) -> bool:
    """Whether a board may have the library, the name, the file or the stack that is lacking."""
    if lack := re.match(r"AttributeError: .*?'_?([\w.]+)' .*attribute '(\w+)'", error):
        owner, name = lack.groups()
        return name in board.TYPES[owner] if owner in board.TYPES else owner in _BUILT_IN
    if error.startswith("ImportError"):
        ours = re.match(rb"\s*(from|import) +(\.|games\.|lantern\b)", line)
        return not (ours or re.search(r"named '(games|lantern)\.", error))
    return bool(re.match(_DOUBTFUL, error)) or LACKS in error


@contextlib.contextmanager
def _tracing(folder: str, ran: set[tuple[str, int]]) -> Iterator[None]:
    def note(frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        path = frame.f_code.co_filename.lstrip("/")
        if event == "line":
            ran.add((path, frame.f_lineno))
        return note if path.startswith(folder) else None

    before = sys.gettrace()
    sys.settrace(note)
    try:
        yield
    finally:
        sys.settrace(before)
