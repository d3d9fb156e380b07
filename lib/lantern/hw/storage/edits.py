"""Changes that a computer made to the save file. It cannot see nvm, which may be newer.

So it gives the file a sequence that is sure to win, and lists its changes in the report. If nvm is
newer than the file was, the board makes just those changes to what nvm holds.
"""

from binascii import crc32

from lantern.hw.storage.archive import CAPACITY, HEADER, REPORT, SETTINGS, Archive
from lantern.hw.storage.copy import Copy, append
from lantern.hw.storage.report import EDITED, LOST, REFUSED, SPARE, Report


def apply(archive: Archive, report: Report, nvm: "Copy | None") -> None:
    """`archive` holds what the file does, and is left with the result."""
    changes, report.changes = report.changes, {}
    if not (changes and nvm and nvm.sequence > report.base):
        return
    wanted = []
    for name in sorted(changes):
        if changes[name][0] > nvm.sequence:  # or else nvm has that change already
            wanted.append((name, archive.get(name)))
    records = {name: record for name, record in nvm.broken.items() if name != REPORT}
    for name, start, end in () if nvm.proven else archive.records():  # for what nvm has lost
        records[name] = bytes(archive.data[start:end])
    for name in nvm.records:
        if name not in nvm.strays:
            records[name] = nvm.records[name]
    for entry in Report(records.pop(REPORT, b"")[8 + len(REPORT) :]).news:
        report.tell(entry)
    archive.length = HEADER
    for name in sorted(records):
        if not append(archive, records[name]):
            report.tell(LOST, name)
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
