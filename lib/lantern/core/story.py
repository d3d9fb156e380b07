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
_TOO_LONG = "a passage may have %d bytes"


class Passage:
    """The passage of that `name` in the story of `game`. One that is not `needed` may be absent.

    A mistake in it is a ValueError with the file and the line.

        Dialogue(Passage(game, "reward").pages(gold=50))
    """

    def __init__(self, game: Rules, name: str, needed: bool = True) -> None:
        self._path = game.folder + "tables/story.txt"
        self._lines: list[bytes] = []  # a board is slow to make a str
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
                self._lines.append(line)
                try:
                    if line and max(line) > 127:
                        line.decode()
                except UnicodeError:
                    raise self._mistake(number, "save the file as UTF-8") from None
        if self._first and not any(self._lines):
            raise self._mistake(self._first, "there are no words under == " + name)
        if needed and not self._first:
            raise ValueError("%s: there is no line == %s" % (self._path, name))

    def pages(self, **blanks: object) -> list[str]:
        """Return its pages, with each blank filled by the one of `blanks` that has its name."""
        pages = [b""]
        for number, line in enumerate(self._lines, self._first + 1):
            if not line:
                pages.append(b"")
                continue
            parts = line.split(b"{")
            for at in range(1, len(parts)):
                blank, closed, rest = parts[at].partition(b"}")
                name = blank.decode()
                if closed and name not in blanks:
                    known = ", ".join(sorted(blanks)) or "none"
                    raise self._mistake(number, "{%s} is no blank. Here: %s" % (name, known))
                parts[at] = str(blanks[name]).encode() + rest if closed else b"{" + blank
            line = b"".join(parts)
            pages[-1] += line[:-1].rstrip() + b"\n" if line.endswith(b"\\") else line + b" "
        return [page[:-1].decode() for page in pages if page]

    def _find(self, file: BinaryIO, name: bytes) -> Iterator[tuple[int, bytes]]:
        """Yield the passage's lines. A board is slow to read lines, so it skips others in bulk."""
        number = size = 0
        inside = False
        rest, more = b"", b"\n"
        while more:
            more = file.read(256)
            block, ended, rest = (rest + (more or b"\n")).rpartition(b"\n")
            if not number and b"\0" in more:
                raise self._mistake(number + 1, "save the file as UTF-8")
            if len(rest) > MAX_PASSAGE:
                raise self._mistake(number + 1, _TOO_LONG % MAX_PASSAGE)
            if not (ended and (inside or name in block)):
                number += block.count(b"\n") + len(ended)
                continue
            if not inside:  # go straight to the first line that has the name
                start = block.rfind(b"\n", 0, block.find(name)) + 1
                number, block = number + block.count(b"\n", 0, start), block[start:]
            # Editors put in a byte-order mark and no-break spaces by themselves.
            for line in block.replace(b"\xef\xbb\xbf", b"").replace(b"\xc2\xa0", b" ").split(b"\n"):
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
                        raise self._mistake(number, _TOO_LONG % MAX_PASSAGE)
                    yield number, line

    def _mistake(self, line: int, cause: str) -> ValueError:
        return ValueError("%s line %d: %s" % (self._path, line, cause))
