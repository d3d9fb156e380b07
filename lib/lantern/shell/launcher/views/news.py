"""Draws what has happened to the saves."""

from lantern.shell.message import MessageView

NewsView = MessageView
