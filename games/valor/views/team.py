"""Draws the team."""

from .sheet import SheetView

TeamView = SheetView
