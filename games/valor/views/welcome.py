"""Draws the welcome."""

from .tale import TaleView

WelcomeView = TaleView
