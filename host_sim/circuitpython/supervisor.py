"""The millisecond counter, and what the supervisor keeps between programs."""

from __future__ import annotations

from . import _check, _machine

__all__ = ["get_previous_traceback", "reload", "runtime", "set_next_code_file", "ticks_ms"]


class Runtime:
    __slots__ = ()

    @property
    def usb_connected(self) -> bool:
        return _machine.machine.usb

    @property
    def serial_connected(self) -> bool:
        return _machine.machine.usb

    @property
    def autoreload(self) -> bool:
        return _machine.machine.autoreload

    @autoreload.setter
    def autoreload(self, value: object) -> None:
        _machine.machine.autoreload = bool(value)

    @property
    def display(self) -> object:
        machine = _machine.machine
        return machine.display if machine.window and machine.window.is_primary else None

    @display.setter
    def display(self, display: object) -> None:
        machine = _machine.machine
        if machine.window:
            machine.window.is_primary = display is machine.display


runtime = Runtime()


def ticks_ms() -> int:
    return (_machine.machine.now() + 0x1FFF0000) & 0x1FFFFFFF


def reload() -> None:
    raise _machine.Reload


def set_next_code_file(
    filename: str | None, *, reload_on_success: bool = False, reload_on_error: bool = False
) -> None:
    if filename is not None:
        _check.of_type(filename, str, "filename")
    machine = _machine.machine
    machine.next_file = filename
    machine.reload_on_success = bool(reload_on_success)
    machine.reload_on_error = bool(reload_on_error)


def get_previous_traceback() -> str | None:
    return _machine.machine.previous_traceback
