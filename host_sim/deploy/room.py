"""How much of a FAT drive a plan needs, in that drive's own clusters."""

from collections import defaultdict
from pathlib import PurePosixPath

from host_sim.deploy.plan import Plan
from host_sim.deploy.target import RECEIPT

_ENTRY = 32  # bytes of a folder's table for a short name, and for each 13 letters of a long one


def needed(plan: Plan, cluster: int) -> int:
    """Return the free bytes without which the plan would stop half-way."""

    def on_disk(size: int) -> int:
        return -(-size // cluster) * cluster

    # A file is written beside the one that it replaces, so for a moment both take room.
    used = peak = 2 * on_disk(len(plan.during.to_bytes()))
    new_names: defaultdict[PurePosixPath, set[str]] = defaultdict(set)
    for step in plan.steps:
        if step.action != "rename":
            used += on_disk(len(step.data))
            peak = max(peak, used)
            used -= on_disk(plan.drive.size(step.path) or 0)
    for name in (RECEIPT, *(step.path for step in plan.steps)):
        path = PurePosixPath(name)
        while path.name and not plan.drive.exists(str(path)):
            new_names[path.parent].add(path.name)
            path = path.parent
    for parent, names in new_names.items():
        if parent.name:  # the root's table has a place of its own
            # Four more: ".", ".." and the two of a draft.
            peak += on_disk(_ENTRY * (4 + sum(2 + (len(name) - 1) // 13 for name in names)))
    return peak if plan.steps else 0
