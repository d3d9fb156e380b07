"""The drivers: the only code that touches pins and storage."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# These outlast the code in storage/, which is in memory only while it works.
holds_drive = False  # if so, leave by a reset: a reload would close the file
saves_too_new = False  # a later Lantern's archive is here, so nothing may be written
save_file: "BinaryIO | None" = None
