"""The terminal's font."""

from .fontio import BuiltinFont

__all__ = ["FONT"]

FONT = BuiltinFont()
