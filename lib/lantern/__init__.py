"""Lantern: a game console firmware for CircuitPython handhelds."""
