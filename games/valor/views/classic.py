"""Draws nothing: Classic's other scenes do."""

from .mode import ModeView

ClassicView = ModeView
