"""Draws the briefing."""

from .tale import TaleView

BriefingView = TaleView
