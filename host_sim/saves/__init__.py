"""Saves on a laptop: the folder that windows share, and what `lantern saves` reads and writes."""
