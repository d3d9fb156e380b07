"""What a deploy makes of `lantern check`: it refuses only a game that cannot start on a board."""

from collections.abc import Collection

from host_sim.check import findings
from host_sim.check.findings import ERROR
from host_sim.deploy.contents import Files
from host_sim.errors import UserError


def check(sources: Files, game: str, libraries: Collection[str] = ()) -> list[str]:
    """Refuse a game that cannot start, or else return a note for each finding.

    `libraries` names the modules that the drive has of its own.
    """
    found = [f for f in findings(sources, game) if f.module not in libraries]
    if fatal := [finding.told() for finding in found if finding.stops]:
        raise UserError(f"{game} cannot run on a board: " + "\n".join(fatal))
    notes = [finding.told() for finding in found]
    if any(finding.level == ERROR for finding in found):
        notes.append(f"{game} may start on a board, so its errors are no reason to leave it out.")
    return notes
