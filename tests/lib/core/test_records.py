"""Records: one declaration writes a save, reads it and checks it."""

import random
from types import SimpleNamespace

import pytest

from lantern.core.bag import Bag
from lantern.core.fields import list_of, packed, raw, row_of, whole
from lantern.core.pack import pack
from lantern.core.record import DICE, Record, by_row, slots, some
from lantern.core.rng import Random
from lantern.core.table import Table

HERO = Record(
    ("breed", row_of("breeds")),
    ("pet", row_of("breeds", gone=0)),
    ("gold", whole(0, 99)),
    make=lambda game: SimpleNamespace(),
    optional=True,
)
SAVE = Record(("rng", DICE), ("heroes", list_of(HERO, 2)), ("met", by_row("breeds", whole(0, 9))))


def game_with(*names):
    breeds = Table()
    for name in names:
        breeds.add(name)
    return SimpleNamespace(breeds=breeds, rng=Random(1), lacking=())


@pytest.fixture
def data():
    game = game_with("cat", "dog", "owl")
    game.rng.state = [1, 2, 65535, 0]
    game.heroes, game.met = [SimpleNamespace(breed=1, pet=2, gold=99), None], [0, 4, 9]
    return SAVE.save(game)


def loaded(data, *names):
    game = game_with(*names)
    SAVE.load(game, data)
    return game


def test_the_bytes_are_the_packed_values_with_rows_by_name(data):
    dog, owl = "dog", "owl"
    assert data == pack([[[1, 2, 65535, 0]], [[dog, owl, 99], []], [[dog, 4], [owl, 9]]])


def test_all_comes_back_into_the_objects_that_are_there(data):
    game = game_with("cat", "dog", "owl")
    dice = game.rng
    SAVE.load(game, data)
    assert game.rng is dice and dice.state == [1, 2, 65535, 0]
    assert (game.heroes, game.met) == ([SimpleNamespace(breed=1, pet=2, gold=99), None], [0, 4, 9])


def test_rows_may_be_added_and_reordered(data):
    game = loaded(data, "owl", "fox", "cat", "dog")
    assert (game.heroes[0].breed, game.heroes[0].pet, game.met) == (3, 0, [9, 0, 0, 4])


def test_a_row_that_is_gone_has_its_stand_in_or_is_refused(data):
    game = loaded(data, "cat", "fox", "dog")
    assert (game.heroes[0].pet, game.met) == (0, [0, 0, 4])
    assert game.lacking == ("owl",)
    with pytest.raises(ValueError, match="must be one of the breeds, not 'dog'"):
        loaded(data, "cat", "owl")


def test_what_is_gone_is_carried_along_until_its_name_is_back(data):
    carried = data
    for _ in range(3):
        carried = SAVE.save(loaded(carried, "dog", "cat"))
    game = loaded(carried, "cat", "dog", "owl")
    assert (SAVE.save(game), game.lacking) == (data, ())


def test_a_stand_in_that_the_player_has_replaced_stays_replaced(data):
    game = loaded(data, "cat", "dog")
    game.heroes[0].pet = 1
    assert loaded(SAVE.save(game), "cat", "dog", "owl").heroes[0].pet == 1


PET = Record(("breed", row_of("breeds")), make=lambda game: SimpleNamespace())
HOME = Record(
    ("bag", Record(("items", slots("breeds", ("counts", whole(1, 9)))))), ("pets", some(PET, 2))
)


def home(data, *names):
    game = game_with("", *names)
    game.bag, game.pets = Bag(2, b"\11" * 9), []
    game.bag.add(1)  # as a new game would have it
    if data:
        HOME.load(game, data)
    return game


def owned(game):
    held = zip(game.bag.items, game.bag.counts, strict=True)
    name = game.breeds.name_of
    return [(name(item), count) for item, count in held], [name(pet.breed) for pet in game.pets]


def test_what_is_back_takes_any_free_place_or_waits_for_one():
    game = home(b"", "owl", "cat")
    game.bag.add(1, 6)
    game.pets = [SimpleNamespace(breed=1)]
    game = home(HOME.save(game), "cat", "dog")
    assert (owned(game), game.lacking) == (([("", 0), ("", 0)], []), ("owl",))
    game.bag.add(1, 2), game.bag.add(2, 3)
    game.pets = [SimpleNamespace(breed=2)] * 2
    game = home(HOME.save(game), "cat", "dog", "owl")
    assert (owned(game), game.lacking) == (([("cat", 2), ("dog", 3)], ["dog", "dog"]), ())
    game.bag.take(1, 3), game.pets.pop()
    game = home(HOME.save(game), "cat", "dog", "owl")
    assert owned(game) == ([("cat", 2), ("owl", 7)], ["dog", "owl"])


@pytest.mark.parametrize("slot", [[2, "cat", 1], [-1, "cat", 1], [0, "cat"], [0, "cat", 0], 7])
def test_a_slot_is_checked(slot):
    with pytest.raises(ValueError, match="bag items "):
        home(pack([[[slot]], []]), "cat")


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ([[[1, 2, 3, 65536]], [[], []], []], "rng state must be a whole number from 0 to 65535"),
        ([[[1, 2, 3, -1]], [[], []], []], "rng state must be a whole number from 0 to 65535"),
        ([[[1, 2, 3]], [[], []], []], "rng state must be a list of 4, not"),
        ([[], [[], []], []], "rng must be a list of 1"),
        ([[[0] * 4], [[], [1]], []], "heroes must be a list of 3"),
        ([[[0] * 4], [[], ["cat", b"", 1]], []], "heroes pet must be one of"),
        ([[[0] * 4], [[], []], [["cat", 10]]], "met must be a whole number from 0 to 9"),
        ([[[0] * 4], [[], []], 7], "met "),
        ([[[0] * 4], [[], []]], "must be a list of 3"),
        (5, "must be a list of 3"),
    ],
)
def test_a_wrong_value_is_refused_by_its_name(values, message):
    with pytest.raises(ValueError, match=message):
        loaded(pack(values), "cat")


def through(field, value):
    record, game = Record(("value", field)), SimpleNamespace(value=value)
    data = record.save(game)
    game.value = None
    record.load(game, data)
    return game.value, len(data)


def test_raw_bytes_keep_their_length():
    for size in (2, 3):
        value, _ = through(raw(2, 3), bytearray(b"abc"[:size]))
        assert type(value) is bytearray and value == b"abc"[:size]
    for wrong in (b"a", b"abcd", [1, 2]):
        with pytest.raises(ValueError, match="value must be 2 to 3 bytes"):
            through(raw(2, 3), wrong)


@pytest.mark.parametrize(("highest", "bits"), [(1, 1), (2, 2), (7, 3), (8, 4), (100, 7), (255, 8)])
def test_packed_numbers_take_as_few_bits_as_they_need(highest, bits):
    rng = random.Random(highest)
    for count in range(1, 20):
        numbers = bytearray([rng.randint(0, highest) for _ in range(count - 1)] + [highest])
        assert through(packed(count, highest), numbers) == (numbers, 2 + -(-count * bits // 8))


@pytest.mark.parametrize(
    ("value", "message"), [(b"\3", "from 0 to 2, not 3"), (b"\0\0", "1 bytes"), ([0], "1 bytes")]
)
def test_packed_numbers_are_checked(value, message):
    with pytest.raises(ValueError, match=message):
        Record(("value", packed(4, 2))).load(SimpleNamespace(), pack([value]))
