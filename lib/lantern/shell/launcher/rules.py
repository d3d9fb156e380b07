"""The launcher: which games there are, and which is under the cursor."""

from __future__ import annotations

from lantern.core.rng import Random
from lantern.core.scenes import SceneRules
from lantern.gfx import stage
from lantern.hw import diagnose
from lantern.hw.profile import Profile
from lantern.hw.storage.archive import FILE_SIZE, Archive, Copies
from lantern.shell import setup
from lantern.shell.director import Director

from .card import Card
from .manifest import game_names, title_of
from .views import page  # noqa: F401 - every list needs it, and opens sooner if it stays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.shell.console import Console


class Launcher(SceneRules):
    def __init__(self, console: Console, profile: Profile, saves: Copies, first_game: str) -> None:
        super().__init__(Random(0), __file__.rsplit("/", 1)[0] + "/")
        self.console, self.profile = console, profile
        self.names = game_names(first_game) + [""]  # the last stands for Settings
        self.faults: dict[str, str] = {}  # by game: how it crashed
        self.titles: dict[str, str] = {}  # of those whose game.toml has been read, which is slow
        settings = console.settings
        for name in self.names:
            if saves.is_last_game(name.encode()):
                settings.last_game = name
        known = settings.last_game and settings.last_game in self.names
        self.index = self.names.index(settings.last_game) if known else 0
        console.strip.set(b"", True)
        if not stage.has_strip:  # it lies over the headings, and has only the battery to show
            console.strip.colors.make_transparent(0)
        self.cards: list[Card] = []  # only the three on show, so any number of games will do
        self.go("games")
        if saves.news or saves.file_size != FILE_SIZE:
            self.push("news", saves.news, saves.file_size)

    def deal(self) -> None:
        """Read the card under the cursor, and its neighbours."""
        stage.transition()
        known = {card.name: card for card in self.cards}
        self.cards = []
        for step in (-1, 0, 1):
            name = self.names[(self.index + step) % len(self.names)]
            if name not in known:
                known[name] = Card(name, self.faults.get(name, ""), self.folder + "art/")
            self.cards.append(known[name])
            if name and not known[name].fault:
                self.titles[name] = known[name].title
        self.cards[1].read_medals()

    def archive(self) -> Archive:
        """Return the saves as they were last read or stored."""
        archive = Archive(memoryview(self.console.save_memory))
        archive.open()
        return archive

    def report(self, failure: str) -> None:
        """Show the traceback of the game that just ended, and mark that game as broken."""
        from lantern.shell import crash

        title = "A game"  # with no memory left, a traceback can lack the lines that name it
        for index, name in enumerate(self.names):
            if "/games/%s/main.py" % name in failure:
                self.index, title = index, title_of(name)
                error, place = crash.summary(failure)
                self.faults[name] = "%s (%s)" % (error, place) if place else error
        crash.show(self.console, title, failure)


def start_launcher(failure: str, first_game: str) -> tuple[Console, Launcher, Director]:
    """`failure` is the traceback of the game that just ended, if it ended that way."""
    diagnose.check()
    profile = Profile()
    console, saves = setup.make_console("", 30, profile, {})
    launcher = Launcher(console, profile, saves, first_game)
    if failure:
        launcher.report(failure)
    launcher.deal()
    director = Director(console, launcher)
    director.draw()
    console.present()  # the cards do not wait for the tune
    setup.start_sound(console, profile, launcher.folder)
    return console, launcher, director
