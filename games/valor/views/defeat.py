"""Draws a lost battle."""

from .result import ResultView

DefeatView = ResultView
