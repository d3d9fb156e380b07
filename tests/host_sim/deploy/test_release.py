"""A deploy over a drive that the first release deployed, and that its owner then edited."""

import re
import tarfile
from pathlib import Path

import pytest

from host_sim.deploy.target import RECEIPT
from tests import kit
from tests.kit import contents, deploy

# Each with what the owner must be told, if it cannot simply be used in its new place.
EDITED = {
    "boards.toml": "Make your changes again in the new file",
    "games/farm/game.toml": "Make your changes again in the new file",
    "games/farm/start.toml": "games/farm/tables/start.toml. It now begins with the line [start]",
    "games/survival/items.toml": "tables/items.toml. The canteen now has stack = 1",
    "games/valor/heroes.toml": "tables/heroes.toml. Each row is now a [Name]",
    "games/valor/goods.toml": "tables/goods.toml. Each row is now a [Name]",
    "games/valor/monsters.toml": "tables/monsters.toml. Each row is now a [Name]",
}


@pytest.fixture
def released(tmp_path):
    with tarfile.open(Path(__file__).parents[2] / "released/drive.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (tmp_path / "old" / member.name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "old" / member.name).write_bytes(archive.extractfile(member).read())
    return tmp_path / "old"


def edit_everything(drive):
    """Change each table, text and picture in a way that leaves it readable."""
    edits = {}
    for path, data in contents(drive).items():
        if re.fullmatch(r"boards.toml|games/.*\.(toml|csv|txt|bmp)", path):
            edits[path] = data.replace(b"Radish", b"Turnip") + b"\n"
            (drive / path).write_bytes(edits[path])
    return edits


def test_untouched_it_becomes_a_fresh_install(released, board, capsys):
    deploy(capsys, board)
    assert "Note" not in deploy(capsys, released)
    assert contents(released) | {"boot_out.txt": b""} == contents(board) | {"boot_out.txt": b""}


def test_every_edit_is_named_and_is_in_use_or_backed_up_with_what_to_do(released, capsys):
    edits = edit_everything(released)
    notes = {line.split()[2]: line for line in deploy(capsys, released).splitlines()[1:-3]}
    assert notes.keys() == edits.keys()
    for path, note in notes.items():
        place = re.search(r"(?:moves to|kept as) (\S+)[.,]( |$)", note)
        assert (released / (place[1] if place else path)).read_bytes() == edits[path]
        if "kept as" in note:
            assert "Make your changes again in" in note
        if path.endswith(".txt"):
            assert "tables/story.txt. It has all of the game's text" in note
    assert [path for path in EDITED if EDITED[path] not in notes[path]] == []

    (released / "games/farm/tables/crops.toml").write_bytes(edits["games/farm/crops.toml"])
    sim = kit.start(released, "farm")
    assert sim.errors == [] and b"Turnip" in list(sim.game.items.name)
    assert "your games/farm/tables/crops.toml stays" in deploy(capsys, released)


def test_in_a_copy_made_by_hand_an_edit_stays_and_is_named(released, capsys):
    (released / RECEIPT).unlink()
    (released / "games/farm/crops.toml").write_text("# mine")
    (released / "games/valor/heroes/9.bmp").write_text("mine")
    out = deploy(capsys, released)
    assert "games/farm/crops.toml stays, but is no longer read. Make your changes again" in out
    assert "9.bmp stays, but is no longer read. Move it to games/valor/art/heroes/" in out
    assert "farm/title.bmp" not in out
    assert (released / "games/farm/crops.toml").read_text() == "# mine"
    assert kit.start(released, "valor").errors == []
