"""Draws the choice of a present."""

from .ledger import LedgerView

GiftsView = LedgerView
