"""Send the board's samples to the sound device, if there is one."""

import numpy as np
import pygame
from numpy.typing import NDArray

from host_sim.device.mixer import Mixer


class Playback:
    def __init__(self, mixer: Mixer) -> None:
        self._buffer = mixer.buffer
        self._waiting = np.zeros(0, np.int16)
        self._channel: pygame.mixer.Channel | None = None
        try:
            pygame.mixer.init(mixer.rate, -16, 1, mixer.buffer // 2, allowedchanges=0)
            self._channel = pygame.mixer.Channel(0)
        except (pygame.error, NotImplementedError):
            pass  # with no sound device, play silently

    def play(self, samples: NDArray[np.int16]) -> None:
        if self._channel is None:
            return
        # Keep only the latest, so that sound never falls far behind the picture.
        self._waiting = np.concatenate((self._waiting, samples))[-4 * self._buffer :]
        # A channel queues one sound behind the one it plays. From silence, start with some in hand.
        needed = self._buffer * (1 if self._channel.get_busy() else 3)
        if len(self._waiting) >= needed and self._channel.get_queue() is None:
            self._channel.queue(pygame.mixer.Sound(buffer=self._waiting.tobytes()))
            self._waiting = self._waiting[:0]
