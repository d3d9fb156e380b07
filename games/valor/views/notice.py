"""Draws what is amiss with a save."""

from .tale import TaleView

NoticeView = TaleView
