"""Read the part of TOML that settings and game data need, a table at a time.

It takes `[table]` headers, and keys with strings, integers, decimals, booleans and arrays. What
it accepts it reads as `tomllib` does. Anything else is a ValueError with the file and line.
"""

from __future__ import annotations

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator
    from typing import Any, BinaryIO

MAX_BYTES = 16384

_LINE_END = (10, 13, 35)  # newline, return and #
_QUOTES = (34, 39)
_OPEN, _CLOSE, _EQUALS, _COMMA = b"[]=,"
_HEX = b"0123456789abcdefABCDEF"


def tables(path: str) -> Iterator[tuple[str, dict[str, Any], int]]:
    """Yield the name, values and first line of each table in the file at `path`, in order.

    Keys above any header come under the name "".
    """
    try:
        file = open(path, "rb")
    except OSError:
        raise ValueError(path + ": the file is missing") from None
    with file:
        if file.seek(0, 2) > MAX_BYTES:
            raise ValueError("%s: larger than %d bytes" % (path, MAX_BYTES))
        file.seek(0)
        reader = _Reader(file)
        taken: list[str] = []
        name, line = "", 1
        values: dict[str, Any] = {}
        keys: dict[bytes, str] = {}
        try:
            while text := reader.next_line():
                # Most lines have a known key, and a plain number. They take short cuts.
                left, _, right = text.partition(b" = ")
                key, digits = keys.get(left), right[:-1]
                if key and key not in values and digits.isdigit() and digits[0] != 48:
                    values[key] = int(digits)
                    continue
                if text == b"\n":
                    continue
                reader.begin(text)
                if key and key not in values:
                    reader.at = len(left) + 3
                    values[key] = reader.value()
                elif (first := reader.peek()) == _OPEN:
                    if name or values:
                        yield name, values, line
                    reader.at += 1
                    name, values, line = reader.key(_CLOSE, taken), {}, reader.line
                    taken.append(name)
                elif first not in _LINE_END:
                    key = reader.key(_EQUALS, values)
                    values[key] = reader.value()
                    if not name:
                        taken.append(key)
                    elif left == key.encode():
                        keys[left] = key
                if reader.peek() not in _LINE_END:
                    raise ValueError("expected the end of the line")
        except ValueError as error:
            raise ValueError("%s line %d: %s" % (path, reader.line, error)) from None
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


def gathered(value: Any) -> Any:
    """For readers of files: return a copy of a `value` that is to be kept, after `gc.collect()`.

    What was read lies among garbage, and cuts up the heap. A copy takes the first gap that fits.
    """
    if isinstance(value, bytes):
        return bytes(memoryview(value))
    if not isinstance(value, (list, tuple)):
        return value
    parts = list(value)
    for at in range(len(parts)):
        parts[at] = gathered(parts[at])
    return parts if isinstance(value, list) else tuple(parts)


