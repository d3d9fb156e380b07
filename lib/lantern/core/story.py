"""A game's words, from the tables/story.txt in its folder.

A line such as `== welcome` starts a passage, and a blank line starts its next page. Other lines run
on, unless they end with a backslash. `{gold}` is a blank for the game to fill. What stands above
the first passage is a note for whoever edits the file.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from lantern.core.rules import Rules

MAX_FILE = 131072  # bytes
MAX_PASSAGE = 4096

# What editors put in by themselves, and what the font has for each.
_TYPESET = "\ufeff,\u2018',\u2019',\u201c\",\u201d\",\u2013-,\u2014-,\u2026...".encode()


class Passage:
    """The passage of that `name` in the story of `game`. One that is not `needed` may be absent.

    A mistake in it is a ValueError with the file and the line.

        Dialogue(Passage(game, "reward").pages(gold=50))
    """

    def __init__(self, game: Rules, name: str, needed: bool = True) -> None:
        self._path = game.folder + "tables/story.txt"
        self._lines: list[str] = []
        self._first = 0  # the number of its heading's line
        try:
            file = open(self._path, "rb")
        except OSError:
            raise ValueError(self._path + ": the file is missing") from None
        with file:
            if file.seek(0, 2) > MAX_FILE:
                raise ValueError("%s: larger than %d bytes" % (self._path, MAX_FILE))
            file.seek(0)
            for number, line in self._find(file, name.encode()):
                try:
                    self._lines.append(line.decode())
                except UnicodeError:
                    raise self._mistake(number, "save the file as UTF-8") from None
        if self._first and not any(self._lines):
            raise self._mistake(self._first, "there are no words under == " + name)
        if needed and not self._first:
            raise ValueError("%s: there is no line == %s" % (self._path, name))

    def pages(self, **blanks: object) -> list[str]:
        """Return its pages, with each blank filled by the one of `blanks` that has its name."""
        pages = [""]
        for number, line in enumerate(self._lines, self._first + 1):
            if not line:
                pages.append("")
                continue
            parts = line.split("{")
            for at in range(1, len(parts)):
                name, closed, rest = parts[at].partition("}")
                if closed and name not in blanks:
                    known = ", ".join(sorted(blanks)) or "none"
                    raise self._mistake(number, "{%s} is no blank. Here: %s" % (name, known))
                parts[at] = str(blanks[name]) + rest if closed else "{" + name
            line = "".join(parts)
            pages[-1] += line[:-1].rstrip() + "\n" if line.endswith("\\") else line + " "
        return [page[:-1] for page in pages if page]

    def _find(self, file: BinaryIO, name: bytes) -> Iterator[tuple[int, bytes]]:
        """Yield the passage's lines. A board is slow to read lines, so it skips others in bulk."""
        number = size = 0
        inside = False
        while block := file.read(256):
            while block[-1] != 10 and len(block) < 2 * MAX_PASSAGE and (more := file.readline(128)):
                block += more
            if b"\0" in block:
                raise self._mistake(number + 1, "save the file as UTF-8")
            if not (inside or name in block):
                number += block.count(b"\n")
                continue
            for line in _plain(block).split(b"\n")[: block.count(b"\n") + (block[-1] != 10)]:
                number += 1
                line = line.strip()
                if line.startswith(b"=="):
                    inside = line.strip(b"= \t") == name
                    if inside and self._first:
                        raise self._mistake(number, "line %d has this name too" % self._first)
                    if inside:
                        self._first = number
                elif inside:
                    size += len(line)
                    if size > MAX_PASSAGE:
                        raise self._mistake(number, "a passage may have %d bytes" % MAX_PASSAGE)
                    yield number, line

    def _mistake(self, line: int, cause: str) -> ValueError:
        return ValueError("%s line %d: %s" % (self._path, line, cause))


def _plain(text: bytes) -> bytes:
    if b"\xe2\x80" in text or b"\xef" in text:
        for pair in _TYPESET.split(b","):
            text = text.replace(pair[:3], pair[3:])
    return text.replace(b"\xc2\xa0", b" ")
