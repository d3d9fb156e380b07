"""`lantern web`."""

import random
import shutil
import threading
from contextlib import closing
from http.client import HTTPConnection

import platformdirs
import pytest

from host_sim import cli
from host_sim.cli import watch, web
from host_sim.web import runtime, serve
from tests import kit


@pytest.fixture
def game(tmp_path, monkeypatch, micropython):
    monkeypatch.chdir(tmp_path)
    return kit.add_game(tmp_path / "mine")


def refusal(capsys, *arguments):
    status, out, err = kit.lantern(capsys, "web", *arguments)
    assert (status, out) == (2, "")
    return err


def test_only_our_own_file_is_replaced_without_force(capsys, game, tmp_path):
    out = tmp_path / "index.html"
    out.write_text("<h1>My home page</h1>")
    assert "--force" in refusal(capsys, game, "--out", out)
    assert out.read_text() == "<h1>My home page</h1>"
    assert kit.lantern(capsys, "web", game, "--out", out, "--force")[0] == 0
    first = out.read_bytes()
    assert kit.lantern(capsys, "web", game, "--out", out)[0] == 0
    assert out.read_bytes() == first and b"<title>Counter</title>" in first
    assert b"games/counter/rules.py" in first and b"games/stars" not in first


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("rules.py", b"x = 1\ndef (", "rules.py line 2"),
        ("game.toml", b"title = ", "game.toml"),
        (
            "noise.bmp",
            random.Random(0).randbytes(900_000),
            "its largest file is games/counter/noise",
        ),
    ],
    ids=["syntax", "manifest", "size"],
)
def test_a_game_that_would_not_do_is_refused(capsys, game, tmp_path, name, data, cause):
    (game / name).write_bytes(data)
    assert cause in refusal(capsys, game, "--out", "game.html")
    assert not (tmp_path / "game.html").exists()


def test_a_game_that_would_not_start_gets_a_warning(capsys, game):
    (game / "view.py").write_text("\n1 // 0")
    status, _, err = kit.lantern(capsys, "web", game, "--out", "game.html")
    assert status == 0 and "games/counter/view.py:2: error: the game does not start" in err


def test_mistakes_in_the_command(capsys, game):
    assert "--out FILE.html or --serve" in refusal(capsys, game)
    assert "there is no game 'nope'" in refusal(capsys, "nope", "--out", "a.html")
    assert "there is no folder" in refusal(capsys, game, "--out", "no/a.html")


def test_the_runtime_comes_from_a_file_where_there_is_no_npm(capsys, game, tmp_path, monkeypatch):
    given = shutil.copy(runtime.cached(), tmp_path / "runtime.tgz")
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    command = (game, "--out", "game.html")
    assert "--runtime FILE.tgz" in refusal(capsys, *command)
    assert "SHA-256" in refusal(capsys, *command, "--runtime", game / "icon.bmp")
    assert kit.lantern(capsys, "web", *command, "--runtime", given)[0] == 0
    assert kit.lantern(capsys, "web", *command)[0] == 0  # from the cache
    runtime.cached().write_bytes(b"cut short")
    assert "--runtime FILE.tgz" in refusal(capsys, *command)


@pytest.fixture
def served(game, monkeypatch):
    """Run `lantern web --serve`, and return the server once it has opened the browser."""
    servers, opened = [], threading.Event()

    class Noted(serve.Server):
        def server_activate(self):
            super().server_activate()
            servers.append(self)

    monkeypatch.setattr(serve, "Server", Noted)
    monkeypatch.setattr(serve, "PORT", 0)
    monkeypatch.setattr("webbrowser.open", lambda url: url == servers[0].url and opened.set())
    thread = threading.Thread(target=web.run, args=[cli.parse(["web", "--serve", str(game)])])
    thread.start()
    assert opened.wait(60)
    yield servers[0]
    servers[0].shutdown()
    thread.join()


@pytest.mark.slow
def test_serving_reloads_on_a_change_and_outlasts_a_mistake(served, visit, game):
    tab = visit(served.url)
    (game / "game.toml").write_text("title = <i>")
    tab.page.wait_for_selector("text=game.toml")
    (game / "game.toml").write_text('title = "Mended"')
    tab.page.wait_for_selector("h1:text('Mended')")
    tab.page.wait_for_load_state()
    tab.wait()
    assert tab.value("machine.loop.console.title") == "Mended"


def test_the_server_gives_the_latest_page_and_nothing_else(served, game, monkeypatch):
    def get(path, host="localhost"):
        with closing(HTTPConnection(*served.server_address)) as connection:
            connection.request("GET", path, headers={"Host": host})
            response = connection.getresponse()
            return response.read() if response.status == 200 else response.status

    assert served.server_address[0] == "127.0.0.1"
    assert (get("/game.toml"), get("/", "games.example")) == (404, 403)
    monkeypatch.setattr(watch, "_INTERVAL", 0)
    version = get("/version")
    assert version in get("/") and get("/version") == version
    (game / "game.toml").write_text('title = "Another"')
    assert get("/version") != version and b"<title>Another<" in get("/")
