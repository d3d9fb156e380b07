"""Draws the merchant's counter."""

from .ledger import LedgerView

ShopView = LedgerView
