"""`lantern deploy`."""

import shlex
import tomllib
from argparse import Namespace
from collections import Counter

from tqdm import tqdm

from host_sim.cli.options import check_game, is_game_folder
from host_sim.deploy import contents, install, plan, room, target
from host_sim.device import mpy
from host_sim.device.layout import Layout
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
    for name in (*named, *(options.only or ())):
        check_game(layout, name)
    chosen = list(dict.fromkeys([*named, *(options.only or layout.games())]))
    try:
        sources = contents.with_games(contents.as_source(layout), chosen)
        contents.check_syntax(sources)
        drive = target.inspect(drives[0] if drives else target.find())
        why_source = _why_source(options, drive)
        changes, notes = _plan_that_fits(drive, sources, chosen, added, not why_source)
    except OSError as error:
        raise UserError(f"cannot read {error.filename}: {error.strerror}") from None

    if drive.version:
        print(f"{drive.folder}: {drive.board or 'a board'} with CircuitPython {drive.version}")
    if options.dry_run:
        for step in changes.steps:
            print(f"would {step}")
    else:
        _install(drive, changes, options.verbose)
    form = f"as source, since {why_source}" if why_source else "compiled"
    print(f"Lantern with {', '.join(chosen)}: {form}.")
    _conclude(drive, changes, options.dry_run)
    for note in notes + _notes(drive, sources):
        print("Note:", note)
    return 0


def _why_source(options: Namespace, drive: target.Target) -> str:
    if options.source:
        return "--source asks for that"
    if not mpy.has_compiler():
        return "mpy-cross is not installed"
    if not drive.reads_our_mpy:
        return f"the .mpy format of CircuitPython {drive.version} is not known"
    return ""


def _plan_that_fits(
    drive: target.Target, sources: contents.Files, games: list[str], added: set[str], compiles: bool
) -> tuple[plan.Plan, list[str]]:
    """Return a plan and what to say of it, or else refuse, naming the games that would fit."""
    free, cluster = drive.room()

    def attempt(games: list[str], archives: bool) -> tuple[plan.Plan, int]:
        wanted = contents.with_games(sources, games)
        files = contents.compiled(wanted, archives) if compiles else wanted
        changes = plan.make(drive, files, wanted, added & set(games), compiles)
        return changes, room.needed(drive.folder, changes, cluster)

    changes, needed = attempt(games, True)
    if needed <= free:
        return changes, []
    changes, needed = attempt(games, False)
    if needed <= free:
        return changes, [f"there is no room for {mpy.ARCHIVE}, the copy of each folder's source."]
    fitting: list[str] = []
    for game in games:
        if attempt([*fitting, game], False)[1] <= free:
            fitting.append(game)
    flags = shlex.join(word for game in fitting for word in ("--only", game))
    raise UserError(
        f"{drive.folder} is too full: {-(-needed // 1024)} KB are needed and {free // 1024} KB are "
        "free. " + (f"These games would fit: {flags}" if fitting else "Delete some files")
    )


def _install(drive: target.Target, changes: plan.Plan, verbose: bool) -> None:
    steps = changes.steps
    size = sum(len(step.data) for step in steps)
    hidden = True if verbose or not steps else None  # None shows it only on a terminal
    with tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=hidden) as bar:
        for number, step in enumerate(install.carry_out(changes, drive.folder), 1):
            bar.update(len(step.data))
            if verbose:
                print(f"[{number}/{len(steps)}] {step}", flush=True)


def _conclude(drive: target.Target, changes: plan.Plan, dry_run: bool) -> None:
    if not changes.steps:
        print("Already up to date.")
        return
    if dry_run:
        print("Nothing was changed.")
        return
    count = Counter(step.action for step in changes.steps)
    size = sum(len(step.data) for step in changes.steps if step.action == "write")
    print(f"Files: {count['write']} written ({-(-size // 1024)} KB), {count['remove']} removed.")
    if count["back up"]:
        print(f"Your own versions of the files that were replaced are in {plan.BACKUPS}/.")
    if drive.version:
        print("Installed and verified. Eject the drive before you unplug it.")
    else:
        print(f"Staged. Copy everything in {drive.folder} to the CIRCUITPY drive.")


def _notes(drive: target.Target, files: contents.Files) -> list[str]:
    notes = []
    if drive.board and drive.board not in tomllib.loads(files["boards.toml"].decode("utf-8-sig")):
        notes.append(f"boards.toml has no table [{drive.board}]. Add one, as docs/boards.md shows.")
    if (drive.folder / "code.txt").exists():
        notes.append("CircuitPython runs code.txt in place of code.py. Rename it to start Lantern.")
    return notes
