"""displayio's output on a laptop: what is redrawn, its pixels, and what that costs a PyGamer."""
