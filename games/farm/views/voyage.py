"""Draws a crossing."""

from .morning import MorningView

VoyageView = MorningView
