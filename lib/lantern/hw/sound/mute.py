"""Stands in for the Speaker where there is no heap for sound."""


class Mute:
    output = None
    tune = ""

    def play_tune(self, name: str) -> None:
        self.tune = name

    def play_effect(self, name: str) -> None:
        """Nothing is heard."""

    def step(self, sixtieths: int) -> None:
        """Nothing is due."""
