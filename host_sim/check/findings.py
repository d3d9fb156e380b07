"""One thing that is wrong with a game."""

from dataclasses import dataclass

from host_sim.errors import nearest

ERROR, WARNING = "error", "warning"


@dataclass(frozen=True, order=True)
class Finding:
    """`path` is on the drive. A fault of a whole file is on its line 1."""

    path: str
    line: int
    problem: str
    remedy: str
    level: str = ERROR
    stops: bool = False  # whether it is sure to keep the game from starting on a board
    stops_if_run: bool = False  # whether a board fails wherever it runs that line
    module: str = ""  # the one that is missing, which an owner may have put on their drive

    def told(self, path: str = "") -> str:
        """Return it as a line of a compiler's, with another `path` if one is given."""
        problem = self.problem if self.problem.endswith(("?", ".")) else self.problem + "."
        return f"{path or self.path}:{self.line}: {self.level}: {problem} {self.remedy}"


def did_you_mean(word: str, known: "set[str] | list[str]", otherwise: str) -> str:
    """Return a remedy for a name that is not among the `known` ones."""
    meant = nearest(word, sorted(known))
    return f"Did you mean {meant}?" if meant else otherwise
