import itertools
import random
from array import array
from types import SimpleNamespace

import pytest

from host_sim.probe.state import state_crc
from lantern.core import pad as buttons
from lantern.core.menu import BACK, WAITING, Dialogue, Menu
from lantern.core.pack import pack, unpack
from lantern.core.pad import DOWN, LEFT, UP, A, B, Pad
from lantern.core.rng import Random
from lantern.core.rules import Rules
from lantern.core.words import ACCENT, MISSING, encode, wrap
from lantern.hw.sound import notation
from tests import kit


def nested(rng, depth=0):
    kind = rng.randrange(3 if depth < 3 else 2)
    if kind == 0:
        return rng.choice((-1, 1)) * rng.getrandbits(rng.randint(0, 30))
    if kind == 1:
        return rng.randbytes(rng.choice((0, 3, 40)))
    return [nested(rng, depth + 1) for _ in range(rng.randrange(5))]


def test_pack_round_trips_and_refuses_a_cut_or_padded_save():
    rng = random.Random(1)
    for _ in range(400):
        value = nested(rng)
        data = pack(value)
        assert unpack(data) == value
        for wrong in (data[: rng.randrange(len(data))], data + b"\0"):
            with pytest.raises(ValueError, match="damaged"):
                unpack(wrong)


def test_text_is_packed_once_however_often_it_comes():
    assert pack(["é", "ab", "é", "ab"]).hex() == "64800042c3a9800042616281008200"
    texts = [str(number % 200) for number in range(500)]
    assert unpack(pack([texts, "", b""])) == [texts, "", b""]
    for wrong in (b"\x81\0", b"\x80\0\x41\xff", b"\x80"):
        with pytest.raises(ValueError):
            unpack(wrong)


@pytest.mark.parametrize("value", [{"gold": 3}, 0.5])
def test_what_would_not_come_back_is_not_packed(value):
    with pytest.raises(TypeError, match=f"cannot pack a {type(value).__name__}"):
        pack([1, value])


def test_the_packed_format_never_changes():
    assert pack((True, -1, 300, b"ab", array("H", [5]))).hex() == "6501208c094261626105"


def test_a_held_button_repeats_after_a_delay():
    pad, repeats = Pad(60), []
    for tick in range(40):
        pad.update(LEFT)
        assert bool(pad.pressed) == (tick == 0)
        repeats += [tick] * bool(pad.repeated)
    assert repeats == [0, 20, 26, 32, 38]


def test_encode():
    assert encode("Ⓐ go\t→") == b"\a go \2"
    assert encode("a `b c`") == bytes([97, 32, 98 + ACCENT, 32, 99 + ACCENT])
    assert encode("ж字\x1b") == bytes([MISSING] * 3)
    assert [encode(letter) for letter in "\0\x1f\x7f\x80🙂"] == [bytes([MISSING])] * 5
    assert encode("←→↑↓♥★ⒶⒷ") == encode("\1\2\3\4\5\6\a\b") == bytes(range(1, 9))
    assert encode("`★ж`\n") == bytes([6 + ACCENT, MISSING, 10])


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("“It\u2019s”\xa0\u2014 \u2018so\u2019… 1\u20132", "\"It's\" - 'so'... 1-2"),
        ("ÉCOLE Ærø Straße ¿Qué? «Łódź»", 'ECOLE AEro Strasse Qué? "Lódz"'),
        ("\ufeffJose\u0301", "Jose"),
        ("`José …`", "`Jose ...`"),
    ],
)
def test_what_has_no_tile_is_drawn_in_its_plain_form(typed, plain):
    assert encode(typed) == encode(plain) and MISSING not in encode(typed)


def test_latin_letters_are_the_same_on_a_board(vm):
    letters = "".join(filter(str.isalpha, map(chr, range(0xA0, 0x100)))) + "…e\u0301"
    program = f"from lantern.core.words import encode; print(list(encode({letters!r})))"
    assert kit.on_micropython(vm, program) == f"{list(encode(letters))}\n"
    assert MISSING not in encode(letters)


