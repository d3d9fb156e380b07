"""Read the part of TOML that settings and game data need, a table at a time.

It takes `[table]` headers, and keys with strings, integers, decimals, booleans and arrays. What
it accepts it reads as `tomllib` does. Anything else is a ValueError with the file and line.
"""

from __future__ import annotations

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, BinaryIO

MAX_BYTES = 16384

_LINE_END = (10, 13, 35)  # newline, return and #
_QUOTES = (34, 39)
_DIGITS = b"0123456789"


def tables(path: str) -> Iterator[tuple[str, dict[str, Any], int]]:
    """Yield the name, values and first line of each table in the file at `path`, in order.

    Keys above the first header come first, under the name "".
    """
    try:
        file = open(path, "rb")
    except OSError:
        raise ValueError(path + ": the file is missing") from None
    with file:
        if file.seek(0, 2) > MAX_BYTES:
            raise ValueError("%s: larger than %d bytes" % (path, MAX_BYTES))
        file.seek(0)
        reader = _Reader(file, path)
        taken: list[str] = []
        name, line = "", 1
        values: dict[str, Any] = {}
        keys: dict[bytes, str] = {}
        while text := reader.next_line():
            # Most lines of a data file give a known key a plain number. They take a short cut.
            left, _, right = text.partition(b" = ")
            key, digits = keys.get(left), right[:-1]
            if key and key not in values and digits.isdigit() and digits[0] != 48:
                values[key] = int(digits)
            elif text != b"\n" and reader.begin(text):
                if reader.take(91):  # [
                    if name or values:
                        yield name, values, line
                    name, values, line = reader.key(93, taken), {}, reader.line
                    taken.append(name)
                else:
                    key = reader.key(61, values)
                    values[key] = reader.value()
                    if not name:
                        taken.append(key)
                    elif left == key.encode():
                        keys[left] = key
                if reader.text[reader.at] not in _LINE_END:
                    raise reader.error("expected the end of the line")
        if name or values:
            yield name, values, line


def read(path: str) -> dict[str, Any]:
    """Return the whole of the small file at `path`, as `tomllib` would."""
    result = {}
    for name, values, _ in tables(path):
        if name:
            result[name] = values
        else:
            result.update(values)
    return result


load = read  # superseded


