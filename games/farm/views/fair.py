"""Draws the fair."""

from .morning import MorningView

FairView = MorningView
