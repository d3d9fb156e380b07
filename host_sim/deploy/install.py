"""Carry out a plan, so that stopping at any point loses nothing."""

import os
from collections.abc import Iterator
from pathlib import Path

from host_sim.deploy.plan import Plan, Step
from host_sim.deploy.survey import DRAFT, RENAMING
from host_sim.deploy.target import RECEIPT
from host_sim.errors import UserError


def carry_out(plan: Plan, folder: Path) -> Iterator[Step]:
    """Yield each step once it is done."""
    try:
        renames = [step for step in plan.steps if step.action == "rename"]
        for step in renames:  # first, as the receipt's own folder may be one of them
            _rename(folder / step.original, folder / step.path)
            yield step
        if plan.steps:
            _write(folder / RECEIPT, plan.during.to_bytes())
        for step in plan.steps[len(renames) :]:
            if step.action == "remove":
                _remove(folder / step.path, folder)
            else:
                _write(folder / step.path, step.data)
            yield step
        _write(folder / RECEIPT, plan.after.to_bytes())
    except OSError as error:
        raise UserError(
            f"writing to {folder} failed ({error.strerror}): put that right and deploy again"
        ) from None


def _write(path: Path, data: bytes) -> None:
    """Write a draft, flush it, read it back, and only then give it the real name."""
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(DRAFT)
    with open(draft, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):  # so that what is read back comes from the drive
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    if draft.read_bytes() != data:
        draft.unlink()
        raise UserError(f"{path} did not read back as written: check the cable and deploy again")
    draft.replace(path)
    _flush_folder(path.parent)


def _rename(old: Path, new: Path) -> None:
    """Go by way of a third name: where case is ignored, a rename in case alone may do nothing."""
    if not old.name.endswith(RENAMING):
        old = old.rename(new.with_name(new.name + RENAMING))
    _flush_folder(new.parent)
    old.rename(new)


def _remove(path: Path, drive: Path) -> None:
    if path.name == DRAFT and not path.exists():  # a write to its folder has used it up
        return
    path.unlink()
    folder = path.parent
    while folder != drive and not any(folder.iterdir()):
        folder.rmdir()  # an empty one would be listed as a broken game, or hide a module
        folder = folder.parent
    _flush_folder(folder)


def _flush_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder, and writes through on such drives
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
