"""The firmware's own code: what `lantern check` asks of any game, and the layers."""

import ast
import re

import pytest

from host_sim import check
from host_sim.check.game import Game
from host_sim.circuitpython._boards import BOARDS
from host_sim.deploy.contents import as_source
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE

LAYOUT = Layout()
DRIVE = Game(as_source(LAYOUT), "")
FILES = {
    path: data.decode()
    for path, data in DRIVE.files.items()
    if path.endswith(".py") and "adafruit" not in path
}

PIN_MODULES = {"keypad", "analogio", "digitalio", "pwmio", "audioio", "audiopwmio", "audiobusio"}
PIN_NAMES = {
    n
    for spec in BOARDS.values()
    for n in re.split("[ =]", spec.pins) + list(spec.switches)
    if "_" in n
}


def imports(path):
    return [module for _, module in DRIVE.imports(DRIVE.source(path))]


def test_the_engine_uses_nothing_that_a_board_lacks():
    engine = Game(DRIVE.files, "lib/lantern/")
    engine.sources = [DRIVE.source(path) for path in FILES if not path.startswith("games/")]
    assert [finding.told() for finding in check.in_code(engine)] == []


@pytest.mark.parametrize("game", LAYOUT.games())
def test_check_finds_nothing_in_a_bundled_game(game):
    assert [finding.told() for finding in check.findings(DRIVE.files, game)] == []


@pytest.mark.parametrize(
    ("layer", "may_import"),
    [
        ("lib/lantern/core/", "lantern.core"),
        ("lib/lantern/gfx/", ("lantern.core", "lantern.gfx")),
        ("lib/lantern/hw/", ("lantern.core", "lantern.hw")),
        ("games/", ("lantern.core", "lantern.gfx")),
    ],
)
def test_imports_run_one_way(layer, may_import):
    paths = [path for path in FILES if path.startswith(layer) and not path.endswith("/main.py")]
    ours = [(path, m) for path in paths for m in imports(path) if m.startswith("lantern.")]
    assert ours and [(path, m) for path, m in ours if not m.startswith(may_import)] == []


def test_only_the_drivers_touch_pins_and_only_boards_toml_names_them():
    for path, source in FILES.items():
        assert path.startswith("lib/lantern/hw/") or not PIN_MODULES & set(imports(path)), path
        assert not PIN_NAMES & set(re.findall(r"\w+", source)), path


def test_the_firmware_knows_no_game_and_no_simulator():
    for path, source in FILES.items():
        code = DRIVE.source(path).all(ast.Constant)
        assert "host_sim" not in source and "sys.implementation" not in source, path
        if path.startswith("lib/"):
            assert not {node.value for node in code} & set(LAYOUT.games()), path


def test_no_folder_hides_a_module():
    assert [path for path in FILES if (FIRMWARE / path.removesuffix(".py")).is_dir()] == []
    assert not {"lantern", "adafruit_display_text"} & set(Layout().names("/"))
