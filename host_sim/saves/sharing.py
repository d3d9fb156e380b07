"""Of several runs of one game on one folder, only the first saves. Both are told."""

import contextlib
import sys

from host_sim.probe.simulator import Simulator
from host_sim.saves.places import Laptop

_FRAMES_BETWEEN_LOOKS = 30


class Sharing:
    """It also reports any damage to the folder, as a run may never reach the launcher."""

    def __init__(self, sim: Simulator) -> None:
        self.warning = ""
        self._sim, self._folder = sim, sim.flash.folder
        self._claimed = ""
        self._claim = contextlib.ExitStack()
        if self._folder:
            sim.on_start = self._start
            home = Laptop(self._folder.path)
            home.layout = sim.layout
            for sentence in home.trouble(home.contents()):
                print(f"lantern: {home.path}: {sentence}", file=sys.stderr)

    def look(self) -> None:
        """Call it every frame."""
        if self._folder and self._claimed and self._sim.frames % _FRAMES_BETWEEN_LOOKS == 0:
            if self._folder.was_wanted(self._claimed):
                self._warn(f"{self._claimed} was opened a second time: only this window saves it")

    def close(self) -> None:
        self._claim.close()
        self._claimed = self.warning = ""

    def _start(self, game: str) -> None:
        assert self._folder
        flash = self._sim.flash
        self.close()
        flash.private = False
        if not game:
            return
        try:
            first = self._claim.enter_context(self._folder.claim(game))
        except OSError:  # then no save can be written either, which the console reports
            return
        if first:
            self._claimed = game
        else:
            flash.hold()  # to start from the newest save
            flash.let_go()
            flash.private = True
            self._warn(f"{game} is open in another window: nothing that you play here is saved")

    def _warn(self, words: str) -> None:
        self.warning = words
        print(f"lantern: {words}", file=sys.stderr)
