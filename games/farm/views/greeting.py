"""Draws the merchant's greeting."""

from .talk import TalkView

GreetingView = TalkView
