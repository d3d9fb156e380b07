"""The device's TOML reader against tomllib."""

import json
import random
import tomllib

import pytest

from host_sim.paths import FIRMWARE
from lantern.core import toml
from tests import kit

STRINGS = [
    '""',
    "''",
    '"a # b"',
    "'c:\\dir'",
    '"caf\\u00e9 \\"x\\"\\n\\t\\\\"',
    '"Café ★"',
    "'it\"s'",
    '"]"',
]
OTHERS = ["0", "-0", "+7", "1_000", "-42", "0.011", "-2.5", "0.0", "0xFf00", "true", "false"]


def value(rng, depth=0):
    if depth < 2 and rng.random() < 0.3:
        gaps = ["", " ", "\t", "\n", "  # note\n  "]
        items = [
            rng.choice(gaps) + value(rng, depth + 1) + rng.choice(gaps)
            for _ in range(rng.randrange(4))
        ]
        return "[" + ",".join(items) + rng.choice(["", ",", ",\n"] if items else gaps) + "]"
    return rng.choice(STRINGS + OTHERS)


def document(rng):
    lines = []
    for n in range(rng.randrange(9)):
        space = rng.choice(["", " ", "\t"])
        name = rng.choice([f"k{n}", f"a-b_{n}", f"{n}", f'"é {n}"', f"'q.{n}'"])
        line = rng.choice(
            [f"[{space}{name}{space}]", "# ünïcode"] + [f"{name}{space}={space}{value(rng)}"] * 4
        )
        lines.append(space + line + rng.choice(["", space, " # why = 1"]))
    text = "\n".join(lines) + rng.choice(["", "\n", "\n\n"])
    return text.replace("\n", rng.choice(["\n", "\r\n"]))


def damaged(rng):
    text = list(document(rng))
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(text) + 1)
        text[at : at + rng.randrange(2)] = rng.choice(
            ["", *"\"'[]=,.#\\_+-0189exu{} \n\r\t\x00\x7fé"]
        )
    return "".join(text)


def read(tmp_path, data):
    (tmp_path / "x.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return toml.read(str(tmp_path / "x.toml"))


def test_clean_documents_read_as_tomllib_reads_them(tmp_path):
    rng = random.Random(1)
    for _ in range(500):
        text = document(rng)
        assert repr(read(tmp_path, rng.choice(["", "\ufeff"]) + text)) == repr(
            tomllib.loads(text)
        ), text


def test_damaged_documents_are_read_right_or_refused_with_the_line(tmp_path):
    rng, refused = random.Random(2), 0
    for _ in range(3000):
        text = damaged(rng)
        try:
            ours = read(tmp_path, text)
        except ValueError as error:
            assert "x.toml line " in str(error), text
            refused += 1
        else:
            assert repr(ours) == repr(tomllib.loads(text)), text
    assert 500 < refused < 2700


def test_micropython_reads_and_refuses_the_same(tmp_path, vm):
    rng, expected = random.Random(3), []
    for number in range(400):
        path = tmp_path / f"{number}.toml"
        path.write_bytes((damaged if number % 2 else document)(rng).encode())
        try:
            expected.append(toml.read(str(path)))
        except ValueError as error:
            expected.append(str(error))
    program = f"""
import json
from lantern.core import toml
for number in range(400):
    try:
        print(json.dumps(toml.read({str(tmp_path)!r} + "/%d.toml" % number)))
    except ValueError as error:
        print(json.dumps(str(error)))
"""
    output = kit.on_micropython(vm, program)
    assert [json.loads(line) for line in output.splitlines()] == expected


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("a = 1\n\na = 2", "line 3: a is given twice"),
        ("a = 1\n[a]", "line 2: a is given twice"),
        ("[[a]]", "line 1: expected .name. or name = value"),
        ("a.b = 1", "no dot"),
        ("a = {b = 1}", "line 1: expected a number"),
        ("a = 2020-01-01", "expected a number"),
        ("a = 0,5", "expected the end of the line"),
        ("a = \u201cx\u201d", "text in quotes"),
        ('a = """x"""', "triple quotes"),
        ('a = "c:\\x"', "escape"),
        ("a = [1,\n2", "line 2: the array from line 1 is not closed"),
        ("a = 1".encode("utf-16"), "save the file as UTF-8"),
        ("a = 'é'".encode("cp1252"), "save the file as UTF-8"),
        ("#" * 16385, "larger than 16384 bytes"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals_name_the_cause(tmp_path, data, message):
    with pytest.raises(ValueError, match=message):
        read(tmp_path, data)


def test_tables_come_in_order_with_their_lines(tmp_path):
    read(tmp_path, "top = 1\n[z]\n\n[a]\nx = 2\n")
    found = list(toml.tables(str(tmp_path / "x.toml")))
    assert found == [("", {"top": 1}, 1), ("z", {}, 2), ("a", {"x": 2}, 4)]


def test_every_shipped_file_is_real_toml():
    paths = [
        FIRMWARE / "boards.toml",
        *FIRMWARE.glob("games/**/*.toml"),
        *FIRMWARE.glob("lib/**/*.toml"),
    ]
    for path in paths:
        assert toml.read(str(path)) == tomllib.loads(path.read_text("utf-8")), path
