"""What is kept in the user's cache folder is used only while it is right."""

import pytest

from host_sim import cache


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_it_is_made_again_only_for_other_inputs(folder):
    assert cache.remembered("a", b"1", lambda: b"first") == b"first"
    assert cache.remembered("b", b"1", lambda: b"other") == b"other"
    assert cache.remembered("a", b"1", lambda: b"second") == b"first"
    assert cache.remembered("a", b"2", lambda: b"third") == b"third"
    assert len(list(folder.glob("*/*"))) == 2


@pytest.mark.parametrize("kept", [0, 20, 32, -1])
def test_an_entry_that_is_cut_short_is_not_used(folder, kept):
    cache.remembered("a", b"1", lambda: b"first")
    (entry,) = folder.glob("*/*")
    entry.write_bytes(entry.read_bytes()[:kept])
    assert cache.remembered("a", b"1", lambda: b"second") == b"second"


def test_it_does_without_a_folder(folder):
    folder.write_text("a file is in the way")
    assert cache.remembered("a", b"1", lambda: b"first") == b"first"
