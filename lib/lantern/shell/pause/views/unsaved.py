"""Draws the question after a failed save."""

from lantern.shell.message import MessageView

UnsavedView = MessageView
