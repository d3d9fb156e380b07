"""Decide which games a deploy installs, and which of the owner's it leaves as they are."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path

from host_sim.deploy.survey import Survey, fold
from host_sim.device import game_files
from host_sim.device.layout import Layout, game_name
from host_sim.errors import UserError


@dataclass
class Games:
    chosen: list[str] = field(default_factory=list)  # to install
    own: set[str] = field(default_factory=set)  # all the owner's, which later deploys leave
    in_place: set[str] = field(default_factory=set)  # named by their folder on this very drive
    given_up: set[str] = field(default_factory=set)  # the owner's, until now
    notes: list[str] = field(default_factory=list)

    @property
    def staying(self) -> set[str]:
        return self.own - set(self.chosen)


def choose(layout: Layout, drive: Survey, folders: list[Path], only: list[str] | None) -> Games:
    """Add the `folders` to the layout. A board ignores case, so `Stars` too could mean `stars`."""
    bundled = {fold(name): layout.folder_of(name) for name in layout.games()}
    own_before = set(map(fold, drive.receipt.own_games))
    own = {
        fold(name): name
        for name in drive.names("games")
        if fold(name) in own_before and _files_of(drive, name)
    }
    games = Games()
    for key, folder in _by_name(folders).items():
        name = game_name(folder)
        there = drive.find(f"games/{name}")
        if key in bundled and bundled[key].samefile(folder):
            if own.pop(key, None):
                games.given_up.add(name)
                games.notes.append(f"the bundled {name} takes the place of your game of that name.")
        elif there and there.samefile(folder):
            if key in own or key not in bundled or _has_owners_code(drive, name):
                own[key] = layout.add_game(there)  # as the drive spells it
                games.in_place.add(own[key])
                continue
            name = bundled[key].name
            games.notes.append(f"{folder} has none of your code, so it stays the bundled game.")
        else:
            own[key] = layout.add_game(folder)
        games.chosen.append(name)
    # git leaves the folder of a game that is gone, if it has a __pycache__.
    every = [folder.name for folder in bundled.values() if any(game_files.walk(folder))]
    for name in only or every:
        if fold(name) not in own and name not in games.chosen:
            games.chosen.append(name)
    games.own = set(own.values())
    for key in sorted(own.keys() & bundled.keys()):
        back = shlex.join(["lantern", "deploy", str(drive.folder), str(bundled[key])])
        games.notes.append(f"{own[key]} is your game, not the bundled one. To go back: {back}")
    for name in sorted(games.staying - games.in_place):
        if any(len(drive.receipt.files.get(p, ())) > 1 for p in _files_of(drive, name)):
            games.notes.append(f"a deploy of {name} was stopped: deploy its folder again.")
    return games


def _by_name(folders: list[Path]) -> dict[str, Path]:
    named: dict[str, Path] = {}
    for folder in folders:
        other = named.setdefault(fold(game_name(folder)), folder)
        if not other.samefile(folder):
            raise UserError(f"{other} and {folder} would be one game on a board: rename one")
    return named


def _files_of(drive: Survey, game: str) -> list[str]:
    return [path for path in drive.files_in(f"games/{game}") if "/." not in path]


def _has_owners_code(drive: Survey, game: str) -> bool:
    return any(
        not drive.receipt.wrote(path, drive.read(path) or b"")
        for path in _files_of(drive, game)
        if path.endswith(".py")
    )
