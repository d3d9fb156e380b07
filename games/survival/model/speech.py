"""Pages of speech, and what the host has to report: lessons, prizes and the rivals.

A speech is a generator of pages. It waits at each, and then finds the answer in its `index`.
"""

from __future__ import annotations

from lantern.core.story import Passage
from lantern.core.words import wrap

from .items import stow
from .run import FAINTED, LESSON, PRIZE, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FRIEND = 3  # trust


class Page:
    def __init__(self, lines: list[bytes], seat: int) -> None:
        self.lines, self.seat = lines, seat  # the seat of who speaks, or -1 for the host
        self.answers: list[bytes] = []  # if it asks. The first is always harmless
        self.index = 0


def say(text: str, seat: int = -1) -> list[Page]:
    lines = wrap(text, 30)
    return [Page(lines[first : first + 4], seat) for first in range(0, len(lines), 4)]


def words(run: Run, name: str, seat: int = -1, **blanks: object) -> list[Page]:
    """Return the passage of that `name`, with its `blanks` filled, as said from a `seat`."""
    pages = []
    for text in Passage(run.game, name, False).pages(**blanks) or ["..."]:
        pages += say(text, seat)
    return pages


def reply(run: Run, seat: int, name: str, item: str = "") -> list[Page]:
    return words(run, run.cast.name_of(seat) + " " + name, seat, item=item, need=item)


def deal(run: Run, seat: int, trust: int, stars: int) -> None:
    """Change the `trust` of the rival in a `seat`, and the ratings by so many `stars`."""
    run.trust[seat] = max(-9, min(9, run.trust[seat] + trust))
    run.film("deal" if trust > 0 < stars else "", stars)
    if run.trust[seat] >= FRIEND:
        run.game.award("friend")


def amount(run: Run, item: int, count: int) -> str:
    """Return the name of an `item`, with its `count` if that is more than one."""
    return run.items.name[item].decode() + (" x%d" % count if count > 1 else "")


def lowest(run: Run, seat: int) -> int:
    """Return the need that the rival in a `seat` has least of."""
    return min([(run.levels[seat * 3 + need], need) for need in range(3)])[1]


def news(run: Run) -> Iterator[Page]:
    """Send home the rivals who have fainted."""
    run.remark &= ~FAINTED
    for seat in run.rivals[:]:
        need, name = lowest(run, seat), run.cast.name_of(seat)
        if not run.levels[seat * 3 + need] and len(run.rivals) > 1:  # the last is for the finale
            run.rivals.remove(seat)
            yield from words(run, name + " out", need=("food", "water", "sleep")[need])
            yield from words(run, name + " bye" if run.trust[seat] >= 0 else "foes", seat)


def remark(run: Run) -> Iterator[Page]:
    """Say who has fainted, hand over a prize, or give a lesson."""
    if run.remark & FAINTED:
        yield from news(run)
    elif run.remark & PRIZE:
        run.remark -= PRIZE
        row = run.episodes.find(run.episode.decode())
        if row >= 0 and run.episodes.gift[row]:
            item, count = run.episodes.gift[row], run.episodes.gives[row]
            for _ in range(count):
                stow(run, item, 1)
            run.film("", 10)
            run.game.award("challenger")
            yield from words(run, "gift%d" % (run.day % 3), gift=amount(run, item, count))
    else:
        yield from words(run, "lesson%d" % run.lesson)
        run.remark -= LESSON
