"""Draws a game's controls."""

from lantern.shell.message import MessageView

ControlsView = MessageView
