"""Make a save file of the right size from what is left of one. docs/saves.md has its layout."""

from host_sim.device.flash import SAVE_FILE
from host_sim.saves.contents import file_of
from lantern.hw.storage.archive import (
    BLOCK,
    CAPACITY,
    FILE_SIZE,
    MAGIC,
    REPORT,
    SETTINGS,
    SLOTS,
    Archive,
)
from lantern.hw.storage.report import owner_of

PATH = SAVE_FILE[1:]
SIZE = FILE_SIZE

_SLOT_SIZE = CAPACITY // BLOCK * (BLOCK + 1)

Records = dict[bytes, tuple[int, bytes]]


def mend(remains: bytes) -> bytes:
    """Return a whole file with every whole record of the `remains`.

    Unless the first slot is whole, both stay as they are. The console then salvages them together
    with nvm, which may hold later saves and which a computer cannot see.
    """
    file = bytearray(remains[:SIZE].ljust(SIZE, b"\0"))
    if remains.startswith(MAGIC):  # a copy of nvm, which has no blocks
        return file_of(remains[:CAPACITY])
    first, second = (_slot(file, at) for at in SLOTS)
    if first.open() and not second.open() and 0 < len(remains) - SLOTS[1] < _SLOT_SIZE:
        if second.sequence > first.sequence:
            try:
                for name, (version, data) in _records(second).items():
                    first.put(name, version, data)
            except OverflowError:
                return bytes(file)
            # Sealed, it has the cut slot's number, so a save in nvm since the cut still wins.
            first.sequence = second.sequence - 1
            first.seal()
        return file_of(bytes(first.data[: first.length]))
    return bytes(file)


def report(remains: bytes, kept_as: str, games: list[str]) -> str:
    """Say what was wrong with a file, what it still held, and which of the `games` may lose."""
    file = mend(remains)
    names = {name for at in SLOTS for name in _records(_slot(file, at))}
    held = ["the settings"] * (SETTINGS in names)
    owners = set(map(owner_of, names)) - {SETTINGS, REPORT}
    held += sorted(name.decode(errors="replace") for name in owners)
    # What was cut off may have been the newest copy.
    is_whole = all(_slot(remains.ljust(SIZE, b"\0"), at).open() for at in SLOTS)
    at_risk = [] if is_whole else sorted(games)
    return (
        f"{PATH} has {len(remains):,} bytes in place of {SIZE:,}, so a whole one is made. "
        + (f"These saves go into it: {', '.join(held)}." if held else "No save was left in it.")
        + (f" The remains are kept as {kept_as}." if kept_as else "")
        + (f" An older save may be in use: {', '.join(at_risk)}." if at_risk else "")
    )


def _slot(file: bytes | bytearray, at: int) -> Archive:
    archive = Archive()
    blocks = range(at + 1, at + _SLOT_SIZE, BLOCK + 1)
    archive.data[:] = b"".join(file[start : start + BLOCK] for start in blocks)
    archive.open()
    return archive


def _records(archive: Archive) -> Records:
    found = {name: archive.get(name) for name, _, _ in archive.records()}
    return {name: record for name, record in found.items() if record[0] > 0}
