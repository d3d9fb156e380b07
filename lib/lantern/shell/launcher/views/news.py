"""Draws what has happened to the saves."""

from lantern.shell.message import MessageView


class NewsView(MessageView):
    WHOLE_SCREEN = True
