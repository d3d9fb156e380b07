"""Draws the board."""

from .ledger import LedgerView

BoardView = LedgerView
