"""A square wave that ends when its pin is given up."""

from host_sim.circuitpython import pwmio

__all__ = ["PWMOut"]


class PWMOut(pwmio.PWMOut):
    __slots__ = ()

    def deinit(self) -> None:
        if self._pins:
            self.duty_cycle = 0
        super().deinit()
