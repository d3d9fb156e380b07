"""Draws the ending."""

from .tale import TaleView

EndingView = TaleView
