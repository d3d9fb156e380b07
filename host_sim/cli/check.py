"""`lantern check`."""

import shlex
from argparse import Namespace

from host_sim import check
from host_sim.check.findings import ERROR, WARNING, Finding
from host_sim.cli.options import open_drive, require_game, stale_imports
from host_sim.deploy import contents
from host_sim.device.layout import Layout
from host_sim.errors import UserError
from host_sim.probe.crashes import near

TICKS = 600  # of random buttons


def run(options: Namespace) -> int:
    layout, game = open_drive(None, options.game)
    yours = [name for name in layout.games() if f"/games/{name}" in layout.mounts]
    passed = True
    for name in [game] if game else yours or layout.games():
        found = _findings(layout, name)
        for finding in found:
            file = layout.folder_of(name) / finding.path.removeprefix(f"games/{name}/")
            print(finding.told(near(file)))
        errors = sum(finding.level == ERROR for finding in found)
        counts = f"{_count(errors, 'error')}, {_count(len(found) - errors, 'warning')}"
        bench = shlex.join(["lantern", "bench", options.game or name])
        fits = "" if errors else f" For its speed and memory: {bench}"
        print(f"{name}: {counts}.{fits}", flush=True)
        passed &= not errors
    return 0 if passed else 1


def _findings(layout: Layout, name: str) -> list[Finding]:
    require_game(layout, name)
    try:
        files = contents.as_source(layout, [name])
    except OSError as error:
        raise UserError(f"cannot read {error.filename}: {error.strerror}") from None
    found = check.findings(files, name, TICKS)
    for source, remedy in stale_imports(layout, name).items():
        path = f"games/{name}/{source.relative_to(layout.folder_of(name)).as_posix()}"
        found.append(Finding(path, 1, "this has changed since it was imported", remedy, WARNING))
    try:
        contents.check_names(files)
    except UserError as error:
        found.append(Finding(f"games/{name}/", 1, "a board cannot hold this folder", str(error)))
    return found


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"
