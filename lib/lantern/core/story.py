"""A game's words, from the tables/story.txt in its folder.

A line such as `== welcome` starts a passage, and a blank line starts its next page. Other lines run
on, unless they end with a backslash. `{gold}` is a blank for the game to fill. What stands above
the first passage is a note for whoever edits the file.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from lantern.core.rules import Rules

MAX_FILE = 131072  # bytes
MAX_PASSAGE = 4096
_TOO_LONG = "a passage may have %d bytes"
_NOT_UTF_8 = "save the file as UTF-8"


class Passage:
    """The passage of that `name` in the story of `game`. One that is not `needed` may be absent.

    A mistake in it is a ValueError with the file and the line.

        Dialogue(Passage(game, "reward").pages(gold=50))
    """

    def __init__(self, game: Rules, name: str, needed: bool = True) -> None:
        self._path = game.folder + "tables/story.txt"
        self._lines: list[bytes] = []  # a board is slow to make a str
        self._start = -1  # where its heading is in the file
        self._size = 0
        try:
            file = open(self._path, "rb")
        except OSError:
            raise ValueError(self._path + ": the file is missing") from None
        with file:
            if file.seek(0, 2) > MAX_FILE:
                raise ValueError("%s: larger than %d bytes" % (self._path, MAX_FILE))
            self._read(file, name.encode())
        if self._start >= 0 and not any(self._lines):
            raise self._mistake(self._start, "there are no words under == " + name)
        if needed and self._start < 0:
            raise ValueError("%s: there is no line == %s" % (self._path, name))

    def pages(self, **blanks: object) -> list[str]:
        """Return its pages, with each blank filled by the one of `blanks` that has its name."""
        pages = [b""]
        for number, line in enumerate(self._lines, 1):
            if not line:
                pages.append(b"")
                continue
            parts = line.split(b"{")
            for at in range(1, len(parts)):
                blank, closed, rest = parts[at].partition(b"}")
                name = blank.decode()
                if closed and name not in blanks:
                    known = ", ".join(sorted(blanks)) or "none"
                    cause = "{%s} is no blank. Here: %s" % (name, known)
                    raise self._mistake(self._start, cause, number)
                parts[at] = str(blanks[name]).encode() + rest if closed else b"{" + blank
            line = b"".join(parts)
            pages[-1] += line[:-1].rstrip() + b"\n" if line.endswith(b"\\") else line + b" "
        return [page[:-1].decode() for page in pages if page]

    def _read(self, file: BufferedReader, name: bytes) -> None:
        """Keep the passage's lines. A board is slow to read lines, so it skips others in bulk."""
        block = bytearray(256)  # used again and again: garbage in a full heap costs collections
        file.seek(0)
        if block.find(b"\0", 0, file.readinto(block)) >= 0:
            raise self._mistake(0, _NOT_UTF_8)
        at = 0
        inside = False
        while True:
            if not inside:
                at = _skip_to(name, file, at, block)
            line = _next_line(file)
            if not line:
                return
            # Editors put in a byte-order mark and no-break spaces by themselves.
            words = line.replace(b"\xef\xbb\xbf", b"").replace(b"\xc2\xa0", b" ").strip()
            if len(line) > MAX_PASSAGE:
                raise self._mistake(at, _TOO_LONG % MAX_PASSAGE)
            if words.startswith(b"=="):
                inside = words.strip(b"= \t") == name
                if inside and self._start >= 0:
                    raise self._mistake(at, "line %d has this name too" % self._line(self._start))
                if inside:
                    self._start = at
            elif inside:
                self._keep(words, at)
            at += len(line)

    def _keep(self, line: bytes, at: int) -> None:
        self._lines.append(line)
        self._size += len(line)
        if self._size > MAX_PASSAGE:
            raise self._mistake(at, _TOO_LONG % MAX_PASSAGE)
        try:
            if line and max(line) > 127:
                line.decode()
        except UnicodeError:
            raise self._mistake(at, _NOT_UTF_8) from None

    def _line(self, at: int) -> int:
        """Return the number of the line at a place in the file."""
        number = 1
        with open(self._path, "rb") as file:
            for start in range(0, at, 256):
                number += file.read(min(256, at - start)).count(b"\n")
        return number

    def _mistake(self, at: int, cause: str, lines_on: int = 0) -> ValueError:
        return ValueError("%s line %d: %s" % (self._path, self._line(at) + lines_on, cause))


def _next_line(file: BufferedReader) -> bytes:
    """Return a line, or enough to refuse it. A board allocates all that it is asked for."""
    line = part = file.readline(128)
    while len(part) == 128 and not part.endswith(b"\n") and len(line) <= MAX_PASSAGE:
        part = file.readline(128)
        line += part
    return line


def _skip_to(name: bytes, file: BufferedReader, at: int, block: bytearray) -> int:
    """Go on from the line at `at` to the first that may have the name, and return its place."""
    while True:
        file.seek(at)
        size = file.readinto(block)
        found = block.find(name, 0, size)
        skipped = block.rfind(b"\n", 0, size if found < 0 else found) + 1
        at += skipped
        if found >= 0 or not skipped:
            return file.seek(at)
