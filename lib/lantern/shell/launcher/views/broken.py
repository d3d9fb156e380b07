"""Draws why a game is broken."""

from lantern.shell.message import MessageView

BrokenView = MessageView
