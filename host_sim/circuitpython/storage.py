"""Who may write to CIRCUITPY."""

from . import _machine

__all__ = ["remount"]


def remount(
    mount_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    if mount_path != "/":
        raise OSError(22, "Invalid argument")
    if _machine.machine.usb:
        raise RuntimeError("Cannot remount path when visible via USB.")
    _machine.machine.writable = not readonly
