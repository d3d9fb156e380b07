"""As much as `asyncio` needs to sleep. No stream here is ever ready."""

from host_sim.circuitpython import _machine

__all__ = ["POLLERR", "POLLHUP", "POLLIN", "POLLOUT", "poll"]

POLLIN, POLLOUT, POLLERR, POLLHUP = 1, 4, 8, 16


class _Poll:
    def register(self, stream: object, events: int = 0) -> None:
        """There is no need to remember it."""

    modify = unregister = register

    def poll(self, timeout: int = -1) -> list[object]:
        while timeout < 0:
            _machine.machine.sleep(1)
        _machine.machine.sleep(timeout / 1000)
        return []

    ipoll = poll


poll = _Poll
