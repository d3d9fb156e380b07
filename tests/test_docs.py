import os
import re
import sys
from pathlib import Path

from host_sim import cli
from tests import api_page, tutorial

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("games/*/README.md")]


def test_the_tutorial_works_word_for_word(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(
        "PATH", os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))
    )
    tutorial.follow()
    assert b"dash" in (tmp_path / "staged/games/moth/rules.mpy").read_bytes()
    assert not (tmp_path / "staged/games/moth/test_game.py").exists()
    assert (tmp_path / "moth.png").exists()
    assert "bounce = 950" in (tmp_path / "fox/maps/level3.toml").read_text("utf-8")


def test_the_api_page_is_what_the_docstrings_say():
    fresh = api_page.PAGE.read_text("utf-8") == api_page.page()
    assert fresh, "docs/api.md is out of date: run `make docs`"


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
                assert anchor in slugs, (page.name, target, anchor)


def test_every_flag_of_the_command_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    sources = [path.read_text("utf-8") for path in Path(cli.__file__).parent.glob("*.py")]
    flags = re.findall(r'"(--[a-z-]+)"', "".join(sources))
    assert flags and [flag for flag in flags if f"`{flag}" not in manual] == []
