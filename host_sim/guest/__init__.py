"""More of CircuitPython's built-in modules, for a guest: a program on a drive without Lantern.

These run on CPython alone. A Lantern game does not get them, so that whatever plays in the
simulator also runs in the heap tests and in a web page.

A file with the name of a stand-in in `host_sim.circuitpython` adds to it. `__all__` lists the names
that a program sees, and `names()`, if there is one, makes those that each VM needs afresh.
"""

NAMES = (
    "_stage",
    "adafruit_pixelbuf",
    "analogio",
    "audiobusio",
    "audiocore",
    "audioio",
    "audiomixer",
    "audiomp3",
    "audiopwmio",
    "board",
    "busdisplay",
    "busio",
    "digitalio",
    "displayio",
    "fourwire",
    "keypad",
    "microcontroller",
    "neopixel_write",
    "os",
    "pwmio",
    "rainbowio",
    "rtc",
    "sdcardio",
    "select",
    "stage",
    "storage",
    "supervisor",
    "sys",
    "terminalio",
    "time",
    "ugame",
    "vectorio",
)

# On a board these two are Python, so a file of the same name beside code.py comes first.
FROZEN = ("stage", "ugame")
