"""Draws the notice of a save that was not read."""

from lantern.shell.message import MessageView

UnreadableView = MessageView
