"""The list of what deploys put on a drive. It is how our files are told from the owner's."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from host_sim import files
from host_sim.errors import UserError

NOTHING = ""  # a digest that no file has

_MAX_BYTES = 4 * files.MB


@dataclass
class Receipt:
    """Each file has the digests that it may have: one, unless a deploy was changing it."""

    files: dict[str, list[str]] = field(default_factory=dict)
    own_games: set[str] = field(default_factory=set)  # those from outside the firmware

    def wrote(self, path: str, data: bytes) -> bool:
        return digest(data) in self.files.get(path, ())

    def to_bytes(self) -> bytes:
        receipt = {"files": self.files, "added_games": sorted(self.own_games)}
        return json.dumps(receipt, sort_keys=True, separators=(",", ":")).encode()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def may_remove(path: str) -> bool:
    """Whatever a receipt says, nothing outside lib/ and games/ is ours to remove."""
    parts = PurePosixPath(path).parts
    return (
        len(parts) > 1 and parts[0] in ("lib", "games") and ".." not in parts and "\\" not in path
    )


def read(path: Path) -> Receipt:
    """A receipt that is missing or damaged is an empty one: then nothing counts as ours."""
    try:
        stored = json.loads(files.read(path, _MAX_BYTES, "a receipt"))
        listed = {path: list(map(str, known)) for path, known in stored["files"].items()}
        return Receipt(listed, set(map(str, stored["added_games"])))
    except (UserError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Receipt()
