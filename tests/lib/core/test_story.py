"""Story files, as people write and save them."""

from types import SimpleNamespace

import pytest

from lantern.core.story import MAX_FILE, MAX_PASSAGE, Passage
from lantern.core.words import encode

STORY = """A note, which nobody hears.

== hello
It's a long way
to the "lake" - or so...


#1 in the charts: 50% extra, and %d more.

[sighs]
== reward ==
Take {gold} gold, \\
and {gold} more for {who}. :-{
== hello again
Back?"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "tables").mkdir()

    def with_story(text):
        data = text.encode() if isinstance(text, str) else text
        (tmp_path / "tables/story.txt").write_bytes(data)
        return SimpleNamespace(folder=f"{tmp_path}/")

    return with_story


@pytest.mark.parametrize(
    "saved",
    [
        STORY,
        STORY + "\n\n",
        "\ufeff" + STORY[STORY.index("==") :].replace("\n", "\r\n"),
        STORY.replace("\n", " \t\n  "),
        STORY.replace("'", "\u2019")
        .replace('"lake" -', "\u201clake\u201d\xa0\u2014")
        .replace("...", "\u2026"),
    ],
    ids=["clean", "blank end", "notepad", "stray spaces", "word processor"],
)
def test_pages_are_paragraphs(game, saved):
    story = game(saved)
    assert [encode(page) for page in Passage(story, "hello").pages()] == [
        b'It\'s a long way to the "lake" - or so...',
        b"#1 in the charts: 50% extra, and %d more.",
        b"[sighs]",
    ]
    reward = Passage(story, "reward").pages(gold=5, who="{gold}", unused=1)
    assert reward == ["Take 5 gold,\nand 5 more for {gold}. :-{"]
    assert Passage(story, "hello again").pages() == ["Back?"]


def test_any_passage_of_a_long_file_is_found_with_its_line(game):
    story = game("".join(f"== p{n}\n{'word ' * n}{{n}}\n\n" for n in range(99)))
    for n in range(99):
        assert Passage(story, f"p{n}").pages(n=n) == ["word " * n + str(n)]
        with pytest.raises(ValueError, match=f"line {3 * n + 2}: "):
            Passage(story, f"p{n}").pages()


def test_a_passage_that_is_not_needed_may_be_absent(game):
    assert Passage(game(STORY), "bye", needed=False).pages() == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ": there is no line == hi"),
        ("== high\nUp", ": there is no line == hi"),
        ("\n== hi\n \n== next\nWords", " line 2: there are no words under == hi"),
        ("== hi\nOne\n== hi\nTwo", " line 3: line 1 has this name too"),
        ("== hi\n\nTake {glod}", " line 3: {glod} is no blank. Here: gold"),
        ("== hi\nA\ncafé".encode("cp1252"), " line 3: save the file as UTF-8"),
        ("== hi\nA".encode("utf-16"), " line 1: save the file as UTF-8"),
        ("== hi\n" + "a" * (MAX_PASSAGE + 1), " line 2: a passage may have 4096 bytes"),
        ("== hi\nA" + "\n" * MAX_FILE, ": larger than 131072 bytes"),
    ],
    ids=range(9),
)
def test_a_mistake_names_the_file_and_the_line(game, text, message):
    with pytest.raises(ValueError) as error:
        Passage(game(text), "hi").pages(gold=1)
    assert str(error.value).endswith("tables/story.txt" + message)


def test_a_missing_file_is_named():
    with pytest.raises(ValueError, match=r"nowhere/tables/story\.txt: the file is missing"):
        Passage(SimpleNamespace(folder="nowhere/"), "hi")
