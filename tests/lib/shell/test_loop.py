"""The fixed tick, the pause menu and the idle console."""

import pytest

from lantern.core.pad import DOWN, LEFT, START, UP, A, B
from tests import kit


@pytest.mark.parametrize("rate", [30, 60])
def test_the_tick_holds_across_the_wrap_of_ticks_ms(drive, rate):
    kit.add_game(drive, rate=rate)
    sim = kit.start(drive, "counter")
    sim.pass_time(64 * 10**9)
    sim.run(5)
    start, ticks = sim.ms, sim.game.ticks
    sim.run(3 * rate)
    assert start < 65_536 < sim.ms
    assert (sim.ms - start, sim.game.ticks - ticks) == (pytest.approx(3000, abs=2), 3 * rate)


@pytest.mark.parametrize(("lost_ms", "ticks"), [(10, 1), (40, 2), (55, 3), (5000, 4)])
def test_missed_ticks_are_run_before_one_drawing(drive, lost_ms, ticks):
    kit.add_game(drive)
    sim = kit.start(drive, "counter").run(5)
    before = sim.game.ticks
    sim.pass_time(lost_ms * 10**6)
    assert sim.run(1).game.ticks - before == ticks
    assert sim.run(10).game.ticks - before <= ticks + 11


def test_a_game_too_slow_to_draw_every_tick_keeps_its_speed(drive):
    kit.add_game(drive, draw="for i in range(7200): pass")  # about 23 ms on the model
    sim = kit.start(drive, "counter", device_speed=True).run(5)
    sim.console.settings.shows_rate = True
    start, ticks = sim.ms, sim.game.ticks
    sim.run(120)
    assert (sim.game.ticks - ticks) / (sim.ms - start) * 1000 == pytest.approx(60, abs=1)
    assert 30 < int(sim.text().split("fps")[0][-2:]) < 45


def test_the_frame_rate_shows_only_if_settings_asks(drive):
    kit.add_game(drive)
    sim = kit.start(drive, "counter").run(130)
    assert "fps" not in sim.text()
    kit.select(kit.quit_game(sim), "Settings").press(A, *[DOWN] * 4, A, B)
    assert "60fps" in kit.start(drive, "counter", flash=sim.flash).run(130).text()


def test_nothing_jumps_after_a_change_of_screen(drive):
    kit.add_game(drive, draw="if self.game.held & 32: stage.show(self.screen)")
    sim = kit.start(drive, "counter", device_speed=True).run(5).run(1, B)
    ticks = sim.game.ticks
    assert sim.in_transition and sim.run(3).game.ticks == ticks + 3


def test_an_idle_screen_sends_no_pixels_and_dims_after_a_minute(drive):
    kit.add_game(drive, rate=30)
    sim = kit.start(drive, "counter").run(70)
    for _ in range(57 * 30):
        assert sim.run(1).panel.areas == []
    assert sim.brightness == 1 and sim.run(60).brightness < 0.1
    assert sim.run(1, LEFT).brightness == 1


def test_the_pause_menu_stops_the_game_and_lists_its_entries(drive):
    folder = kit.add_game(drive)
    with open(folder / "rules.py", "a") as file:
        file.write(
            "    def pause_entries(self): return ('Double', 'Leave')\n"
            "    def pause_choice(self, entry):\n"
            "        self.count *= 2\n"
            "        self.wants_quit = entry == 'Leave'\n"
        )
    sim = kit.start(drive, "counter").press(A)
    ticks = sim.game.ticks
    assert sim.press(START).run(30).game.ticks == ticks
    assert sim.press(DOWN, A).game.count == 2 and "Paused" not in sim.text()
    assert sim.press(START, START).game.ticks > ticks and "Paused" not in sim.text()
    assert not sim.press(START, DOWN, DOWN, A).run(2).in_game


def test_closing_the_pause_menu_leaves_no_trace(drive):
    kit.add_game(drive)
    sim = kit.start(drive, "counter").run(130)
    before = sim.panel.rgb565()
    assert sim.press(START).panel.rgb565() != before
    assert sim.press(UP, UP, UP, UP, A, B, B).panel.rgb565() == before


def test_no_tick_is_caught_up_on_between_a_slow_load_and_its_picture(drive):
    step = "if self.ticks == 5: __import__('lantern.core').core.load('games.counter.late')"
    (kit.add_game(drive, step=step) / "late.py").write_text("import time\ntime.sleep(0.09)")
    sim = kit.start(drive, "counter")
    assert [sim.run(1).game.ticks for _ in range(6)] == [2, 3, 4, 5, 6, 7]
