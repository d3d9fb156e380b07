"""`lantern deploy`."""

import tomllib
from argparse import Namespace

from host_sim.commands import check_game, is_game_folder
from host_sim.deploy import install, plan, target
from host_sim.device.drive import Layout
from host_sim.errors import UserError


def run(options: Namespace) -> int:
    layout = Layout()
    games = [path for path in options.paths if is_game_folder(path)]
    drives = [path for path in options.paths if path not in games]
    if len(drives) > 1:
        names = " and ".join(map(str, drives))
        raise UserError(f"{names} have no game.toml, and only one of them can be the drive")
    bundled = {name: layout.find(f"/games/{name}") for name in layout.games()}
    named = {layout.add_game(path): path.resolve() for path in games}
    added = {name for name, path in named.items() if bundled.get(name) != path}
    chosen = [*(options.only or ()), *named]
    for name in chosen:
        check_game(layout, name)
    files = _device_files(layout, chosen if options.only else None)
    try:
        drive = target.inspect(drives[0] if drives else target.find())
        changes = plan.make(drive, files, added)
    except OSError as error:
        raise UserError(f"cannot read {error.filename}: {error.strerror}") from None

    if drive.version:
        print(f"{drive.folder}: {drive.board or 'a board'} with CircuitPython {drive.version}")
    if options.dry_run:
        for step in changes.steps:
            print(f"would {step}")
    else:
        total = len(changes.steps)
        install.carry_out(
            changes, drive.folder, lambda n, step: print(f"[{n}/{total}] {step}", flush=True)
        )
    _conclude(drive, changes, files, options.dry_run)
    return 0


def _device_files(layout: Layout, only: list[str] | None) -> dict[str, bytes]:
    return {
        path: source.read_bytes()
        for path, source in layout.device_files().items()
        if not (only and path.startswith("games/")) or path.split("/")[1] in only
    }


def _conclude(
    drive: target.Target, changes: plan.Plan, files: dict[str, bytes], dry_run: bool
) -> None:
    if not changes.steps:
        print("Already up to date.")
    elif dry_run:
        print("Nothing was changed.")
    elif drive.version:
        print("Installed and verified. Eject the drive before you unplug it.")
    else:
        print(f"Staged. Copy everything in {drive.folder} to the CIRCUITPY drive.")
    if not dry_run and any(step.action == "back up" for step in changes.steps):
        print(f"Your own versions of the files that were replaced are in {plan.BACKUPS}/.")
    if drive.board and drive.board not in tomllib.loads(files["boards.toml"].decode("utf-8-sig")):
        print(f"Note: boards.toml has no table [{drive.board}]. Add one, as docs/boards.md shows.")
    if (drive.folder / "code.txt").exists():
        print("Note: CircuitPython runs code.txt in place of code.py. Rename it to start Lantern.")
