"""Make a save file of the right size from what is left of one. docs/saves.md has its layout."""

from host_sim.device.flash import SAVE_FILE
from host_sim.saves.slots import SLOT_SIZE, Records, archive_of, file_of, image_in, records_of
from lantern.hw.storage.archive import CAPACITY, FILE_SIZE, MAGIC, SETTINGS, SLOTS, Archive
from lantern.hw.storage.report import owner_of

PATH = SAVE_FILE[1:]


def mend(remains: bytes) -> bytes:
    """Return a whole file with every whole record of the `remains`.

    Unless the first slot is whole, both stay as they are. The console then salvages them together
    with nvm, which may hold later saves and which a computer cannot see.
    """
    file = remains[:FILE_SIZE].ljust(FILE_SIZE, b"\0")
    if remains.startswith(MAGIC):  # a copy of nvm, which has no blocks
        return file_of(remains[:CAPACITY])
    first, second = _archives_in(file)
    if first.open() and not second.open() and 0 < len(remains) - SLOTS[1] < SLOT_SIZE:
        if second.sequence > first.sequence:
            try:
                for name, (version, data) in _whole_records(second).items():
                    first.put(name, version, data)
            except OverflowError:
                return file
            # Sealed, it has the cut slot's number, so a save in nvm since the cut still wins.
            first.sequence = second.sequence - 1
            first.seal()
        return file_of(bytes(first.data[: first.length]))
    return file


def report(remains: bytes, kept_as: str, games: list[str]) -> str:
    """Say what was wrong with a file, what it still held, and which of the `games` may lose."""
    names = {name for archive in _archives_in(mend(remains)) for name in _whole_records(archive)}
    held = ["the settings"] * (SETTINGS in names)
    owners = set(map(owner_of, names)) - {SETTINGS}
    held += sorted(name.decode(errors="replace") for name in owners)
    # What was cut off may have been the newest copy.
    is_whole = all(archive.open() for archive in _archives_in(remains))
    at_risk = [] if is_whole else sorted(games)
    return (
        f"{PATH} has {len(remains):,} bytes in place of {FILE_SIZE:,}, so a whole one is made. "
        + (f"These saves go into it: {', '.join(held)}." if held else "No save was left in it.")
        + (f" The remains are kept as {kept_as}." if kept_as else "")
        + (f" An older save may be in use: {', '.join(at_risk)}." if at_risk else "")
    )


def _archives_in(file: bytes) -> list[Archive]:
    return [archive_of(image_in(file, slot)) for slot in SLOTS]


def _whole_records(archive: Archive) -> Records:
    return {name: record for name, record in records_of(archive).items() if record[0] > 0}
