"""Find the C behind a Python name, such as `sleep`, in an image that has no symbols.

CircuitPython numbers each built-in name by its place in a pool (py/qstr.h), and each module and
class has a table that pairs such numbers with objects (py/obj.h). Both lie in flash.
"""

import re

import numpy as np

from host_sim.emulator.firmware import FLASH_SIZE, START, Firmware
from host_sim.errors import UserError


class Natives:
    def __init__(self, firmware: Firmware) -> None:
        self._path = firmware.path
        self._flash = bytes(firmware.flash)
        self._words = np.frombuffer(self._flash, "<u4")
        # `eval` takes a varying number of arguments, and such objects hold that before the code.
        self._varying = self._word(self.object("eval"))

    def object(self, name: str) -> int:
        """Return the address of the built-in object of that name."""
        return self._objects(name)[0]

    def functions(self, name: str, like: str = "") -> list[int]:
        """Return the address of the code of each built-in function or method of that name.

        With `like`, only of those that take as many arguments as that one.
        """
        return [
            self._word(found + (8 if self._word(found) == self._varying else 4)) & ~1
            for found in self._objects(name)
            if not like or self._word(found) == self._word(self.object(like))
        ]

    def _objects(self, name: str) -> list[int]:
        values = [
            self._word(entry + 4)
            for number in self._numbers(name)
            for entry in self._places_of(number << 4 | 6)
        ]
        # An object starts with a pointer to its type.
        found = [at for at in values if _in_flash(at) and not at % 4 and _in_flash(self._word(at))]
        if not found:
            raise UserError(f"{self._path} is not CircuitPython 9.2 or 10: it has no '{name}'")
        return list(dict.fromkeys(found))

    def _numbers(self, name: str) -> list[int]:
        numbers = []
        for text in re.finditer(re.escape(name.encode()) + b"\0", self._flash):
            for slot in self._places_of(text.start()):
                # A pool's header has the count of names before it, its room, its length and
                # two pointers. A pointer to each name follows.
                at = slot
                while _in_flash(self._word(at - 4)):
                    at -= 4
                before, length = self._word(at - 12) & 0x7FFFFFFF, self._word(at - 4)
                index = (slot - at) // 4 - 2
                if 0 <= index < length <= before + length < 0x10000:
                    numbers.append(before + index)
        return numbers

    def _places_of(self, word: int) -> list[int]:
        return [4 * int(index) for index in np.flatnonzero(self._words == word)]

    def _word(self, address: int) -> int:
        return int.from_bytes(self._flash[address : address + 4], "little")


def _in_flash(address: int) -> bool:
    return START <= address < FLASH_SIZE
