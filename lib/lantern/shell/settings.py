"""The launcher's Settings: volume, brightness, saves, scrolling and the hardware check."""

from __future__ import annotations

from lantern import hw
from lantern.core.archive import CAPACITY
from lantern.core.menu import BACK, Menu
from lantern.core.pad import LEFT, RIGHT, A
from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import CENTER, PLAIN
from lantern.shell import SETTINGS, check, pause
from lantern.shell.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.shell.console import Console

_HELP = (
    b"Music and effects",
    b"Dimmer lasts longer",
    b"List them, or erase one",
    b"Maps glide, but may stutter",
    b"Try buttons, sound and screen",
)


def run(console: Console) -> None:
    """Show Settings until B closes it."""
    levels = console.levels()
    menu = Menu(("Volume", "Brightness", "Saves", "Smooth scrolling", "Hardware check"))
    pause.show_levels(console, menu, 0)
    _show_scrolling(console, menu, 3)
    choice = 0
    while choice != BACK:
        console.emit("select")
        hint = b"\1\2 Change  \a Open  \b Back"
        box = MenuBox(stage.show(), menu, 0, 8, 30, 12, PLAIN, b"Settings", hint)
        choice = 0
        while choice not in (BACK, 2, 4):
            choice = menu.step(console.frame(), console)
            pause.adjust_levels(console, menu, 0)
            _scrolling(console, menu, 3)
            box.draw()
            box.text.line(_HELP[menu.index], 10, CENTER, True)
        if choice == 2:
            _saves(console, _titles(console))
        elif choice == 4:
            check.run(console)
    if levels != console.levels():
        console.save()
    if hw.holds_drive:
        console.leave()  # no game can be started from a VM that has the save file open


def _show_scrolling(console: Console, menu: Menu, index: int) -> None:
    state = b"on" if console.scrolls else b"off"
    menu.note(index, state if console.can_scroll else b"not here")


def _scrolling(console: Console, menu: Menu, index: int) -> None:
    if menu.index == index and console.pad.pressed & (LEFT | RIGHT | A):
        console.scrolls ^= console.can_scroll
        console.emit("move" if console.can_scroll else "deny")
        _show_scrolling(console, menu, index)


def _saves(console: Console, titles: dict[bytes, str]) -> None:
    archive = console.saves.archive
    console.emit("select")
    while True:
        records = [
            record
            for record in archive.records()
            if record[0] != SETTINGS or not console.keeps_settings
        ]
        records.sort()
        menu = Menu([titles[name] for name, _, _ in records])
        for index, (name, start, end) in enumerate(records):
            menu.note(index, b"damaged" if archive.get(name)[0] < 0 else b"%d B" % (end - start))
        title = "Saves: %d of %d bytes" % (archive.length, CAPACITY)
        hint = b"\a Erase  \b Back" if records else b"\b Back"
        box = MenuBox(stage.show(), menu, 0, 8, 30, 12, PLAIN, title, hint)
        if hw.saves_too_new:
            box.text.write(b"A newer Lantern's saves are", 1, 10, True)
            box.text.write(b"here. Nothing is changed.", 1, 11, True)
        elif not records:
            box.text.write(b"No game has saved yet.", 1)
        choice = -1
        while choice < 0:
            choice = menu.step(console.frame(), console)
            if choice == BACK:
                return
            box.draw()
        if _confirm(console, menu.items[choice]):
            name = records[choice][0]
            console.keeps_settings = console.keeps_settings or name == SETTINGS
            console.save(name)


def _confirm(console: Console, title: bytes) -> bool:
    """Ask with the cursor on Keep, so that pressing A twice erases nothing."""
    console.emit("select")
    menu = Menu(("Keep it", "Erase it for good"))
    box = MenuBox(stage.open_popup(), menu, 10, 44, 26, 2, PLAIN, title, b"\a Choose  \b Back")
    while True:
        choice = menu.step(console.frame(), console)
        box.draw()
        if choice >= 0:
            console.emit("select")
        if choice >= 0 or choice == BACK:
            return choice == 1


def _titles(console: Console) -> dict[bytes, str]:
    """Return each record's game's title, or its folder's name if the game is gone or broken."""
    stage.transition()
    titles = {}
    for name, _, _ in console.saves.archive.records():
        title = "?"
        try:
            title = name.decode()
            title = Manifest(title).title
        except ValueError:
            pass
        titles[name] = title[:21]
    titles[SETTINGS] = "Console settings"
    return titles
