"""Changes that a computer made to the save file. It cannot see nvm, which may be newer.

So it gives the file a sequence that is sure to win, and lists its changes in the report. If nvm is
newer than the file was, the board makes just those changes to what nvm holds.
"""

from binascii import crc32

from lantern.hw.storage.archive import CAPACITY, NVM, REPORT, SETTINGS, Copies
from lantern.hw.storage.report import EDITED, REFUSED, SPARE, Report


def apply(copies: Copies, report: Report, in_nvm: int) -> None:
    """`in_nvm` is the sequence of nvm, if that is whole."""
    archive = copies.archive
    changes, report.changes = report.changes, {}
    if not changes or in_nvm <= report.base:
        return
    sequence, wanted = archive.sequence, []
    for name in sorted(changes):
        if changes[name][0] > in_nvm:  # or else nvm has that change already
            wanted.append((name, archive.get(name)))
    copies.read(NVM)
    archive.sequence = sequence
    report.news += Report(archive.get(REPORT)[1]).news
    archive.put(REPORT, 1, b"")
    for name, (version, data) in wanted:
        old_version, old = archive.get(name)
        if (old_version, old) == (version, data):
            continue
        # The computer has a backup of what it saw, but not of anything newer.
        spare, number = b"", 0
        if old and name != SETTINGS and crc32(old) != changes[name][1]:
            while not spare or archive.get(spare)[0]:
                number += 1
                spare = name + b".%d" % number  # no game's folder has a dot in its name
        if archive.length + _size(name, data) - _size(name, old) + _size(spare, old) > CAPACITY:
            report.tell(REFUSED, name)
            continue
        archive.put(name, version, data)
        report.tell(EDITED, name)
        if spare:
            archive.put(spare, old_version, old)
            report.tell(SPARE, spare)


def _size(name: bytes, data: bytes) -> int:
    return 8 + len(name) + len(data) if name and data else 0
