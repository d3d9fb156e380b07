"""A game of scenes on the console: what is on show, what is in memory, and when."""

import importlib
from unittest import mock

import pytest

from host_sim.device.layout import Layout
from host_sim.probe.simulator import Simulator
from host_sim.testing import Player
from lantern.core.pad import DOWN, LEFT, RIGHT, START, UP, A, B
from tests import kit

RULES = """
from lantern.core.scenes import SceneRules

class Game(SceneRules):
    def __init__(self, rng, folder):
        super().__init__(rng, folder)
        self.log, self.ticks = [], 0
        self.go("hall")

    def step(self, pad):
        self.ticks += 1
        super().step(pad)

    def save(self):
        return b"1"
"""
BASE = """
from lantern.core.pad import *
from lantern.core.scenes import Scene

class Room(Scene):
    def __init__(self, game, note=""):
        super().__init__(game)
        self.note, self.steps = note, 0

    def step(self, pad):
        game = self.game
        self.steps += 1
        if pad.pressed & A:
            game.push("small_note", "hi")
        if pad.pressed & UP:
            game.push("attic")
        if pad.pressed & B:
            game.pop()
        if pad.pressed & RIGHT:
            game.go("yard")
        if pad.pressed & LEFT:
            game.wants_save = True

    def resume(self):
        self.game.log.append("resume " + self.name)

    def snapshot(self):
        return self.note
"""
SCENES = {
    "hall": """
    tune = "hall"
    def pause_entries(self):
        return ("Climb",)
    def pause_choice(self, entry):
        self.game.push("attic", entry)""",
    "small_note": "\n    pass",
    "attic": '\n    tune = ""',
    "yard": """
    def prepare(self):
        for percent in (0, 50, 100):
            self.game.log.append(percent)
            yield percent, "Digging"
""",
}
VIEW = """
from lantern.gfx.text import Text

class {title}View:
    WHOLE_SCREEN = {whole}

    def __init__(self, screen, scene):
        self.scene, self.text = scene, Text(screen, 0, {y}, 32)
        scene.game.log.append("build {name}")

    def draw(self):
        self.text.line("{name} " + self.scene.note + " covered" * self.scene.is_covered())
"""


@pytest.fixture
def house(drive):
    folder = kit.add_game(drive, "house")
    files = {"rules.py": RULES, "view.py": "", "room.py": BASE}
    files["sounds.toml"] = '[hall]\nlead = "flute 12 c4"\n'
    for row, (name, body) in enumerate(SCENES.items()):
        title = name.title().replace("_", "")
        files[f"scenes/{name}.py"] = f"from ..room import Room\nclass {title}(Room):{body}\n"
        files[f"views/{name}.py"] = VIEW.format(
            title=title, name=name, y=row * 8, whole=name == "attic"
        )
    for path, source in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(source)
    return folder


@pytest.fixture
def sim(house):
    return kit.start(house.parents[1], "house")


@pytest.fixture
def player(house, monkeypatch):
    monkeypatch.syspath_prepend(house.parent)
    return Player(importlib.import_module("house.rules").Game, folder=house)


def shown(sim):
    assert sim.errors == []
    lines = [" ".join(line.split()) for line in sim.text().splitlines()]
    return " ".join(sorted(line for line in lines if line and "START" not in line))


def in_memory(sim):
    return sorted(name[12:] for name in sim.modules if name.count(".") == 3 and "house" in name)


def test_a_pushed_scene_lies_over_the_others_and_alone_has_the_buttons(sim):
    hall = sim.game.scene
    assert shown(sim.run(1, A)) == "hall covered small_note hi"
    steps = hall.steps
    assert (sim.run(5).game.scene.steps, hall.steps) == (5, steps)
    assert shown(sim.run(1, B)) == "hall"
    assert sim.game.scene is hall
    assert sim.game.log == ["build hall", "build small_note", "resume hall"]


def test_a_whole_screen_hides_the_scenes_below_until_it_is_popped(sim):
    assert shown(sim.press(A, UP)) == "attic"
    assert shown(sim.press(A)) == "attic covered small_note hi"
    assert shown(sim.press(B, B)) == "hall covered small_note hi"
    assert sim.game.log.count("build hall") == 1


def test_what_a_scene_brought_in_leaves_with_it(sim):
    assert in_memory(sim.press(A)) == [
        "scenes.hall",
        "scenes.small_note",
        "views.hall",
        "views.small_note",
    ]
    assert in_memory(sim.press(B)) == ["scenes.hall", "views.hall"]
    assert in_memory(sim.press(A, RIGHT)) == ["scenes.yard", "views.yard"]
    assert shown(sim) == "yard" and len(sim.game.scenes) == 1


def test_a_scene_that_leaves_holds_nothing_unless_details_are_handed_on(sim, player):
    """A stale word on a board's stack may still point to it."""
    for runner in (sim, player):
        game, hall = runner.game, runner.game.scene
        game.go("yard", "a detail")
        yard = runner.run(1).game.scene
        game.push("attic")
        attic = runner.run(1).game.scene
        game.pop()
        game.push("small_note", "a detail of a later change")
        runner.run(1).game.go("hall")
        assert runner.run(1).game.scene.name == "hall"
        assert (hall.game, attic.game, yard.game, yard.steps) == (game, game, None, None)
    assert sim.errors == []