class _Reader:
    """A place in the current line, `text`, which always ends with a newline.

    It moves an index, as cutting the line makes garbage. Only `key` and `value` call other
    methods, as a board's call stack is short.
    """

    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.ahead = b""  # read, but not yet used: a board's readline takes a byte at a time
        self.start = 0  # of the next line in that
        self.text = b"\n"
        self.line = self.at = self.garbage = 0

    def next_line(self) -> bytes:
        """Return the next line, or nothing at the end of the file."""
        end = self.ahead.find(b"\n", self.start) + 1
        while not end:
            more = self.file.read(128)
            self.ahead, self.start = self.ahead[self.start :] + more, 0
            end = self.ahead.find(b"\n") + 1
            if not more:
                end = len(self.ahead)
                break
        text, self.start = self.ahead[self.start : end], end
        if not text:
            return text
        self.line += 1
        self.garbage += len(text) + 40
        if self.garbage > 4000:
            self.garbage = 0
            gc.collect()
        return text if text[-1] == 10 else text + b" \n"

    def begin(self, text: bytes) -> None:
        """Check a line and go to its start."""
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
            raise ValueError("not plain text: save the file as UTF-8")
        self.text = text
        self.at = 3 if self.line == 1 and text.startswith(b"\xef\xbb\xbf") else 0

    def peek(self) -> int:
        """Move past any spaces, and return the byte that follows."""
        text, at = self.text, self.at
        while text[at] == 32 or text[at] == 9:
            at += 1
        self.at = at
        return text[at]

    def word(self) -> bytes:
        """Take the letters, digits and `_ - + .` that come next."""
        text = self.text
        start = end = self.at
        byte = text[end]
        while 96 < byte | 32 < 123 or 47 < byte < 58 or byte in (95, 45, 43, 46):
            end += 1
            byte = text[end]
        self.at = end
        return text[start:end]

    def key(self, closer: int, taken: Container[str]) -> str:
        if self.peek() in _QUOTES:
            key = self.string()
        else:
            word = self.word()
            key = "" if b"." in word or b"+" in word else word.decode()
        if not key or self.peek() != closer:
            raise ValueError("expected [name] or name = value, with no dot in the name")
        self.at += 1
        if key in taken:
            raise ValueError(key + " is given twice")
        return key

    def value(self) -> object:
        arrays: Any = ()  # those that are open, each with the line that it starts on
        needs_comma = False
        value: object
        while True:
            byte = self.peek()
            if arrays and byte in _LINE_END:
                text = self.next_line()
                if not text:
                    raise ValueError("the array from line %d is not closed" % arrays[-1][1])
                self.begin(text)
                continue
            if arrays and byte == _CLOSE:
                self.at += 1
                value, arrays = arrays[-1][0], arrays[:-1]
            elif needs_comma:
                if byte != _COMMA:
                    raise ValueError("expected , or ] in the array from line %d" % arrays[-1][1])
                self.at += 1
                needs_comma = False
                continue
            elif byte == _OPEN:
                if len(arrays) == 2:
                    raise ValueError("arrays nest only two deep")
                self.at += 1
                arrays += (([], self.line),)
                continue
            else:
                value = self.string() if byte in _QUOTES else _plain(self.word())
            if not arrays:
                return value
            arrays[-1][0].append(value)
            needs_comma = True

    def string(self) -> str:
        line, start = self.text, self.at + 1
        quote = b'"' if line[self.at] == 34 else b"'"
        if line[start] == quote[0] == line[start + 1]:
            raise ValueError("triple quotes are not supported")
        text = ""
        while True:
            end = line.find(quote, start)
            if end < 0:
                raise ValueError("the closing quote is missing")
            slash = line.find(b"\\", start, end) if quote == b'"' else -1
            if slash < 0:
                self.at = end + 1
                return text + line[start:end].decode()
            text += line[start:slash].decode()
            start = slash + 2
            simple = b'btnfr"\\'.find(line[slash + 1 : start])
            if simple >= 0:
                text += '\b\t\n\f\r"\\'[simple]
                continue
            digits = line[start : start + 4]
            is_code = line[slash + 1] == 117 and not digits.strip(_HEX)
            code = int(digits.decode(), 16) if is_code else -1
            if code < 0 or 0xD800 <= code < 0xE000:
                raise ValueError("unknown \\ escape: use single quotes for a backslash")
            text += chr(code)
            start += 4


def _plain(word: bytes) -> bool | int | float:
    """Python's int and float take more than TOML allows, so the form is checked first."""
    if word.isdigit() and (word[0] != 48 or word == b"0"):
        return int(word)
    if word in (b"true", b"false"):
        return word == b"true"
    if word.startswith(b"0x") and word[2:] and not word[2:].strip(_HEX):
        return int(word[2:].decode(), 16)
    whole, point, fraction = (word[1:] if word[:1] in (b"+", b"-") else word).partition(b".")
    for group in whole.split(b"_") + (fraction.split(b"_") if point else []):
        if not group.isdigit() or (whole[0] == 48 and whole != b"0"):
            raise ValueError("expected a number, true, false, an array or text in quotes")
    text = word.replace(b"_", b"").decode()
    return float(text) if point else int(text)
