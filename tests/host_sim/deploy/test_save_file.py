"""A save file of the wrong size."""

import pytest

from host_sim.deploy import save_file as mender
from host_sim.device.flash import Flash
from lantern.core.pack import pack
from tests import kit
from tests.host_sim.deploy.drives import SAVES, holds, save_file
from tests.kit import contents, deploy


def count(number):
    return pack((number, b"\xff" * 600))


OLDER = {"a": count(1), "b": count(2), "c": count(3)}
NEWER = {"d": count(7), "a": count(4), "b": count(5), "c": count(6)}
FILE = save_file((8, OLDER), (9, NEWER))


@pytest.mark.parametrize(
    ("remains", "told"),
    [
        (FILE[:4096], "has 4,096 bytes in place of 20,480, so a whole one is made. No save was"),
        (FILE[:13_700], "These saves go into it: a, b, c, d. The remains are kept as lantern_"),
        (b"", "has 0 bytes"),
    ],
    ids=["no slot", "half a slot", "empty"],
)
def test_deploy_says_so_keeps_the_remains_and_makes_a_whole_file(board, capsys, remains, told):
    (board / SAVES).parent.mkdir()
    (board / SAVES).write_bytes(remains)
    assert told in deploy(capsys, board, "--only", "stars")
    assert (board / SAVES).read_bytes() == mender.mend(remains)
    assert contents(board / "lantern_backup") == ({SAVES: remains} if remains else {})
    assert "Already up to date" in deploy(capsys, board, "--only", "stars")


@pytest.mark.parametrize(("length", "warns"), [(4096, True), (13_700, True), (20_000, False)])
def test_deploy_names_the_games_that_may_go_back(board, capsys, length, warns):
    deploy(capsys, board, "--only", "stars")
    (board / SAVES).write_bytes(FILE[:length])
    told = deploy(capsys, board, "--only", "stars")
    assert ("An older save may be in use: stars." in told) == warns


@pytest.mark.parametrize("slots", [((8, OLDER), (9, NEWER)), ((9, NEWER), (8, OLDER))])
def test_at_any_length_the_newest_of_each_whole_record_is_kept(slots):
    for length in range(0, 22_000, 197):
        remains = (save_file(*slots) + b"?" * 2000)[:length]
        whole = mender.mend(remains)
        left = {n: data for n, data in [*OLDER.items(), *NEWER.items()] if holds(remains, n, data)}
        assert len(whole) == 20480 and all(holds(whole, *record) for record in left.items())


def loaded(drive, remains, nvm=b""):
    """Return the count that each game starts with, from a mended file."""
    flash = Flash()
    flash.file = bytearray(mender.mend(remains))
    flash.nvm[: len(nvm)] = nvm
    return [kit.start(drive, name, flash=flash).game.count for name in "abcd"]


def test_the_console_plays_on_from_a_mended_file(drive):
    for name in "abcd":
        kit.add_game(drive, name)
    nvm = FILE[4097:4608] + FILE[4609:5120] + FILE[5121:5632] + FILE[5633:6144]
    assert loaded(drive, FILE[:13_700]) == [4, 2, 3, 7]
    assert loaded(drive, FILE[:5500]) == [1, 2, 0, 0]
    assert loaded(drive, FILE[:9000]) == [1, 2, 3, 0]
    assert loaded(drive, FILE + b"\n") == [4, 5, 6, 7]
    assert loaded(drive, nvm.ljust(8192, b"\xff")) == [1, 2, 3, 0]
    since_the_cut = save_file((9, {"a": count(9)}))
    assert loaded(drive, FILE[:13_700], since_the_cut[4097:4608] + since_the_cut[4609:5120])[0] == 9