def test_slow_work_shows_a_bar_and_takes_no_tick(sim):
    ticks, captions = sim.game.ticks, []
    sim.set_buttons(RIGHT)
    for _ in kit.until(lambda: "build yard" in sim.game.log, 20, sim):
        sim.resume()
        captions += ["Digging" in sim.text()] if sim.preparing else []
    assert sim.game.log[1:] == [0, 50, 100, "build yard"] and sim.game.ticks == ticks + 1
    assert len(captions) >= 3 and all(captions)


def test_a_scenes_tune_plays_whenever_it_is_on_top(sim):
    tunes = [sim.press(button).console.speaker.tune for button in (A, B, UP, B)]
    assert tunes == ["hall", "hall", "", "hall"]


def test_the_pause_menu_has_the_top_scenes_entries_and_leaves_no_code(sim):
    before = set(sim.modules)
    assert "Climb" in sim.press(START).text()
    assert set(sim.press(B).modules) == before
    assert shown(sim.press(START, DOWN, A)) == "attic Climb"
    assert "Climb" not in sim.press(START).text().replace("attic Climb", "")


def test_the_code_that_saves_leaves_too(sim):
    before = set(sim.modules)
    assert set(sim.press(LEFT).modules) == before and sim.flash.steps > 0


def test_a_scene_without_its_class_is_named(house):
    (house / "views/attic.py").write_text("class Attic: pass")
    sim = kit.start(house.parents[1], "house").run(2, UP)
    assert "views/attic.py has no class AtticView" in sim.errors[0]


def test_popping_more_than_there_is_is_an_error(sim):
    sim.game.pop()
    sim.game.pop()
    assert "there is no scene to pop" in sim.run(2).errors[0]


def test_a_player_changes_scenes_as_the_console_does(sim, player):
    for button in (A, UP, A, B, B, UP, RIGHT):
        assert player.press(button).game.snapshot()[1] == sim.press(button).game.snapshot()[1]
        assert player.game.tune == sim.game.tune
    assert player.game.snapshot() == (player.game.rng.state, [("yard", "")])
    assert player.game.log == [line for line in sim.game.log if "build" not in str(line)]


@pytest.mark.parametrize(("heap_kb", "builds", "below"), [(143, 1, "hall covered "), (20, 5, "")])
def test_from_source_a_full_heap_lends_the_views_to_the_compiler(house, heap_kb, builds, below):
    layout = Layout(house.parents[1])
    layout.compiles = False
    sim = Simulator(layout)
    sim.heap_kb = heap_kb
    sim.start("house").step()
    assert shown(sim.press(A)) == below + "small_note hi"
    assert shown(sim.press(UP, B, B)) == "hall"
    assert shown(sim.press(LEFT)) == "hall"
    assert "Paused" in sim.press(START).text()
    assert shown(sim.press(B)) == "hall"
    assert sim.game.log.count("build hall") == builds


@pytest.mark.parametrize(("heap_kb", "builds"), [(143, 1), (12, 2)])
def test_a_pause_over_a_popup_may_borrow_the_views_below_it(house, heap_kb, builds):
    sim = Simulator(Layout(house.parents[1])).start("house").run(1).press(A)
    sim.heap_kb = heap_kb
    assert "Paused" in sim.press(START).text()
    assert shown(sim.press(B)).endswith("small_note hi")
    assert (shown(sim.press(B)), sim.errors) == ("hall", [])
    assert sim.game.log.count("build hall") == builds


@pytest.mark.parametrize(("failures", "notice"), [(1, False), (2, True)])
def test_a_save_that_finds_no_gap_is_tried_once_more_without_the_view(house, failures, notice):
    sim = Simulator(Layout(house.parents[1])).start("house").run(1)
    sim.game.save = mock.Mock(side_effect=[MemoryError] * failures + [b"kept"])
    sim.game.wants_save = True
    assert ("Not saved: out of memory" in sim.run(3).text()) == notice
    assert (sim.game.save.call_count, sim.game.log.count("build hall"), sim.errors) == (2, 2, [])


@pytest.mark.parametrize("compiles", [False, True])
def test_play_goes_on_with_every_view_after_a_quit_that_could_not_save(house, compiles):
    layout = Layout(house.parents[1])
    layout.compiles = compiles
    sim = Simulator(layout).start("house").run(1)
    sim.press(A).game.save = lambda: bytes(5000)
    assert "Not saved" in kit.words(kit.quit_game(sim))
    assert shown(sim.press(B)).endswith("small_note hi")
    assert shown(sim.press(B)).endswith("hall")
    assert in_memory(sim) == ["scenes.hall", "views.hall"]


def test_a_pop_up_that_takes_anothers_place_leaves_no_code_either(sim):
    before = set(sim.modules)
    sim.press(A).modules["lantern.core.used_by_the_note"] = sim.modules["lantern.core.pad"]
    sim.modules["lantern.core"].used_by_the_note = None
    sim.game.pop()
    sim.game.push("small_note", "again")
    assert shown(sim.run(1)) == "hall covered small_note again"
    assert "lantern.core.used_by_the_note" in sim.modules
    assert set(sim.press(B).modules) == before
