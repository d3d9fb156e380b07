"""Draws the help."""

from .tale import TaleView

HelpView = TaleView
