"""Draws the ending."""

from .morning import MorningView

EndingView = MorningView
