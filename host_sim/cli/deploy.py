"""`lantern deploy`."""

import dataclasses
import shlex
import tomllib
from argparse import Namespace
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from host_sim.cli.options import is_game_folder, require_game, warn_of_stale_imports
from host_sim.deploy import contents, install, plan, room, target, verdict
from host_sim.deploy.games import Games, choose
from host_sim.deploy.survey import Survey
from host_sim.device import game_files, mpy
from host_sim.device.layout import Layout
from host_sim.errors import UserError, nearest


def run(options: Namespace) -> int:
    folders = [path for path in options.paths if is_game_folder(path)]
    drives = [path for path in options.paths if path not in folders]
    if len(drives) > 1:
        names = " and ".join(map(str, drives))
        problem = f"{names} have no game.toml, and only one of them can be the drive"
        raise UserError(problem + _mistyped(drives))
    if drives and not drives[0].exists() and _mistyped(drives):
        raise UserError(f"there is no folder {drives[0]}{_mistyped(drives)}")
    layout = Layout()
    try:
        drive = target.inspect(drives[0] if drives else target.find())
        games = choose(layout, Survey(drive.folder), folders, options.only)
        sources, doubts = _checked_sources(layout, games, drive)
        why_source = _why_source(options, drive)
        changes, tight = _plan_that_fits(drive, sources, games, not why_source)
        left = _left_out(layout, games, options.verbose)
        notes = games.notes + changes.notes + doubts + tight + _on_starting(drive, changes)
    except OSError as error:
        raise UserError(f"cannot read {error.filename}: {error.strerror}") from None

    if drive.version:
        print(f"{drive.folder}: {drive.board or 'a board'} with CircuitPython {drive.version}")
    # Before the first write, so that a deploy that is cut off has named the owner's files too.
    for line in left + [f"Note: {note}" for note in notes]:
        print(line, flush=True)
    if options.dry_run:
        for step in changes.steps:
            print(f"would {step}")
    else:
        _install(drive, changes, options.verbose)
    form = f"as source, since {why_source}" if why_source else "compiled"
    print(f"Lantern with {', '.join(games.chosen) or 'no bundled game'}: {form}.")
    if games.staying:
        print(f"Your own games stay: {', '.join(sorted(games.staying))}.")
    _conclude(drive, changes, options.dry_run)
    return 0


def _mistyped(paths: list[Path]) -> str:
    """Suggest the game's folder that one of `paths` may be a slip for."""
    for path in paths:
        beside = [other.name for other in path.parent.glob("*") if is_game_folder(other)]
        if not path.exists() and (meant := nearest(path.name, beside)):
            return f": did you mean '{path.with_name(meant)}'?"
    return ""


def _checked_sources(
    layout: Layout, games: Games, drive: target.Target
) -> tuple[contents.Files, list[str]]:
    """Return what is to be installed, and any doubts about it. Refuse what cannot work."""
    tried = [*games.chosen, *sorted(games.in_place)]
    for name in tried:
        require_game(layout, name)
        warn_of_stale_imports(layout, name)
    sources = contents.as_source(layout, tried)
    contents.check_names(sources)
    survey = Survey(drive.folder)
    libraries = {name.partition(".")[0] for name in survey.names("") + survey.names("lib")}
    doubts = [doubt for name in tried for doubt in verdict.check(sources, name, libraries)]
    contents.check_syntax(sources)  # of the engine
    return contents.with_games(sources, games.chosen), doubts


def _left_out(layout: Layout, games: Games, verbose: bool) -> list[str]:
    lines = []
    for name in games.chosen:
        left = game_files.sift(layout.folder_of(name)).left
        if verbose:
            lines += [f"Left out of {name}: {path} ({why})" for path, why in sorted(left.items())]
        elif game_files.UNKNOWN_KIND in left.values():
            lines.append(f"Some files of {name} are of no use to a board: --verbose lists them.")
    return lines


def _why_source(options: Namespace, drive: target.Target) -> str:
    if options.source:
        return "--source asks for that"
    if not mpy.has_compiler():
        return "mpy-cross is not installed"
    if not drive.reads_our_mpy:
        return f"the .mpy format of CircuitPython {drive.version} is not known"
    return ""


def _plan_that_fits(
    drive: target.Target, sources: contents.Files, games: Games, compiles: bool
) -> tuple[plan.Plan, list[str]]:
    """Return a plan and what to say of it, or else refuse, naming the games that would fit."""
    free, cluster = drive.room()

    def attempt(names: list[str], archives: bool) -> tuple[plan.Plan, int]:
        wanted = contents.with_games(sources, names)
        files = contents.compiled(wanted, archives) if compiles else wanted
        some = dataclasses.replace(games, chosen=names)
        changes = plan.make(drive, files, wanted, some, compiles)
        return changes, room.needed(changes, cluster)

    changes, needed = attempt(games.chosen, True)
    if needed <= free:
        return changes, []
    changes, needed = attempt(games.chosen, False)
    if needed <= free:
        return changes, [f"there is no room for {mpy.ARCHIVE}, the copy of each folder's source."]
    fitting: list[str] = []
    for game in games.chosen:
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
    if drive.version:
        print("Installed and verified. Eject the drive before you unplug it.")
    else:
        print(f"Staged. Copy everything in {drive.folder} to the CIRCUITPY drive.")


def _on_starting(drive: target.Target, changes: plan.Plan) -> list[str]:
    """Return what would keep Lantern from starting on this board."""
    notes = []
    try:
        boards = tomllib.loads((changes.outcome("boards.toml") or b"").decode("utf-8-sig"))
        if drive.board and drive.board not in boards:
            notes.append(f"boards.toml has no table [{drive.board}]. See docs/adding-a-board.md.")
    except ValueError as error:
        notes.append(f"boards.toml cannot be read, so Lantern will not start: {error}")
    if changes.drive.exists("code.txt"):
        notes.append("CircuitPython runs code.txt in place of code.py. Rename it to start Lantern.")
    return notes
