"""The pause menu, and the pieces of it that Settings shares."""

from __future__ import annotations

from lantern.core.menu import BACK, WAITING, Menu
from lantern.core.pad import LEFT, RIGHT, START, A, B
from lantern.core.words import wrap
from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox, caption
from lantern.gfx.text import PLAIN, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules
    from lantern.shell.console import Console

_BARS = [b"\x1f" * level + b"\x0c" * (5 - level) for level in range(6)]


def run(console: Console, game: Rules) -> bool:
    """Show the menu until it is closed. Return whether the player chose to quit."""
    entries = game.pause_entries()
    menu = Menu(("Resume",) + entries + ("Controls", "Volume", "Brightness", "Quit to launcher"))
    last = len(menu.items) - 1
    levels = console.levels()
    show_levels(console, menu, last - 2)
    rows = min(last + 1, 11)
    box = None
    console.strip.set(b"START resume", True)
    console.emit("select")
    choice = WAITING
    while choice == WAITING:
        if not box:
            popup = stage.open_popup()
            hint = b"\a Choose  \b Back"
            box = MenuBox(popup, menu, 25, 52 - rows * 4, 20, rows, PLAIN, b"Paused", hint)
        box.draw()
        pad = console.frame()
        choice = menu.step(pad, console)
        if pad.pressed & START:
            console.emit("back")
            choice = BACK
        elif adjust_levels(console, menu, last - 2):
            choice = WAITING
        elif choice == last - 3:
            console.emit("select")
            stage.close_popup(popup)
            popup = box = None  # type: ignore[assignment]
            message(console, b"Controls", console.controls + b"\nSTART  pause menu", b"\b Back")
            choice = WAITING
    stage.close_popup(popup)
    console.strip.set(b"START menu", False)
    if choice != BACK:
        console.emit("select")
    if 0 < choice <= len(entries):
        game.pause_choice(entries[choice - 1])
    if choice != last and levels != console.levels() and not game.LEAN:
        console.save()
    return choice == last or game.wants_quit


def show_levels(console: Console, menu: Menu, first: int) -> None:
    """Draw the volume and the brightness beside item `first` and the next."""
    menu.note(first, _BARS[console.volume])
    menu.note(first + 1, _BARS[console.brightness] if console.has_backlight else b"fixed")


def adjust_levels(console: Console, menu: Menu, first: int) -> bool:
    """Let left, right and A change the level under the cursor. Return whether they did."""
    pad = console.pad
    if not (
        first <= menu.index <= first + 1 and (pad.repeated & (LEFT | RIGHT) or pad.pressed & A)
    ):
        return False
    loud = menu.index == first
    lowest = 0 if loud else 1
    level = (console.volume if loud else console.brightness) + (-1 if pad.repeated & LEFT else 1)
    if level > 5 and pad.pressed & A:
        level = lowest
    if lowest <= level <= 5 and (loud or console.has_backlight):
        if loud:
            console.volume = level
        else:
            console.brightness = level
        console.apply_settings()
        show_levels(console, menu, first)
        console.emit("move")
    else:
        console.emit("deny")
    return True


def message(console: Console, title: bytes, words: str | bytes, hint: bytes = b"\a OK") -> bool:
    """Show a box until a button closes it. Return whether that was A."""
    lines = wrap(words.strip(), 28)[:12]
    popup = stage.open_popup()
    text = Text(popup, 5, 54 - len(lines) * 4, 28, len(lines), PLAIN, True)
    caption(text, title, hint)
    for row in range(len(lines)):
        text.write(lines[row], 0, row)
    while not console.frame().pressed & (A | B | START):
        pass
    stage.close_popup(popup)
    agreed = console.pad.pressed & A != 0
    console.emit("select" if agreed else "back")
    return agreed
