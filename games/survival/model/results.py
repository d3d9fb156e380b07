"""How a run went."""


class Result:
    def __init__(self) -> None:
        self.score = self.day = self.ending = self.seed = 0
        self.name = b""

    def rank(self) -> tuple[int, int, int, int]:
        return self.score, self.day, self.ending, self.seed
