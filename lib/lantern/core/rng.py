"""Seeded random numbers that are the same on every machine."""


class Random:
    """Chris Doty-Humphrey's sfc16 generator, from a `seed`. It never allocates.

    `state` is a list of four 16-bit words. Save it and assign it back to continue a sequence.

        roll = game.rng.between(1, 6)
    """

    def __init__(self, seed: int) -> None:
        self.state = [seed & 0xFFFF, seed >> 16 & 0xFFFF, 0x9E37, 1]
        for _ in range(12):  # stir, so that neighbouring seeds share nothing
            self.bits()

    def bits(self) -> int:
        """Return 16 random bits."""
        state = self.state
        a, b, c, count = state
        result = (a + b + count) & 0xFFFF
        state[0] = b ^ b >> 5
        state[1] = c * 9 & 0xFFFF
        state[2] = ((c << 6 | c >> 10) + result) & 0xFFFF
        state[3] = (count + 1) & 0xFFFF
        return result

    def below(self, n: int) -> int:
        """Return one of 0 to `n` - 1, each equally likely."""
        if n < 1:
            raise ValueError("below(n) needs n of 1 or more")
        while True:
            value = self.bits()
            top = 0xFFFF
            if n > 0x10000:
                value |= self.bits() >> 2 << 16
                top = 0x3FFFFFFF
            result = value % n
            # The last, partial run of n values would favour small results: draw again.
            if value - result <= top - (n - 1):
                return result

    def between(self, low: int, high: int) -> int:
        """Return one of `low` to `high`, both included."""
        return low + self.below(high - low + 1)
