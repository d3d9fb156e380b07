from functools import partial
from types import SimpleNamespace

import pytest

from host_sim.testing import headless
from lantern.core.bag import Bag
from lantern.core.open_bag import browse, swap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad

HOE, SEED, FISH = 1, 2, 3


@pytest.fixture
def bag():
    return Bag(20, b"\0\1\x63\5")


def feed(method, *masks):
    """Return the method's answers, and the sounds."""
    pad, sounds, answers = Pad(30), [], []
    for held in masks:
        pad.update(held)
        answers.append(method(pad, SimpleNamespace(emit=sounds.append)))
    return answers, sounds


def test_stacks_fill_before_a_new_slot_is_begun(bag):
    assert bag.add(HOE, 2) and bag.add(FISH, 3)
    bag.take(0)
    assert bag.add(FISH, 4)
    assert (list(bag.items[:4]), list(bag.counts[:4])) == ([FISH, HOE, FISH, 0], [2, 1, 5, 0])


def test_add_and_remove_are_all_or_nothing(bag):
    assert bag.add(HOE, 18) and bag.add(FISH, 7)
    assert (bag.room(FISH), bag.room(SEED)) == (3, 0)
    assert not bag.add(FISH, 4) and not bag.add(SEED) and not bag.remove(FISH, 8)
    assert bag.count(FISH) == 7
    assert bag.remove(FISH, 3)
    assert (list(bag.items[18:]), list(bag.counts[18:])) == ([FISH, 0], [4, 0])


def test_extras_are_averaged_follow_a_swap_and_go_with_the_last_item(bag):
    bag.add(FISH, 3, 100)
    bag.add(FISH, 3, 50)
    assert list(bag.extras[:2]) == [80, 50]
    swap(bag, 0, 15)
    assert (bag.items[15], bag.counts[15], bag.extras[15], bag.items[0]) == (FISH, 5, 80, 0)
    assert bag.take(15, 9) == 5
    assert (bag.items[15], bag.extras[15]) == (0, 0)


@pytest.mark.parametrize(
    ("masks", "selected"),
    [
        ((B, 0), 1),
        ((B, 0) * 10, 0),
        ((B, B | LEFT, B, 0), 9),
        ((B, B | RIGHT, B, B | RIGHT, 0), 2),
        ((UP, *[UP | B] * 20, UP), 1),  # a tap while walking is still a tap
        ((LEFT, *[LEFT | B] * 20, LEFT), 1),
    ],
)
def test_b_steps_and_picks(bag, masks, selected):
    assert not any(feed(bag.step, *masks)[0])
    assert bag.selected == selected


def test_b_with_up_opens_and_the_b_that_closes_does_not_step(bag):
    bag.selected = 4
    assert feed(bag.step, B, B | UP) == ([False, True], ["select"])
    assert feed(partial(browse, bag), B) == ([True], ["back"])
    feed(bag.step, 0)
    assert bag.selected == bag.cursor == 4


def test_browsing_wraps_swaps_and_puts_back(bag):
    bag.add(SEED, 7)
    assert feed(partial(browse, bag), A, LEFT, UP, A)[1] == ["select", "move", "move", "select"]
    assert (bag.items[0], bag.counts[19], bag.lifted) == (0, 7, -1)
    assert feed(partial(browse, bag), A, B, 0, B)[0] == [False, False, False, True]
    assert feed(partial(browse, bag), RIGHT, DOWN, A)[1][-1] == "deny"
    assert bag.cursor == 0


def test_the_hotbar_shows_each_change_and_redraws_little(meadow):
    sim = headless(meadow).run(2)

    def slot(number):
        area = sim.panel.surface.subsurface(number * 16, 104, 16, 16)
        return tuple(tuple(area.get_at((x, y))) for x in range(16) for y in range(16))

    bag, empty, looks = sim.game.bag, slot(9), set()
    bag.items[9] = 2
    for count in (*range(1, 11), 99, 255):
        bag.counts[9] = count
        sim.run(1)
        looks.add(slot(9))
    assert len(looks - {empty}) == 12
    bag.take(9, 255)
    bag.take(1)
    for _ in range(2):
        assert all(x2 - x1 <= 16 for x1, _, x2, _ in sim.run(1).panel.areas)
    assert slot(9) == empty
    sim.run(1, B).run(1, B | LEFT)
    assert slot(9) != empty


@pytest.mark.parametrize(("button", "cursor"), [(DOWN, 10), (UP, 20)])
def test_the_cursor_goes_round_a_bag_of_three_rows(button, cursor):
    bag = Bag(30, b"\0\1")
    feed(partial(browse, bag), button)
    assert bag.cursor == cursor
