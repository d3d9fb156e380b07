"""Draws the almanac."""

from .ledger import LedgerView

BookView = LedgerView
