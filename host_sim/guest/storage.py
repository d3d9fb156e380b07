"""What a boot.py does to the drive, and mounting the SD card."""

from host_sim.circuitpython import _check, _machine, storage
from host_sim.errors import LACKS
from host_sim.guest.sdcardio import FOLDER, SDCard

__all__ = ["VfsFat", "disable_usb_drive", "enable_usb_drive", "mount", "remount", "umount"]


class VfsFat:
    __slots__ = ()

    def __init__(self, block_device: SDCard) -> None:
        _check.of_type(block_device, SDCard, "block_device")


def mount(filesystem: VfsFat, mount_path: str, *, readonly: bool = False) -> None:
    _check.of_type(filesystem, VfsFat, "filesystem")
    if mount_path.rstrip("/").lower() != FOLDER:
        raise NotImplementedError(f"{LACKS} a card at {mount_path}, only at {FOLDER}")
    _machine.machine.drive.writable_folder = None if readonly else FOLDER


def umount(mount: object) -> None:
    _machine.machine.drive.writable_folder = None


def remount(
    mount_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    if mount_path == "/" and _machine.machine.booting:  # type: ignore[attr-defined]
        _machine.machine.writable = not readonly  # no computer has the drive yet
    else:
        storage.remount(mount_path, readonly)


def disable_usb_drive() -> None:
    """No computer sees the simulator's drive in any case."""


enable_usb_drive = disable_usb_drive
