"""The engine's own readers of a game's files, and its speaker, borrowed from the launcher."""

from types import SimpleNamespace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from host_sim.device.layout import Layout
from host_sim.probe.simulator import Simulator
from lantern.hw.sound import notation
from lantern.hw.sound.speaker import PITCHES

Sounds = tuple[dict[str, bytes], dict[str, tuple[bool, list[bytes]]]]

_SIXTIETH_NS = 10**9 // 60
_TAIL = 4  # sixtieths, for the last buffer


def length_of(tracks: list[bytes]) -> int:
    """Return how many sixtieths of a second the longest of `tracks` lasts."""
    lengths = [0]
    for track in tracks:
        notes = iter(track[2:-1])
        lengths.append(track[1] * sum(note // PITCHES or next(notes) for note in notes))
    return max(lengths)


class Readers:
    """Each takes a path of the drive, and raises the ValueError that a board would."""

    def __init__(self, layout: Layout, sound: bool = False) -> None:
        self._sim = Simulator(layout, sound=sound).start().run(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self._sim.switch_off()

    def _module(self, name: str) -> Any:
        return self._sim.modules["lantern.core"].load(name)

    def manifest(self, path: str) -> None:
        self._module("lantern.shell.launcher.manifest").Manifest(path.split("/")[1])

    def toml(self, path: str) -> None:
        list(self._module("lantern.core.toml").tables("/" + path))

    def medals(self, path: str) -> list[str]:
        return [row[0] for row in self._module("lantern.core.medals").read("/" + path)]

    def layer(self, path: str) -> None:
        self._module("lantern.core.csv").layer("/" + path)

    def tileset_of_level(self, path: str) -> str:
        level = self._module("lantern.core.level").Level("/" + path)
        return str(level.folder + level.tileset)[1:]

    def passage(self, folder: str, name: str) -> None:
        self._module("lantern.core.story").Passage(SimpleNamespace(folder="/" + folder), name)

    def picture_size(self, path: str) -> tuple[int, int]:
        sheet = self._module("lantern.gfx.sprites").Sheet("/" + path)
        return sheet.width, sheet.height

    def sounds(self, path: str) -> Sounds:
        """Return the effects and the tunes. With no path, just those that every game has."""
        sounds: Sounds = self._module("lantern.hw.sound.notation").read(path and "/" + path)
        return sounds

    def hear(self, tracks: list[bytes], is_effect: bool, loops: bool) -> NDArray[np.int16]:
        """Return a PyGamer's samples at its usual volume, until the longest of `tracks` ends."""
        speaker, mixer = self._sim.console.speaker, self._sim.mixer
        assert mixer is not None
        sounds = notation.lay_out({"it": b"".join(tracks[:1])}, {"it": (loops, tracks)})
        speaker.play_tune("")
        speaker.file = None
        speaker.notes, speaker.effects, speaker.tunes = sounds
        speaker.output.resume()
        (speaker.play_effect if is_effect else speaker.play_tune)("it")
        mixer.take()
        for _ in range(length_of(tracks) + _TAIL * (not loops)):
            mixer.advance(_SIXTIETH_NS)
            speaker.step(1)
        return mixer.take()
