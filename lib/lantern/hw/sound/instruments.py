"""The waveform and envelope of each instrument."""

from array import array

import synthio

# In the order of notation.INSTRUMENTS: waveform, decay in seconds, and the level then held.
# No level is 0 and no note is released: synthio drops a note that is struck again just as its
# envelope runs out. A rest turns the voice down instead.
_INSTRUMENTS = (
    (0, 0.1, 0.6),
    (1, 0.15, 0.4),
    (2, 0.25, 0.6),
    (2, 0.5, 0.001),
    (3, 0.15, 0.7),
    (4, 0.07, 0.001),
    (4, 0.3, 0.4),
)


def make() -> "tuple[list[array[int]], list[synthio.Envelope]]":
    ramp = [i * 7500 - 30000 for i in range(8)]
    triangle = ramp + [-level for level in ramp]
    waves = (
        array("h", (15000, -15000)),
        array("h", (21000, -7000, -7000, -7000)),
        array("h", triangle),
        array("h", [max(-26000, min(26000, level * 2)) for level in triangle]),
        array("h", range(256)),
    )
    noise, state = waves[4], 1
    for i in range(256):
        state = (state * 3877 + 29573) % 139968  # a plain congruential generator
        noise[i] = state * 15 // 64 - 16402
    return [waves[row[0]] for row in _INSTRUMENTS], [
        synthio.Envelope(attack_time=0, decay_time=decay, sustain_level=held)
        for _, decay, held in _INSTRUMENTS
    ]
