from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B


def play(game):
    for held in (RIGHT, DOWN, LEFT | UP, RIGHT | UP, LEFT | DOWN):
        yield from [held] * 45
        yield from (0, A, 0, B, 0, B, B | UP, 0, A, RIGHT, A, 0, B, 0)
