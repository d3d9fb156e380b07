"""Tables: declared once, read into columns, with one form of error."""

import shutil

import pytest

from host_sim.paths import FIRMWARE
from lantern.core.columns import decimal, flag, one_of, read_table, text, tile_of, title
from lantern.core.fields import list_of, row_of, whole
from lantern.core.rng import Random
from lantern.core.rules import Rules
from lantern.core.table import Table


class Crops(Table):
    name = title(10)
    price = whole(1, 999)
    yield_ = whole(1, 9, 2)
    kind = one_of("root", "vine", default="root")

    def check(self, row, name, game):
        if self.kind[row] == "vine" and self.price[row] < 5:
            raise ValueError("price is too low for a vine")


@pytest.fixture
def game(tmp_path):
    shutil.copyfile(FIRMWARE / "games/stars/icon.bmp", tmp_path / "icon.bmp")
    return Rules(Random(0), f"{tmp_path}/")


@pytest.fixture
def read(game, tmp_path):
    def read(source, declared=Crops, **options):
        (tmp_path / "t.toml").write_text(source, "utf-8")
        return read_table(game, "t.toml", declared, **options)

    return read


def declare(field):
    return type("One", (Table,), {"value": field})


def test_rows_are_read_into_columns(read):
    crops = read('[sweet_pea]\nprice = 256\nkind = "vine"\n\n[oats]\nprice = 1\nyield = 9\n')
    assert (len(crops), crops.find("oats"), crops.find("rye")) == (2, 1, -1)
    assert list(crops.name) == [b"Sweet pea", b"Oats"]
    assert (list(crops.price), list(crops.yield_)) == ([256, 1], [2, 9])
    assert list(crops.kind) == ["vine", "root"]


def test_a_column_of_small_numbers_takes_a_byte_a_row(read):
    source = "[a]\nvalue = %d\n[b]\nvalue = 7\n"
    columns = [read(source % n, declare(whole(-9, 999))).value for n in (0, 255, 256, -1)]
    assert columns == [b"\0\7", b"\xff\7", (256, 7), (-1, 7)]


def test_a_blank_row_comes_first(read):
    crops = read("[oats]\nprice = 3\n", blank=True)
    assert (len(crops), crops.find("oats"), crops.find("")) == (2, 1, 0)
    assert (crops.name[0], crops.price[0], crops.kind[0]) == (b"", 0, "")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("[a]\nprice = 0", "line 2: [a] price must be a whole number from 1 to 999, not 0"),
        ("[a]\nprice = 1\n\n[b]\nyield = 3\n  price=1000", "line 6: [b] price must be a whole"),
        ("[a]\n[b]\nprice = 1", "line 1: [a] price is missing"),
        ("[a]\nprice = 1\n[b]\nyield = 1", "line 3: [b] price is missing"),
        ("[a]\nprize = 1", "line 2: [a] prize is not one of kind, price, yield"),
        ('[a]\nprice = 1\nname = "B"', "line 3: [a] name is not one of kind, price, yield"),
        ('[a]\nprice = 1\nkind = "tree"', "line 3: [a] kind must be one of root, vine, not 'tree'"),
        ('[a]\nkind = "vine"\nprice = 4', "line 3: [a] price is too low for a vine"),
        ("[elevenchars]\nprice = 1", "line 1: [elevenchars] name must be 1 to 10 letters"),
        ("price = 1", "line 1: start each of up to 255 rows with a [name]"),
        ("[a]\nprice = 1\n[a]", "line 3: "),
    ],
)
def test_a_mistake_names_the_file_the_line_the_row_the_key_and_the_cause(read, source, message):
    with pytest.raises(ValueError) as error:
        read(source)
    assert "t.toml " + message in str(error.value)


def test_a_table_has_up_to_255_rows(read):
    rows = [f"[r{row}]\nprice = 1\n" for row in range(256)]
    assert len(read("".join(rows[:255]))) == 255
    with pytest.raises(ValueError, match=r"line 511: \[r255\] start each of up to 255"):
        read("".join(rows))


def test_a_row_is_found_by_its_whole_name(read):
    names = ["wheat", "wheat seed", "heat", "Crème brûlée"]
    table = read("".join(f'["{name}"]\n' for name in names), Table)
    assert [table.find(name) for name in [*names, "eat", ""]] == [0, 1, 2, 3, -1, -1]
    assert [table.name_of(row) for row in range(4)] == names


def test_a_file_cannot_name_the_blank_row(read, game):
    game.crops = read("[rye]\nprice = 1", blank=True)
    for written in ('""', "0"):
        with pytest.raises(ValueError, match="value must be one of the crops"):
            read(f"[a]\nvalue = {written}", declare(row_of("crops")))


def test_a_name_that_a_save_could_not_tell_from_another_is_refused(read):
    with pytest.raises(ValueError, match=r"(?s)line 3: .* a save would take it for another row"):
        read('[a]\nprice = 1\n["a\\nb"]\nprice = 1\n')


FIELDS = [
    (whole(-2, 5), {"-2": -2, "5": 5}, ["-3", "6", "1.0", "true", '"1"']),
    (decimal(0.5, 2, 2), {"0.5": 50, "2": 200, "1.23": 123}, ["0.49", "2.01", "1.234", "true"]),
    (decimal(-9, 999, 3), {"-0.001": -1, "998.999": 998999}, ["0.0005", '"1"']),
    (flag(), {"true": 1, "false": 0}, ["1", '"true"']),
    (text(3), {'"a"': b"a", '"a♥c"': b"a\5c"}, ['""', '"abcd"', "1", '"ж"', '"`ж`"']),
    (one_of("a", "b"), {'"b"': "b"}, ['"c"', "1"]),
    (tile_of("icon.bmp", 16, 8), {"0": 0, "7": 7}, ["-1", "8", '"0"']),
    (tile_of("none.bmp", 8, 8), {}, ["0"]),
    (list_of(whole(0, 9), 2), {"[1, 9]": [1, 9]}, ["[1]", "[1, 2, 3]", "[1, 10]", "1"]),
    (list_of(whole(0, 9), 0, 2, make=bytes), {"[]": b"", "[3, 4]": b"\3\4"}, ["[1, 2, 3]"]),
    (row_of("crops"), {'"oats"': 1, '"rye"': 0}, ['"corn"', '""', "1", "true"]),
]


@pytest.mark.parametrize(("field", "taken", "refused"), FIELDS)
def test_what_each_field_takes(read, game, field, taken, refused):
    game.crops = read("[rye]\nprice = 1\n[oats]\nprice = 1\n")
    for written, value in taken.items():
        found = read(f"[a]\nvalue = {written}", declare(field)).value[0]
        assert (list(found) if isinstance(value, list) else found) == value
    for written in refused:
        with pytest.raises(ValueError, match=r"line 2: \[a\] value \w"):
            read(f"[a]\nvalue = {written}", declare(field))


def test_a_default_stands_for_a_key_that_is_left_out(read):
    fields = [
        whole(0, 9, 0),
        decimal(0, 1, 2, 75),
        flag(),
        flag(True),
        tile_of("icon.bmp", 8, 8, 3),
    ]
    assert [read("[a]", declare(field)).value[0] for field in fields] == [0, 75, 0, 1, 3]
