"""The host's broadcast at dawn: the weather, the day's episode and the sponsors."""

from __future__ import annotations

from lantern.core.story import Passage
from lantern.core.words import encode

from .dawn import begin
from .items import stow
from .run import Run
from .speech import Page, amount, lowest, news, say, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def broadcast(run: Run) -> Iterator[Page]:
    """Open the day, or call the finale."""
    yield from news(run)
    if len(run.rivals) == 1:
        name = run.cast.name_of(run.rivals[0])
        run.game.award("finalist")
        yield from words(run, "finale", rival=name)
        yield from words(run, name + " finale", run.rivals[0])
        return
    begin(run)
    if run.day >= 5:
        run.game.award("camper")
    if run.day > 1:
        seat = min([(run.levels[seat * 3 + lowest(run, seat)], seat) for seat in run.rivals])[1]
        yield from words(
            run, "day%d" % (run.day % 4), count=len(run.rivals) + 1, rival=run.cast.name_of(seat)
        )
    if run.day == 1:
        yield from words(run, "island%d" % run.island)
    elif run.weather:
        yield from words(run, "today%d" % run.weather)
    if run.forecast and run.forecast != run.weather:
        yield from words(run, "tomorrow%d" % run.forecast)
    row = run.episodes.find(run.episode.decode())
    if row >= 0:
        run.deed = run.episodes.deed[row]
        pages = Passage(run.game, run.episode.decode(), False).pages() or [run.deed]
        run.goal = encode(pages[0])[:24]
        for text in pages[1:]:
            yield from say(text)
        gift = amount(run, run.episodes.gift[row], run.episodes.gives[row])
        yield from say("You have until dawn. You can win `%s`, and `10★`." % gift)
    yield from _trade(run)


def _trade(run: Run) -> Iterator[Page]:
    """The sponsors offer up to three of the items that have a price."""
    items, name = run.items, "price%d" % (run.day % 3)
    priced = [item for item in range(len(items)) if items.price[item]]
    offers = [priced.pop(run.rng.below(len(priced))) for _ in range(min(3, len(priced)))]
    while any([items.price[item] <= run.ratings for item in offers]):
        page = words(run, name, stars=run.ratings)[0]
        page.answers = [b"No, thanks"]
        for item in offers:
            price = encode("`%*d★`" % (15 - len(items.name[item]), items.price[item]))
            page.answers.append(items.name[item] + price)
        yield page
        if not page.index:
            return
        item = offers[page.index - 1]
        name = "deny" if items.price[item] > run.ratings else "pick"
        run.game.emit(name)
        if name == "pick":
            run.ratings -= items.price[item]
            offers.remove(item)
            stow(run, item, 1)
