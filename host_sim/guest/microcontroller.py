"""The processor."""

from types import SimpleNamespace

from host_sim.circuitpython import _check, _machine

__all__ = ["delay_us"]


def names() -> dict[str, object]:
    frequency = 120_000_000 if _machine.machine.spec.port == "samd" else 125_000_000
    cpu = SimpleNamespace(frequency=frequency, temperature=25.0, voltage=3.3, uid=bytearray(16))
    return {"cpu": cpu}


def delay_us(delay: int) -> None:
    _machine.machine.sleep(_check.integer(delay) / 1e6)
