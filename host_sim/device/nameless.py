"""Keep arguments and short strings out of a board's table of names, which never shrinks."""

import ast
import re
from functools import cache

from host_sim.device.splice import in_place_of, parsed, spliced
from host_sim.paths import FIRMWARE

_INTERNED = 10  # the most bytes of a string that the compiler makes a name of
_PADDING = "\x7f" * _INTERNED
_STRING = b"\5"  # marks one among the constants of an .mpy, before its length (py/persistentcode.h)
# The files that no game calls, which leaves out the entry points.
_NO_API = re.compile(r"lib/lantern/(hw|shell|gfx/scroller)/(?!__init__|home)")


def with_short_arguments(path: str, source: bytes, is_linked: bool = False) -> bytes:
    """Return the source with `_a`, `_b` and so on for the arguments that no caller can name.

    If it `is_linked`, no file can be added that would name any others.
    """
    tree = parsed(source)
    edits = []
    outermost = [n.body if isinstance(n, ast.ClassDef) else [n] for n in tree.body]
    for function in [n for body in outermost for n in body if isinstance(n, ast.FunctionDef)]:
        if is_linked or _NO_API.match(path) or re.match(r"_[^_]", function.name):
            names = [one.arg for one in function.args.args if one.arg not in _keywords()]
            short = {name: b"_%c" % (ord("a") + at) for at, name in enumerate(names)}
            for node in [n for part in function.args.args + function.body for n in ast.walk(part)]:
                if isinstance(node, ast.arg | ast.Name):
                    name = node.arg if isinstance(node, ast.arg) else node.id
                    if name in short:
                        start = node.col_offset  # an argument's node goes on over its annotation
                        edits.append((node.lineno, start, start + len(name), short[name]))
    return spliced(source, edits)


def with_long_strings(source: bytes) -> bytes:
    """Return the source with each short string padded, unless it could be a name.

    It is then compiled as a constant, which is freed with its module. `unpadded` must follow.
    """
    nodes = list(ast.walk(parsed(source)))
    formatted = {part for n in nodes if isinstance(n, ast.JoinedStr) for part in ast.walk(n)}
    edits = []
    for node in [n for n in nodes if isinstance(n, ast.Constant) and n not in formatted]:
        text = node.value
        if isinstance(text, str) and 1 < len(text.encode()) <= _INTERNED:
            if not text.isidentifier() and node.lineno == node.end_lineno:
                edits.append(in_place_of(node, repr(text + _PADDING).encode()))
    return spliced(source, edits)


def unpadded(compiled: bytes) -> bytes:
    """Return an .mpy with the strings that `with_long_strings` padded as they were."""
    for size in range(2, _INTERNED + 1):
        padded = _STRING + bytes([size + _INTERNED]), _PADDING.encode() + b"\0"
        pattern = b"%s(.{%d})%s" % (re.escape(padded[0]), size, padded[1])
        for text in set(re.findall(pattern, compiled, re.DOTALL)):
            compiled = compiled.replace(text.join(padded), _STRING + bytes([size]) + text + b"\0")
    return compiled


@cache
def _keywords() -> set[str]:
    """Return `self`, and every word that the engine or a bundled game may pass an argument by."""
    files = [file for top in ("lib", "games") for file in (FIRMWARE / top).rglob("*.py")]
    texts = [file.read_text("utf-8", "replace") for file in files]
    return {"self"} | {word for text in texts for word in re.findall(r"(\w+)=[^=]", text)}
