"""The files that a user names: an input has a limit, and an output replaces only its own kind."""

import json
import os
import re
from pathlib import Path

from host_sim.errors import UserError

MB = 1 << 20

# How a file of each kind begins, once any zeros of UTF-16 are taken out.
_BOM = rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?"
_STARTS = {
    "a PNG": rb"\x89PNG",
    "a GIF": rb"GIF8[79]a",
    "a WAV": rb"(?s)RIFF.{0,4}WAVE",
    "a BMP": rb"BM",
    "a recording": _BOM + rb"(?:\s|#[^\r\n]*[\r\n])*lantern-recording\s",
    "an import's own": _BOM + rb"# Made by `lantern import`",
    "a map": _BOM + rb'[-\d\s,;"]+\Z',
}


def check_size(path: Path, limit: int, kind: str) -> None:
    """Refuse a file of more than `limit` bytes. `kind` says what it is, such as "a map"."""
    if os.path.isfile(path) and os.path.getsize(path) > limit:
        raise _too_large(path, limit, kind)


def read(path: Path, limit: int, kind: str) -> bytes:
    """Return what is in a file or a pipe, unless that is more than `limit` bytes."""
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise _too_large(path, limit, kind)
    return data


def as_text(data: bytes, errors: str = "strict") -> str:
    """Decode UTF-8, or the UTF-16 and UTF-32 that Windows' tools may save."""
    return data.decode(json.detect_encoding(data), errors)


def _too_large(path: Path, limit: int, kind: str) -> UserError:
    return UserError(f"{path} is too large: the limit for {kind} is {limit // MB} MB")


def check_replaceable(path: Path, kind: str) -> None:
    """Refuse to write that `kind` of output over a file of another. Bytes tell, not names."""
    if not os.path.isfile(path):
        return
    try:
        with open(path, "rb") as file:
            start = file.read(4096)
    except OSError as error:
        raise UserError(f"cannot read {path}, which is there already: {error.strerror}") from None
    reserved = not start and path.suffix != ".py"  # as mktemp leaves it; an empty module counts
    if not (reserved or re.match(_STARTS[kind], start.replace(b"\0", b""))):
        raise UserError(f"{path} is there already and is not {kind}: move it, or use another name")
