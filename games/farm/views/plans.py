"""Draws Wren's plans."""

from .ledger import LedgerView

PlansView = LedgerView
