"""Plays Still Standing by the buttons. bot_styles.py has the decisions."""

from .bot_styles import play, stay_home
from .bot_tour import tour

__all__ = ["play", "stay_home"]

FRAME_CAP = 60_000
BENCH = {"full run": play, "every screen": tour}
