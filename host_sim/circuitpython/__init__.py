"""Stand-ins for CircuitPython's built-in modules, one file each.

Each one's `__all__` lists the names that device code can see. They check arguments as the board
does and keep state, and leave pixels, sound, time and storage to the `Machine` in `_machine`.
They run on MicroPython too, so they use nothing that it lacks, and what a frame of action
calls must not allocate.
"""

NAMES = (
    "analogio",
    "audiobusio",
    "audioio",
    "audiopwmio",
    "bitmaptools",
    "board",
    "busdisplay",
    "busio",
    "digitalio",
    "displayio",
    "fontio",
    "fourwire",
    "keypad",
    "microcontroller",
    "os",
    "pwmio",
    "storage",
    "supervisor",
    "synthio",
    "terminalio",
    "time",
    "traceback",
)
