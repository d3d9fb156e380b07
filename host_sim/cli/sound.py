"""`lantern sound`."""

import wave
from argparse import Namespace
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from host_sim import files
from host_sim.cli.options import check_writable, open_drive
from host_sim.device.mixer import RATE
from host_sim.errors import UserError, choices
from host_sim.probe.crashes import near
from host_sim.probe.readers import Readers, Sounds, length_of

_EFFECT = "effects."  # before a name, for an effect that has a tune's
_LONGEST = 30 * 60 * 60  # sixtieths


def run(options: Namespace) -> int:
    layout, game = open_drive(None, options.game)
    if options.out:
        if not options.name:
            raise UserError("--out needs the NAME of a tune or an effect")
        check_writable(options.out)
        files.check_replaceable(options.out, "a WAV")
    path = f"games/{game}/sounds.toml"
    file = layout.find(path)
    with Readers(layout, sound=True) as readers:
        try:
            sounds = _by_name(readers.sounds(path if file else ""))
        except ValueError as error:
            raise UserError(str(error).replace("/" + path, near(file or Path(path)))) from None
        if not options.name:
            width = max(map(len, sounds))
            for name, (kind, tracks) in sounds.items():
                print(f"{name:<{width}}  {kind:<6} {length_of(tracks) / 60:5.1f} s")
            return 0
        if options.name not in sounds:
            raise UserError(f"{game} has no sound '{options.name}'{choices(options.name, sounds)}")
        kind, tracks = sounds[options.name]
        if length_of(tracks) > _LONGEST:
            raise UserError(f"{options.name} is too long: the limit is {_LONGEST // 3600} minutes")
        samples = readers.hear(tracks, is_effect=kind == "effect", loops=kind == "tune")
    seconds = f"{len(samples) / RATE:.1f} s"
    if options.out:
        _write(options.out, samples)
        print(f"Wrote {options.out}, {seconds}.")
    else:
        _play(samples, f"Playing {options.name}, {seconds}. Ctrl-C stops it.")
    return 0


def _by_name(sounds: Sounds) -> dict[str, tuple[str, list[bytes]]]:
    effects, tunes = sounds
    named = {
        name: ("tune" if loops else "jingle", tracks) for name, (loops, tracks) in tunes.items()
    }
    for name, track in sorted(effects.items()):
        named[_EFFECT + name if name in tunes else name] = ("effect", [track])
    return named


def _write(path: Path, samples: NDArray[np.int16]) -> None:
    try:
        with open(path, "wb") as file, wave.open(file, "wb") as sound:
            sound.setparams((1, 2, RATE, len(samples), "NONE", ""))
            sound.writeframes(samples.tobytes())
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None


def _play(samples: NDArray[np.int16], notice: str) -> None:
    try:
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        raise UserError("there is no sound device: write a file with --out FILE.wav") from None
    try:
        print(notice, flush=True)
        pygame.mixer.Sound(buffer=samples.tobytes()).play()
        while pygame.mixer.get_busy():
            pygame.time.wait(20)
        pygame.time.wait(100)  # for the device's own buffer
    finally:
        pygame.mixer.quit()
