"""Syntax that a board refuses. Its own compiler is the judge, and these rules give the remedy."""

import ast
import re
from collections.abc import Iterator

from host_sim.check.findings import WARNING, Finding
from host_sim.check.game import Game
from host_sim.check.source import Source, called
from host_sim.device import mpy, whole
from host_sim.errors import UserError


def check(game: Game) -> Iterator[Finding]:
    """Every file counts, even one that is never imported: a deploy compiles them all."""
    for path, data in game.own.items():
        if not path.endswith(".py"):
            continue
        file = game.source(path)
        found = [
            Finding(path, line, f"CircuitPython has no {what}", remedy, stops=True)
            for line, what, remedy in (_too_new(file) if file else ())
        ]
        if not file:
            yield _unparsed(path, data)
        elif mpy.has_compiler():
            if refusal := _refusal(path, data):
                yield from found or [refusal]
        else:
            yield from found
        for node in file.all(ast.AnnAssign) if file else ():
            if file and node.value and called(node.value) == "const":
                problem = "a const() with an annotation is an ordinary variable on a board"
                yield file.finding(node, problem, "Take the annotation away.", WARNING)


def check_as_a_whole(game: Game) -> Iterator[Finding]:
    """A large game's files are compiled together, which asks more of them."""
    try:
        for sources in whole.large_games(game.own):
            whole.linked(sources)
    except whole.LinkError as error:
        remedy = "Write it another way, or take `large` out of game.toml."
        yield Finding(error.path, error.line, error.problem, remedy, stops=True)


def _refusal(path: str, data: bytes) -> Finding | None:
    try:
        mpy.build(path, data)
    except UserError as error:
        told = re.fullmatch(r"(?: line (\d+))?: (.*)", str(error).removeprefix(path), re.S)
        assert told is not None
        remedy = "A board's compiler refuses this: write it more plainly."
        return Finding(path, int(told[1] or 1), told[2], remedy, stops=True)
    return None


def _unparsed(path: str, data: bytes) -> Finding:
    if b"\0" in data:
        return Finding(path, 1, "this is not UTF-8 text", "Save it as UTF-8.", stops=True)
    line, problem = 1, "SyntaxError: it is nested too deeply"
    try:
        ast.parse(data.decode(errors="replace"))
    except SyntaxError as error:
        line, problem = error.lineno or 1, f"{type(error).__name__}: {error.msg}"
    except RecursionError:
        pass
    refused = not mpy.has_compiler() or _refusal(path, data) is not None
    return Finding(path, line, problem, "Correct this line, or the one before it.", stops=refused)


def _too_new(file: Source) -> Iterator[tuple[int, str, str]]:
    for node in ast.walk(file.tree):
        line = getattr(node, "lineno", 1)
        if isinstance(node, ast.Match):
            yield line, "match statement", "Use if and elif."
        elif isinstance(node, ast.TryStar):
            yield line, "except*", "Use except."
        elif getattr(node, "type_params", None) or type(node).__name__ == "TypeAlias":
            yield line, "type parameters or type statement", "Use a TypeVar or a plain name."
        elif isinstance(node, ast.FunctionDef | ast.Lambda) and node.args.posonlyargs:
            yield line, "positional-only arguments", "Take the / away."
        elif isinstance(node, ast.List | ast.Tuple | ast.Set):
            loads = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            if loads and any(isinstance(item, ast.Starred) for item in node.elts):
                yield line, "* inside a list, a tuple or a set", "Join them, as in list(a) + [b]."
        elif isinstance(node, ast.Dict) and None in node.keys:
            yield line, "** inside a dict", "Copy it with dict(a), and then update that."
        elif isinstance(node, ast.FormattedValue) and node.conversion == ord("a"):
            yield line, "!a in an f-string", "Use !r."
        elif isinstance(node, ast.With):
            text = ast.get_source_segment(file.data.decode(errors="replace"), node) or ""
            if re.match(r"with\s*\(.*\bas\s+\w+[\s,]*\)\s*:", text, re.DOTALL):
                yield line, "brackets around the items of a with", "Take them away."
