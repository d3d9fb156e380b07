"""Draws nothing: the battle follows at once."""

from .mode import ModeView

MusterView = ModeView
