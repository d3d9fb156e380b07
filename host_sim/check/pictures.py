"""Whether a game's pictures can be shown. The engine's own reader is the judge."""

import ast
from collections.abc import Iterator

from host_sim.check.findings import ERROR, WARNING, Finding
from host_sim.check.game import Game
from host_sim.check.named import Mention
from host_sim.check.source import called
from host_sim.probe.readers import Readers

_OTHER_READERS = ("OnDiskBitmap", "load", "open")  # these take more kinds of BMP
_MOST_TILES = 256


def check(game: Game, named: list[Mention], readers: Readers) -> Iterator[Finding]:
    for path in game.own:
        if not path.lower().endswith(".bmp"):
            continue
        name = path.removeprefix(game.folder)
        uses = [mention for mention in named if path in mention.paths]
        if any(use.call and called(use.call) in _OTHER_READERS for use in uses):
            continue
        try:
            size = readers.picture_size(path)
        except ValueError as error:
            cause = str(error).removeprefix(f"/{path}: ")
            # Any other form of BMP has been converted by now.
            cause = "it has over 16 colours, or is damaged" if "16-colour" in cause else cause
            remedy = "Save it again, with up to 16 colours, or run lantern import on it."
            level = ERROR if uses or name == "icon.bmp" else WARNING
            yield Finding(path, 1, f"this picture cannot be shown: {cause}", remedy, level)
            continue
        for use in uses:
            if use.call and called(use.call) == "Sheet" and len(use.paths) == 1:
                yield from _check_grid(use, use.call, name, size)


def _check_grid(
    use: Mention, call: ast.Call, name: str, size: tuple[int, int]
) -> Iterator[Finding]:
    given = dict(zip(("width", "height"), call.args[1:]))
    given |= {w.arg: w.value for w in call.keywords if w.arg in ("width", "height")}
    numbers = {key: getattr(node, "value", None) for key, node in given.items()}
    if not all(type(number) is int for number in numbers.values()):
        return
    width = numbers.get("width") or size[0]
    height = numbers.get("height") or numbers.get("width") or size[1]
    if size[0] % width or size[1] % height:
        problem = f"{name} is {size[0]}x{size[1]}, which is no grid of {width}x{height} tiles"
        yield use.file.finding(call, problem, "Change the picture's size, or the tile's.")
    elif (count := size[0] // width * (size[1] // height)) > _MOST_TILES:
        problem = f"{name} has {count} tiles, and a board can draw only the first {_MOST_TILES}"
        yield use.file.finding(call, problem, "Cut it into two sheets.", WARNING)
