"""The simulated board on CPython: its drive, flash, sound and Python."""
