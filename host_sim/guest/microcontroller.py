"""The processor."""

from types import SimpleNamespace

from host_sim.circuitpython import _check, _machine
from host_sim.device.chips import CHIPS

__all__ = ["delay_us"]


def names() -> dict[str, object]:
    frequency = CHIPS[_machine.machine.spec.port].mhz * 1_000_000
    cpu = SimpleNamespace(frequency=frequency, temperature=25.0, voltage=3.3, uid=bytearray(16))
    return {"cpu": cpu}


def delay_us(delay: int) -> None:
    _machine.machine.sleep(_check.integer(delay) / 1e6)
