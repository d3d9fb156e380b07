"""The files that a game's code names, and whether they are there."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from host_sim.check.findings import ERROR, WARNING, Finding, did_you_mean
from host_sim.check.game import Game
from host_sim.check.imports import wrong_case
from host_sim.check.source import Source, called, text_of

_FOLDER, _ANY = "\1", "\2"  # in a path: the game's folder, and a part that only a run can tell
_NAME = re.compile(r"[^\s]*\.(bmp|csv|toml|txt|json|bin|wav|mp3|png|gif|jpe?g|tm[xj])", re.I)
_ENGINE_OPENS = ("Sheet", "picture", "layer", "open")  # these need a whole path
_IN_THE_FOLDER = ("read_table", "tile_of")


@dataclass
class Mention:
    """A place in the code that names a file. `paths` are those that it may mean."""

    file: Source
    node: ast.AST
    call: ast.Call | None  # the one that it is given to
    written: str
    paths: list[str]


def mentions(game: Game) -> list[Mention]:
    found = []
    for file in game.sources:
        for node in file.all(ast.Constant):
            parent = file.parents[node]
            if not _NAME.fullmatch((text_of(node) or "").replace(" ", "_")):
                continue
            whole: ast.AST = node
            while isinstance(parent, ast.BinOp | ast.JoinedStr) or called(parent) == "format":
                whole, parent = parent, file.parents[parent]
            parent = file.parents[parent] if isinstance(parent, ast.keyword) else parent
            call = parent if isinstance(parent, ast.Call) else None
            written = _path(file, whole)
            if call and called(call) in _IN_THE_FOLDER:
                written = _FOLDER + written
            is_file = re.search(rf"[^/{_FOLDER}]\.\w+$", written) and called(parent) != "print"
            is_module = called(parent) == "__import__" or re.match(r"(lantern|games)\.", written)
            if is_file and not is_module and not isinstance(parent, ast.Expr | ast.Compare):
                found.append(Mention(file, whole, call, written, _matches(game, written)))
    return found


def check(game: Game, named: list[Mention]) -> Iterator[Finding]:
    for mention in named:
        file, node, written = mention.file, mention.node, mention.written
        shown = written.replace(_FOLDER, "").replace(_ANY, "*").lstrip("*")
        opened = mention.call is not None and called(mention.call) in _ENGINE_OPENS
        if file.is_guarded(node, "OSError", "ValueError"):
            continue
        if mention.call and called(mention.call) == "open" and _writes(mention.call):
            remedy = "Return what should be kept from the rules' save()."
            yield file.finding(node, "a board's drive cannot be written to in play", remedy)
        elif written.startswith("/") and not written.startswith("/" + game.folder):
            if written[1:] not in game.files:
                problem = f"{shown} is outside the game's folder, so a deploy does not bring it"
                yield file.finding(node, problem, "Add its name to game.folder.", WARNING)
        elif opened and written[0] not in (_FOLDER, _ANY, "/") and not shown.startswith("games/"):
            problem = f"a board looks for {shown} at the top of its drive"
            yield file.finding(node, problem, f'Write game.folder + "{shown}".')
        elif mention.paths:
            continue
        elif others := _matches(game, written, re.IGNORECASE):
            for other in others:  # so that a trial finds them as a board would
                game.in_another_case(_respelt(other, written))
            yield wrong_case(file, node, shown, others[0].removeprefix(game.folder))
        elif opened or written[0] == _FOLDER or " " not in written:
            level = ERROR if mention.call or written[0] == _FOLDER else WARNING
            yield file.finding(node, f"the game has no file {shown}", _remedy(game, shown), level)


def _remedy(game: Game, name: str) -> str:
    if name.lower().endswith((".png", ".gif", ".jpg", ".jpeg", ".tmx", ".tmj")):
        return f"A board cannot read that kind: run lantern import {name}, and name what it writes."
    if "\\" in name:
        return "Write / between folders."
    own = [path.removeprefix(game.folder) for path in game.own if not path.endswith(".py")]
    elsewhere = [path for path in own if path.split("/")[-1] == name.split("/")[-1]]
    if elsewhere:
        return f"Did you mean {elsewhere[0]}?"
    if name.lower().endswith((".toml", ".bmp")):
        otherwise = "Put it in the game's folder, or make it with lantern import."
        return did_you_mean(name, own, otherwise)
    return did_you_mean(name, own, "Put it in the game's folder.")


def _writes(call: ast.Call) -> bool:
    modes = [*call.args[1:2], *(word.value for word in call.keywords if word.arg == "mode")]
    return any(set(text_of(mode) or "") & set("wax+") for mode in modes)


def _path(file: Source, node: ast.AST) -> str:
    """Return as much of a path as the code tells."""
    if (text := text_of(node)) is not None:
        return re.sub(r"\{[^}]*\}", _ANY, text)
    if isinstance(node, ast.JoinedStr):
        return "".join(_path(file, part) for part in node.values)
    if isinstance(node, ast.FormattedValue):
        return _path(file, node.value)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return _path(file, node.left) + _path(file, node.right)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
        return re.sub(r"%[-\d]*[a-z]", _ANY, _path(file, node.left))
    if isinstance(node, ast.Attribute) and node.attr == "folder":
        ours = re.search(r"\b(self|game|stage)$", ast.unparse(node.value))
        return _FOLDER if ours else _ANY
    return _ANY


def _matches(game: Game, written: str, flags: int = 0) -> list[str]:
    """A path that does not begin at the game's folder may lie in any folder of it."""
    written = re.sub(f"^/?{re.escape(game.folder)}", _FOLDER, written)
    inside = re.sub(r"(?<![^/])\.?/", "", written.removeprefix(_FOLDER))
    pattern = re.escape(inside).replace(_ANY, ".*").replace(_FOLDER, ".*")
    if not written.startswith(_FOLDER):
        pattern = "(.*/)?" + pattern.replace(".*/", "(.*/)?")
    start = len(game.folder)
    return [path for path in game.own if re.fullmatch(pattern, path[start:], flags)]


def _respelt(path: str, written: str) -> str:
    """Return a file's path in the case that the code gives it."""
    for part in filter(None, re.split(f"[{_FOLDER}{_ANY}]", written)):
        if (at := path.lower().rfind(part.lower())) >= 0:
            path = path[:at] + part + path[at + len(part) :]
    return path