class _Reader:
    """A place in the current line, `text`, which always ends with a newline.

    It moves an index instead of cutting the line up. What a program keeps is scattered among
    the garbage that it makes, and a board's heap is never compacted.
    """

    def __init__(self, file: BinaryIO, path: str) -> None:
        self.file = file
        self.path = path
        self.text = b"\n"
        self.line = self.at = self.garbage = 0

    def error(self, cause: str) -> ValueError:
        return ValueError("%s line %d: %s" % (self.path, self.line, cause))

    def next_line(self) -> bytes:
        """Return the next line, or nothing at the end of the file."""
        text = self.file.readline()
        if not text:
            return text
        self.line += 1
        self.garbage += len(text) + 40
        if self.garbage > 4000:
            self.garbage = 0
            gc.collect()
        return text if text[-1] == 10 else text + b" \n"

    def begin(self, text: bytes) -> bool:
        """Check a line and go to its start. False if it is empty or a comment."""
        odd = 1 + text.endswith(b"\r\n")  # the only control codes allowed are these, and tabs
        accents = False
        for byte in text:
            if not 31 < byte < 127:
                accents = accents or byte > 127
                odd -= byte < 128 and byte != 9
        try:
            if accents:  # a board seeks each new str among all the names that it knows
                text.decode()
        except UnicodeError:
            odd = 1
        if odd:
            raise self.error("not plain text: save the file as UTF-8")
        self.text = text
        self.move(3 if self.line == 1 and text.startswith(b"\xef\xbb\xbf") else 0)
        return text[self.at] not in _LINE_END

    def skip_blank(self) -> bool:
        """Move past comments and empty lines. False at the end of the file."""
        while self.text[self.at] in _LINE_END:
            text = self.next_line()
            if not text:
                return False
            self.begin(text)
        return True

    def move(self, at: int) -> None:
        """Go to an index, and on past any spaces."""
        text = self.text
        while text[at] == 32 or text[at] == 9:
            at += 1
        self.at = at

    def take(self, byte: int) -> bool:
        found = self.text[self.at] == byte
        if found:
            self.move(self.at + 1)
        return found

    def word(self) -> bytes:
        """Take the letters, digits and `_ - + .` that come next."""
        text = self.text
        start = end = self.at
        byte = text[end]
        while 96 < byte | 32 < 123 or 47 < byte < 58 or byte in (95, 45, 43, 46):
            end += 1
            byte = text[end]
        self.move(end)
        return text[start:end]

    def key(self, closer: int, taken: Any) -> str:
        if self.text[self.at] in _QUOTES:
            key = self.string()
        else:
            word = self.word()
            key = "" if b"." in word or b"+" in word else word.decode()
        if not (key and self.take(closer)):
            raise self.error("expected [name] or name = value, with no dot in the name")
        if key in taken:
            raise self.error(key + " is given twice")
        return key

    def value(self, depth: int = 0) -> Any:
        if self.text[self.at] in _QUOTES:
            return self.string()
        if self.take(91):
            if depth == 2:
                raise self.error("arrays nest only two deep")
            items: list[Any] = []
            opened = self.line
            while self.skip_blank():
                if self.take(93):
                    return items
                items.append(self.value(depth + 1))
                if self.skip_blank() and not self.take(44) and self.text[self.at] != 93:
                    raise self.error("expected , or ] in the array from line %d" % opened)
            raise self.error("the array from line %d is not closed" % opened)
        word = self.word()
        if word in (b"true", b"false"):
            return word == b"true"
        try:
            return _number(word)
        except ValueError:
            raise self.error("expected a number, true, false, an array or text in quotes") from None

    def string(self) -> str:
        line, start = self.text, self.at + 1
        quote = b'"' if line[self.at] == 34 else b"'"
        if line[start] == quote[0] == line[start + 1]:
            raise self.error("triple quotes are not supported")
        text = ""
        while True:
            end = line.find(quote, start)
            if end < 0:
                raise self.error("the closing quote is missing")
            slash = line.find(b"\\", start, end) if quote == b'"' else -1
            if slash < 0:
                self.move(end + 1)
                return text + line[start:end].decode()
            text += line[start:slash].decode()
            start = slash + 2
            simple = b'btnfr"\\'.find(line[slash + 1 : start])
            if simple >= 0:
                text += '\b\t\n\f\r"\\'[simple]
                continue
            digits = line[start : start + 4]
            code = _hex(digits) if line[slash + 1] == 117 else -1
            if code < 0 or 0xD800 <= code < 0xE000:
                raise self.error("unknown \\ escape: use single quotes for a backslash")
            text += chr(code)
            start += 4


def _hex(digits: bytes) -> int:
    """Return the value of hexadecimal digits, or -1 if they are not that."""
    return (
        int(digits.decode(), 16) if digits and not digits.lower().strip(_DIGITS + b"abcdef") else -1
    )


def _number(word: bytes) -> int | float:
    """Python's int and float take more than TOML allows, so the form is checked first."""
    if word.isdigit() and (word[0] != 48 or word == b"0"):
        return int(word)
    if word.startswith(b"0x") and _hex(word[2:]) >= 0:
        return _hex(word[2:])
    whole, point, fraction = (word[1:] if word[:1] in (b"+", b"-") else word).partition(b".")
    for group in whole.split(b"_") + (fraction.split(b"_") if point else []):
        if not group.isdigit() or (whole[0] == 48 and whole != b"0"):
            raise ValueError
    text = word.replace(b"_", b"").decode()
    return float(text) if point else int(text)
