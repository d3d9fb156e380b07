"""A game's manifest, tables, maps, story, sounds and scenes, as the engine reads them."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from host_sim.check.findings import ERROR, WARNING, Finding, did_you_mean
from host_sim.check.game import Game
from host_sim.check.named import Mention
from host_sim.check.source import Source, called, texts_of
from host_sim.probe.readers import Readers

_NEEDED = ("game.toml", "icon.bmp", "main.py", "rules.py", "view.py")
_REMEDIES = {
    "game.toml": "Correct it: docs/formats.md lists its keys.",
    "sounds.toml": 'A track is an instrument, a step and notes, as in "bell 3 e6 b6:3".',
    "medals.toml": "Give each [name] a title and a hint: docs/medals.md has their limits.",
    ".toml": "Correct that line: docs/formats.md says what a board reads of TOML.",
    ".csv": "Correct that row, or export the layer again.",
}


def from_error(game: Game, error: str, level: str = ERROR) -> Finding | None:
    """Return the finding for an error of the engine's that starts with one of the game's files."""
    told = re.fullmatch(rf"/({re.escape(game.folder)}.*?)(?: line (\d+))?: (.*)", error, re.S)
    if not told or told[1] not in game.own:
        return None
    path, problem = told[1], told[3].rstrip(".")
    line = int(told[2] or 1)
    # Where the engine names only the table of a key, or no line, look for the key.
    if key := re.match(r"(?:\[[^]]*\] )?(\w+)", problem):
        lines = game.own[path].splitlines()[line - 1 :] or [b""]
        starts = [text.split(b"=")[0].strip() == key[1].encode() for text in lines]
        is_rough = not told[2] or lines[0].lstrip().startswith(b"[")
        line += starts.index(True) if any(starts) and is_rough and "missing" not in problem else 0
    remedy = next((text for end, text in _REMEDIES.items() if path.endswith(end)), "Correct it.")
    return Finding(path, line, problem, remedy, level)


def check(game: Game, named: list[Mention], readers: Readers) -> Iterator[Finding]:
    yield from _needed(game)
    layers = {p for m in named if m.call and called(m.call) == "layer" for p in m.paths}
    used = {path for mention in named for path in mention.paths}
    for path in game.own:
        name = path.removeprefix(game.folder)
        read = readers.toml if path.endswith(".toml") else readers.layer if path in layers else None
        read = {"game.toml": readers.manifest, "sounds.toml": None, "medals.toml": None}.get(
            name, read
        )
        try:
            if read:
                read(path)
        except ValueError as error:
            level = ERROR if path in used or name == "game.toml" else WARNING
            yield from filter(None, [from_error(game, str(error), level)])
    levels = {p for m in named if m.call and called(m.call) == "Level" for p in m.paths}
    for path in sorted(levels):
        if path.endswith(".toml") and b"tileset" in game.own[path]:
            yield from _level(game, path, readers)
    yield from _sounds(game, readers)
    yield from _medals(game, readers)
    for file in game.sources:
        for call in file.all(ast.Call):
            yield from _passage(game, file, call, readers)
            yield from _scene(game, file, call)


def _needed(game: Game) -> Iterator[Finding]:
    for name in (*_NEEDED, "sounds.toml", "medals.toml"):
        path = game.folder + name
        if path in game.own or (name != "main.py" and path.replace(".py", ".mpy") in game.own):
            continue
        if other := next((p for p in game.own if p.lower() == path.lower()), None):
            if name.endswith((".bmp", "game.toml")):  # which are opened, and not sought in a list
                game.in_another_case(path)
            yield Finding(other, 1, f"this is named in another case than {name}", "Rename it.")
        elif name in _NEEDED:
            remedy = "Every game has one: copy it from a game that lantern new makes."
            yield Finding(path, 1, f"{name} is missing", remedy, stops=True)


def _level(game: Game, path: str, readers: Readers) -> Iterator[Finding]:
    remedy = "Run lantern import on its map again."
    try:
        tileset = readers.tileset_of_level(path)
        if tileset not in game.own:
            raise ValueError(f"/{tileset}: the file is missing")
    except (ValueError, TypeError) as error:
        problem = str(error).removeprefix("/" + game.folder)
        yield from_error(game, str(error)) or Finding(path, 1, problem, remedy)


def _sounds(game: Game, readers: Readers) -> Iterator[Finding]:
    path = game.folder + "sounds.toml"
    try:
        effects, tunes = readers.sounds(path if path in game.own else "")
    except ValueError as error:
        yield from filter(None, [from_error(game, str(error))])
        return
    for file in game.sources:
        for call in file.all(ast.Call):
            events = texts_of(call.args[0]) if called(call) == "emit" and call.args else []
            for node, event in events:
                if event not in effects:
                    remedy = did_you_mean(
                        event, list(effects), "Add it to [effects] in sounds.toml."
                    )
                    yield file.finding(node, f"the event {event} has no sound", remedy, WARNING)
        for node, tune in _tunes(file) if file in game.rules else ():
            if tune not in tunes:
                remedy = did_you_mean(tune, list(tunes), f"Add a table [{tune}] with a lead.")
                yield file.finding(node, f"sounds.toml has no tune [{tune}]", remedy)


def _medals(game: Game, readers: Readers) -> Iterator[Finding]:
    path = game.folder + "medals.toml"
    try:
        listed = readers.medals(path) if path in game.own else []
    except ValueError as error:
        found = from_error(game, str(error))
        yield from [replace(found, stops=True)] if found else []
        return
    if "award" in game.attributes:  # it has a method of its own
        return
    awarded, is_open = set(), not game.is_whole
    for file in game.sources:
        for call in file.all(ast.Call):
            if called(call) == "award" and isinstance(call.func, ast.Attribute) and call.args:
                is_open |= not isinstance(call.args[0], ast.Constant)
                for node, name in texts_of(call.args[0]):
                    awarded.add(name)
                    if name not in listed:
                        remedy = did_you_mean(
                            name, listed, f"Add [{name}], with a title and a hint."
                        )
                        yield file.finding(node, f"medals.toml has no medal [{name}]", remedy)
    for name in () if is_open else sorted(set(listed) - awarded):
        line = game.own[path].partition(f"[{name}]".encode())[0].count(b"\n") + 1
        remedy = f'Call award("{name}") in the rules, or take it out.'
        yield Finding(path, line, f"nothing awards the medal [{name}]", remedy, WARNING)


def _tunes(file: Source) -> Iterator[tuple[ast.AST, str]]:
    """Yield each name that is given to the `tune` of the rules or of a scene."""
    for node in file.all(ast.Assign):
        owner = next((n for n in file.around(node) if isinstance(n, ast.ClassDef)), None)
        derived = bool(owner and owner.bases)
        for target in node.targets:
            pairs = [(target, node.value)]
            if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                pairs = list(zip(target.elts, node.value.elts))
            for place, value in pairs:
                name = ast.unparse(place)
                own = name == "self.tune" or (name == "tune" and file.scope(node) is owner)
                if name.endswith("game.tune") or (own and derived):
                    yield from texts_of(value)


def _passage(game: Game, file: Source, call: ast.Call, readers: Readers) -> Iterator[Finding]:
    is_ours = game.meaning(file, call.func) == "lantern.core.story.Passage"
    if is_ours and len(call.args) == 2 and not call.keywords:
        for node, name in texts_of(call.args[1]):
            try:
                readers.passage(game.folder, name)
            except ValueError as error:
                problem = str(error).removeprefix("/" + game.folder)
                found = from_error(game, str(error)) if ".txt line " in problem else None
                yield found or file.finding(node, problem, "Add the passage, or correct its name.")


def _scene(game: Game, file: Source, call: ast.Call) -> Iterator[Finding]:
    if called(call) not in ("go", "push") or not call.args or called(call) in game.attributes:
        return
    if not re.fullmatch(r"(.*\.)?(self|game)\.\w+", ast.unparse(call.func)):
        return
    for node, name in texts_of(call.args[0]):
        wanted = "".join(word[:1].upper() + word[1:] for word in name.split("_"))
        for folder, kind in (("scenes", wanted), ("views", wanted + "View")):
            path = f"{game.folder}{folder}/{name}.py"
            other = game.source(path)
            if not (path in game.own or path.replace(".py", ".mpy") in game.own):
                names = re.findall(rf"/{folder}/(\w+)\.py", " ".join(game.own))
                remedy = did_you_mean(name, names, f"Write it, with a class {kind}.")
                yield file.finding(node, f"the game has no {folder}/{name}.py", remedy)
                game.in_another_case(path)
                break
            if other and not other.names.keys() & {kind, "*"}:
                problem = f"{folder}/{name}.py has no class {kind}"
                yield file.finding(node, problem, "Give its class that name.")