def test_each_button_has_a_bit_of_its_own():
    names = ["UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT"]
    assert sorted(getattr(buttons, name) for name in names) == [1 << bit for bit in range(8)]


def test_wrap_keeps_every_letter_inside_the_width():
    rng = random.Random(2)
    for _ in range(300):
        columns = rng.randint(3, 30)
        text = " ".join("x" * rng.randint(1, 12) for _ in range(rng.randint(1, 20)))
        lines = wrap(text, columns)
        assert max(map(len, lines)) <= columns
        assert b"".join(lines).count(b"x") == text.count("x")
        assert columns < 12 or b" ".join(lines) == text.encode()
    assert wrap("one\n\ntwo three", 5) == [b"one", b"", b"two", b"three"]


def answers(widget, *buttons):
    pad, game, results = Pad(), Rules(Random(0), ""), []
    for button in buttons:
        pad.update(0)
        pad.update(button)
        results.append(widget.step(pad, game))
    return results, list(filter(None, game.events))


def test_a_menu_wraps_and_goes_back():
    results, events = answers(Menu("abc"), UP, A, DOWN, A, B)
    assert (results, events) == ([WAITING, 2, WAITING, 0, BACK], ["move", "back"])
    assert answers(Menu(()), DOWN, A)[0] == [WAITING, WAITING]


def test_a_dialogue_turns_pages_both_ways():
    dialogue = Dialogue(["aa bb cc", "dd"], 2, 2)
    assert dialogue.pages == [[b"aa", b"bb"], [b"cc"], [b"dd"]]
    assert answers(dialogue, A, B, B, A, A, A)[0] == [WAITING, WAITING, BACK, WAITING, WAITING, 0]


def test_notation():
    track = notation.track("flute 10 a4 c#5:2 | r bb3:7")
    assert list(track) == [2, 10, 80 + 35, 160 + 39, 80, 24, 7, 255]


@pytest.mark.parametrize("is_effect", [False, True])
@pytest.mark.parametrize("text", ["flute 2 a4 c#5:2 | r bb3:7", "flute 2 a4"])
def test_a_track_is_the_same_wherever_it_is_cut_into_pieces(text, is_effect):
    words = text.split()
    whole = notation.track(text, is_effect)
    for first, second in itertools.combinations_with_replacement(range(len(words) + 1), 2):
        pieces = [" ".join(part) for part in (words[:first], words[first:second], words[second:])]
        assert notation.track(pieces, is_effect) == whole, pieces


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[a]\nlead = "kazoo 4 c4"', r"line 2: \[a\] lead: expected one of square"),
        ('[effects]\nx = "bell 4 h4"', "h4 is not a note"),
        ('[effects]\nx = "bell 4 c9"', "c9 is not a note"),
        ('[effects]\nx = "bell 200 c4:2"', "must last 2 to 255"),
        ('[effects]\nx = "bell 4 |"', "no notes"),
        ("[effects]\nx = 5", "expected one of"),
        ('[a]\nfourth = "bell 4 c4"', "only lead, second"),
    ],
)
def test_mistakes_in_sounds_are_named(tmp_path, text, message):
    (tmp_path / "sounds.toml").write_text(text)
    with pytest.raises(ValueError, match=message):
        notation.read(str(tmp_path / "sounds.toml"))


def test_true_and_false_pack_and_sum_as_numbers_on_micropython(vm):
    program = """
from binascii import hexlify
from host_sim.probe.state import state_crc
from lantern.core.pack import pack
class Game:
    def snapshot(self):
        return [True, (False, 2)]
print(hexlify(pack(True) + pack(Game().snapshot())).decode(), state_crc(Game()))
"""
    output = kit.on_micropython(vm, program)
    for state in ([True, (False, 2)], [1, (0, 2)]):
        crc = state_crc(SimpleNamespace(snapshot=state.copy))
        assert output.split() == [(pack(1) + pack(state)).hex(), str(crc)]
