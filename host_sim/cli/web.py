"""`lantern web`."""

import os
import sys
import webbrowser
from argparse import Namespace
from functools import partial
from pathlib import Path
from threading import Thread

from host_sim import check
from host_sim.cli.options import check_writable, open_drive, warn_of_stale_imports
from host_sim.cli.watch import Watch
from host_sim.deploy import contents
from host_sim.device.layout import Layout
from host_sim.errors import UserError
from host_sim.web import build, runtime, serve


def run(options: Namespace) -> int:
    if bool(options.out) == options.serve:
        raise UserError("give either --out FILE.html or --serve")
    layout, game = open_drive(None, options.game)
    if options.out:
        check_writable(options.out)
        if not options.force:
            _check_is_ours(options.out)
    make = partial(build.build, layout, game, runtime.get(options.runtime))
    if options.out:
        page = make()
        _write(options.out, page)
        print(f"Wrote {options.out}, {len(page) // 1000} KB. It plays offline and on any host.")
        _warn(layout, game)
        return 0
    changed = Watch(layout).changed
    try:
        server = serve.Server(make, changed, serve.PORT)
    except OSError:
        server = serve.Server(make, changed, 0)
    with server:
        print(f"Serving {server.url} until Ctrl-C. It reloads when a file changes.", flush=True)
        # A browser for the terminal, or one that BROWSER names, returns only when it is closed.
        Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()
    return 0


def _check_is_ours(path: Path) -> None:
    if os.path.isfile(path):
        try:
            with open(path, "rb") as file:
                start = file.read(512)
        except OSError as error:
            raise UserError(f"cannot read {path}: {error.strerror}") from None
        if build.MARK not in start:
            raise UserError(f"{path} is there already, and not from `lantern web`: use --force")


def _warn(layout: Layout, game: str | None) -> None:
    """Say what is wrong with the user's games, before that is published."""
    bundled = Layout()
    for name in [game] if game else layout.games():
        if name not in bundled.games() or layout.folder_of(name) != bundled.folder_of(name):
            warn_of_stale_imports(layout, name)
            try:
                found = check.findings(contents.as_source(layout, [name]), name)
                notes = [finding.told() for finding in found]
            except UserError as error:
                notes = [str(error)]
            for note in notes:
                print(f"lantern: {note}", file=sys.stderr)


def _write(path: Path, page: bytes) -> None:
    try:
        path.write_bytes(page)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
