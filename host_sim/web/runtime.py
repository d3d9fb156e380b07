"""MicroPython's WebAssembly build. `python -m host_sim.web.runtime` fetches it into the cache."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from host_sim import cache, files
from host_sim.errors import UserError

VERSION = "1.27.0"
PACKAGE = f"@micropython/micropython-webassembly-pyscript@{VERSION}"
SHA256 = "303919763c8ebfe5923b9da66226c20dce44ad72b604b225fb39338ea15367af"

_BY_HAND = f"get the .tgz of the npm package {PACKAGE} and give it as --runtime FILE.tgz"


@dataclass
class Runtime:
    script: str
    wasm: bytes


def cached() -> Path:
    return cache.folder() / f"micropython-{VERSION}.tgz"


def is_cached() -> bool:
    return os.path.isfile(cached()) and _is_ours(_read(cached()))


def get(given: Path | None = None) -> Runtime:
    """Return the runtime from the `given` file, or else the cache, or else npm."""
    if given is None and is_cached():
        return _unpack(_read(cached()))
    archive = _read(given) if given else _npm_pack()
    if not _is_ours(archive):
        source = given or "the file that npm gave"
        raise UserError(f"{source} is not {PACKAGE}: its SHA-256 should be {SHA256}")
    try:
        cached().parent.mkdir(parents=True, exist_ok=True)
        cached().write_bytes(archive)
    except OSError as error:
        print(f"lantern: cannot keep the runtime in {cached()}: {error.strerror}", file=sys.stderr)
    return _unpack(archive)


def _read(path: Path) -> bytes:
    return files.read(path, files.MB, "the runtime")


def _is_ours(archive: bytes) -> bool:
    return hashlib.sha256(archive).hexdigest() == SHA256


def _npm_pack() -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise UserError(f"a page needs MicroPython's runtime: install npm, or {_BY_HAND}")
    print(f"Fetching {PACKAGE} with npm, this once...", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--loglevel=error", PACKAGE]
        done = subprocess.run(command, cwd=scratch, capture_output=True, errors="replace")
        for made in Path(scratch).glob("*.tgz"):
            return _read(made)
    cause = next(iter(done.stderr.strip().splitlines()), "it gave no file")
    raise UserError(
        f"npm could not fetch MicroPython's runtime ({cause}): try again, or {_BY_HAND}"
    )


def _unpack(archive: bytes) -> Runtime:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        parts = {m.name: file.read() for m in tar if (file := tar.extractfile(m))}
    # Its loader can only fetch the WebAssembly. Make it pass on Emscripten's hook for other ways.
    script = parts["package/micropython.mjs"].decode()
    script = script.replace("let Module={", "let Module={instantiateWasm:options.instantiateWasm,")
    return Runtime(script, parts["package/micropython.wasm"])


if __name__ == "__main__":
    try:
        get()
    except UserError as error:  # no error here: the page's tests are then skipped
        print(error, file=sys.stderr)
