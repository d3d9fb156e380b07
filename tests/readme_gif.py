"""Record docs/games.gif again: the launcher, then a few seconds of each game's bot.

python -m tests.readme_gif
"""

from host_sim.bench.runs import runs_of
from host_sim.paths import FIRMWARE
from host_sim.probe.bots import Pilot
from host_sim.probe.recording import Recording
from host_sim.probe.simulator import Simulator
from host_sim.screen.gif import Gif
from host_sim.testing import headless
from lantern.core.pad import RIGHT

# A game, which of its bot's runs, and the first and the last tick that are shown.
CLIPS = (
    ("stars", 0, 900, 1140),
    ("asteroids", 1, 500, 740),
    ("valor", 1, 130, 280),
    ("farm", 2, 140, 205),
    ("survival", 0, 300, 355),
)


def record(path):
    gif = Gif(scale=3)
    with headless() as launcher:
        for frame in range(70):
            gif.add(launcher.run(1, RIGHT if frame in (20, 45) else 0))
    for game, number, first, last in CLIPS:
        run = runs_of(launcher.layout, game)[number]
        with Simulator(flash=Recording(game, 0, *run.save).flash()) as sim:
            sim.watchers.append(Pilot(run.play))
            sim.start(game)
            gif.cut()
            while sim.ticks < last:
                assert sim.step() and not sim.errors
                if sim.ticks >= first:
                    gif.add(sim)
    gif.write(path)


if __name__ == "__main__":
    record(FIRMWARE / "docs/games.gif")
