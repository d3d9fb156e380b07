"""Put the runtime, the firmware, the games and the page's own files into one HTML file."""

import base64
import gzip
import html
import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from host_sim.deploy import contents
from host_sim.device.layout import Layout
from host_sim.errors import UserError
from host_sim.probe.recording import revision_of
from host_sim.screen import terminal_font
from host_sim.web.runtime import Runtime
from lantern.core import toml

MAX_BYTES = 1_500_000
MARK = b'<meta name="generator" content="Lantern">'  # near the top of every page

_HERE = Path(__file__).parent
# What `vm/` needs of this package, beside the firmware.
_HOST_FILES = (
    "__init__.py",
    "budgets.py",
    "circuitpython/*.py",
    "probe/__init__.py",
    "probe/firmware.py",
    "saves/__init__.py",
    "saves/slots.py",
    "screen/__init__.py",
    "screen/dirty.py",
    "web/__init__.py",
    "web/vm/*.py",
)


@dataclass
class Game:
    """What the page says of a game, outside its screen."""

    name: str
    title: str
    about: str
    controls: list[str]
    revision: int


def build(layout: Layout, game: str | None, runtime: Runtime, watch: str = "") -> bytes:
    """Return the page of one `game`, or of all. It reloads once /version is no longer `watch`."""
    names = [game] if game else layout.games()
    drive = contents.as_source(layout, names)
    contents.check_syntax({path: data for path, data in drive.items() if path.startswith("games/")})
    games = [_describe(layout, name) for name in names]
    title = games[0].title if game else "Lantern"
    files = drive | _host_files()
    manifest = {
        "title": title,
        "start": game or "",
        "games": [asdict(each) for each in games],
        "files": [(path, len(data)) for path, data in files.items()],
        "watch": watch,
    }
    parts = {
        "title": html.escape(title),
        "connect": "'self'" if watch else "'none'",
        "style": "".join(_text(path) for path in sorted(_HERE.glob("page/*.css"))),
        "licences": html.escape(_text(_HERE / "licences.txt"), quote=False),
        "manifest": json.dumps(manifest).replace("<", "\\u003c"),
        "wasm": _packed(runtime.wasm),
        "files": _packed(b"".join(files.values())),
        "modules": json.dumps({"imports": _modules(runtime)}, indent=0),
    }
    # One pass, so that a title which looks like a placeholder stays as it is.
    page = re.sub(
        r"\{\{(\w+)\}\}", lambda m: parts[m[1]], _text(_HERE / "page/index.html")
    ).encode()
    if len(page) > MAX_BYTES:
        largest = max(drive, key=lambda path: len(gzip.compress(drive[path], 1)))
        raise UserError(
            f"the page would take {len(page):,} bytes, and the limit is {MAX_BYTES:,}: "
            f"its largest file is {largest}"
        )
    return page


def _describe(layout: Layout, name: str) -> Game:
    for needed in ("game.toml", "main.py"):
        if not layout.find(f"/games/{name}/{needed}"):
            raise UserError(f"the game '{name}' has no {needed}")
    try:
        values = toml.read(str(layout.find(f"/games/{name}/game.toml")))
    except ValueError as error:
        raise UserError(str(error)) from None
    controls = values.get("controls", [])
    if not isinstance(controls, list):
        raise UserError(f"games/{name}/game.toml: controls must be a list of lines")
    title, about = str(values.get("title") or name), str(values.get("about", ""))
    return Game(name, title, about, list(map(str, controls)), revision_of(layout, name))


def _host_files() -> dict[str, bytes]:
    package = _HERE.parent
    paths = [path for pattern in _HOST_FILES for path in sorted(package.glob(pattern))]
    files = {f"host/host_sim/{p.relative_to(package).as_posix()}": p.read_bytes() for p in paths}
    return files | {"host/terminal_font.bin": np.packbits(terminal_font.atlas(), axis=1).tobytes()}


def _modules(runtime: Runtime) -> dict[str, str]:
    """Return an import map. A data: address has no folder, so "./x.js" becomes "lantern/x.js"."""
    scripts = {path.name: _text(path) for path in sorted(_HERE.glob("page/*.js"))}
    scripts = {name: text.replace(' from "./', ' from "lantern/') for name, text in scripts.items()}
    scripts["micropython.js"] = runtime.script
    return {
        f"lantern/{name}": "data:text/javascript;charset=utf-8;base64,"
        + base64.b64encode(f"{text}\n//# sourceURL=lantern/{name}".encode()).decode()
        for name, text in scripts.items()
    }


def _text(path: Path) -> str:
    return path.read_text("utf-8")


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()
