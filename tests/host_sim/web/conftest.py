import pytest

from host_sim.device.layout import Layout
from host_sim.web import build, runtime
from tests import kit
from tests.host_sim.web import browser as browsers


@pytest.fixture(scope="session")
def micropython():
    """The WebAssembly runtime. Without it a test is skipped, or in CI fails."""
    if not runtime.is_cached():
        kit.lacking("MicroPython's runtime is not fetched: run python -m host_sim.web.runtime")
    return runtime.get()


@pytest.fixture(scope="session")
def browser():
    """Chromium, likewise."""
    if not browsers.find_chromium():
        kit.lacking("there is no chromium on the PATH")
    with browsers.chromium() as started:
        yield started


@pytest.fixture(scope="session")
def make_page(micropython, tmp_path_factory):
    """Write the page of a game that `kit.add_game` makes, and return its address."""

    def make(name="counter", manifest="", sounds="", medals="", **options):
        folder = kit.add_game(tmp_path_factory.mktemp("page"), name, **options)
        (folder / "sounds.toml").write_text(sounds)
        if medals:
            (folder / "medals.toml").write_text(medals)
        if manifest:
            (folder / "game.toml").write_text(manifest, "utf-8")
        layout, path = Layout(), folder.parent / "index.html"
        path.write_bytes(build.build(layout, layout.add_game(folder), micropython))
        return path.as_uri()

    return make


@pytest.fixture(scope="session")
def counter(make_page):
    """A counts up and saves, and B counts up without asking for a save."""
    return make_page(step="self.count += bool(pad.pressed & B)")


@pytest.fixture(scope="session")
def _shared_tab(browser, counter):
    page = browser.new_page(**browsers.SMALL)
    page.add_init_script(browsers.STILL)
    page.goto(counter)
    return browsers.Tab(page)


@pytest.fixture
def tab(_shared_tab):
    """The counter, just started and with no saves, in a tab that tests share to save time."""
    _shared_tab.page.evaluate(
        """() => {
          for (const dialog of document.querySelectorAll("dialog")) dialog.close();
          document.activeElement.blur();
          player.pause();
          player.resume();
          localStorage.clear();
          player.start("counter");
        }"""
    )
    return _shared_tab


@pytest.fixture
def visit(browser):
    """Open an address in a `Tab`. A test's tabs share their storage, and none may have an error."""
    contexts, errors = [], []

    def open_tab(url, script="", **options):
        if not contexts:
            contexts.append(browser.new_context(**browsers.SMALL | options))
        page = contexts[0].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(browsers.STILL + script)
        page.goto(url)
        return browsers.Tab(page)

    yield open_tab
    for context in contexts:
        context.close()
    assert errors == []
