"""The launcher: a row of icons, with the title and a line about the one in the middle."""

from __future__ import annotations

import os

from displayio import Group

from lantern.core.pad import LEFT, RIGHT, START, A
from lantern.core.words import wrap
from lantern.gfx import stage
from lantern.gfx.sprites import Sheet, picture
from lantern.gfx.text import CENTER, Text, style
from lantern.shell import crash, pause
from lantern.shell.manifest import Manifest, game_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lantern.shell.console import Console

_HERE = __file__.rsplit("/", 1)[0] + "/"
_PAPER = 0x181430
_GOLD = 0xF8B840
_SETTINGS = ""  # the last card's name


class Card:
    """What the launcher shows of one folder. `fault` says why it is broken, if it is."""

    def __init__(self, name: str, fault: str = "") -> None:
        self.name = name
        self.title = name[:24] or "Settings"
        self.about = "Volume, brightness, saves and a hardware check."
        self.fault = fault
        try:
            if name:
                manifest = Manifest(name)
                self.title, self.about = manifest.title, manifest.about
                self.icon = _check_files(manifest)
        except (ValueError, MemoryError) as error:
            self.fault = str(error).replace("/games/%s/" % name, "") or "out of memory"
        if self.fault or not name:
            self.icon = Sheet(_HERE + ("broken.bmp" if name else "settings.bmp"))


def _check_files(manifest: Manifest) -> Sheet:
    """Return a game's icon, if the files that every game needs are there."""
    present = os.listdir(manifest.path)
    for module in ("main", "rules", "view"):
        if module + ".py" not in present and (module == "main" or module + ".mpy" not in present):
            raise ValueError(module + ".py is missing")
    icon = Sheet(manifest.folder + "icon.bmp")
    if icon.width != 32 or icon.height != 32:
        raise ValueError("icon.bmp is not 32x32")
    return icon


class Launcher:
    """`failure` is the traceback of the game that just ended, if it ended that way."""

    def __init__(self, console: Console, failure: str) -> None:
        self._console = console
        self._names = game_names() + [_SETTINGS]
        self._faults: dict[str, str] = {}
        self._cards: list[Card] = []
        console.strip.set(b"", True)
        for name in self._names:
            if console.saves.is_last_game(name.encode()):
                console.last_game = name
        start = console.last_game
        self._failure = failure
        for name in self._names:
            if "/games/%s/main.py" % name in failure:
                start = name
                self._faults[name] = "%s (%s)" % crash.summary(failure)
        self._index = self._names.index(start) if start and start in self._names else 0

        self._screen = screen = Group()
        picture(screen, _HERE + "launcher.bmp")
        self._icons = Group()
        screen.append(self._icons)
        self._text = Text(screen, 0, 86, 32, 3, style(_PAPER, 0xD8D0E8, _GOLD))
        self._hints = Text(screen, 0, 112, 32, 1, style(_PAPER, 0x9890B8, _GOLD))
        self._heading = _heading(screen)

    def run(self) -> None:
        console = self._console
        if self._failure:
            # With no memory left, a traceback can lack the lines that say which game it was.
            title = Card(self._names[self._index]).title if self._faults else "A game"
            crash.show(console, title, self._failure)
        console.speaker.play_tune("launcher")
        self._draw()
        while True:
            pad = console.frame()
            if pad.repeated & (LEFT | RIGHT):
                self._index = (self._index + (-1 if pad.repeated & LEFT else 1)) % len(self._names)
                console.emit("move")
                self._draw()
            elif pad.pressed & (A | START):
                if self._cards[1].name == _SETTINGS:
                    stage.transition()
                    from lantern.shell import settings

                    settings.run(console)
                else:
                    self._play(self._cards[1])
                self._draw()

    def _play(self, card: Card) -> None:
        console = self._console
        if card.fault:
            console.emit("deny")
            if not pause.message(console, b"Broken", card.fault, b"\a Try it  \b Back"):
                return
        console.leave("/games/%s/main.py" % card.name)

    def _draw(self) -> None:
        stage.show(self._screen)
        # Only the three cards on show are kept, so the number of games does not matter.
        known = {card.name: card for card in self._cards}
        self._cards = []
        for step in (-1, 0, 1):
            name = self._names[(self._index + step) % len(self._names)]
            known[name] = known.get(name) or Card(name, self._faults.get(name, ""))
            self._cards.append(known[name])
        while len(self._icons):
            self._icons.pop()
        for place in range(3) if len(self._names) > 1 else (1,):
            self._cards[place].icon.sprite(
                self._icons, 0, 12 + 52 * place, 30 if place == 1 else 34
            )
        card = self._cards[1]
        self._heading(card.title)
        about = "`Broken:` " + card.fault if card.fault else card.about
        if len(self._names) == 1:
            about = "No games yet. Copy a game's folder into /games."
        lines = wrap(about, 30)
        if len(lines) > 3:
            lines[2] = lines[2][:27] + b"..."
        for row in range(3):
            self._text.line(lines[row] if row < len(lines) else b"", row, CENTER)
        action = "Details" if card.fault else "Play" if card.name else "Open"
        count = "%d/%d" % (self._index + 1, len(self._names))
        self._hints.line("`←` %s `→`     `Ⓐ` %s" % (count, action), 0, CENTER)


def _heading(screen: Group) -> Callable[[str], None]:
    """Return a function that sets the heading."""
    try:
        import terminalio
        from adafruit_display_text.label import Label
    except ImportError:  # the library was not copied, or this build has no terminal font
        text = Text(screen, 0, 74, 32, 1, style(_PAPER, _GOLD, _GOLD))
        return lambda title: text.line(title, 0, CENTER)
    label = Label(terminalio.FONT, color=_GOLD, anchor_point=(0.5, 0), anchored_position=(80, 72))
    screen.append(label)

    def set_title(title: str) -> None:
        label.text = "".join([letter if " " <= letter <= "~" else "?" for letter in title])

    return set_title
