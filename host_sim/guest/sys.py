"""The serial port as a stream, and which CircuitPython this is."""

from types import SimpleNamespace

from host_sim.circuitpython import _machine
from host_sim.guest import _parts

__all__: list[str] = []

_PLATFORMS = {"samd": "MicroChip SAMD51", "rp2": "RP2040", "esp": "Espressif"}


def _write(text: str | bytes) -> int:
    _parts.current().write(text if isinstance(text, str) else text.decode(errors="replace"))
    return len(text)


def names() -> dict[str, object]:
    serial = SimpleNamespace(write=_write)
    return {
        "argv": [],
        "implementation": SimpleNamespace(
            name="circuitpython", version=(10, 2, 1, ""), _machine=_parts.description()
        ),
        "platform": _PLATFORMS[_machine.machine.spec.port],
        "stderr": serial,
        "stdout": serial,
        "version": "3.4.0; CircuitPython 10.2.1",
        "version_info": (3, 4, 0),
    }
