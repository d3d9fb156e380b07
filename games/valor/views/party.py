"""Draws the party."""

from .sheet import SheetView

PartyView = SheetView
