"""The canvas: which screen is on show, and which pop-ups lie over it.

Each change made here is a transition. The console silences the speaker for its long redraw
and then restarts the clock, and the frame may allocate.
"""

from __future__ import annotations

import gc

import board
from displayio import Group

from lantern.core import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from busdisplay import BusDisplay
    from displayio import Bitmap

    class Scroller(Protocol):
        @property
        def world(self) -> object: ...
        def follow(self, x: int, y: int) -> bool: ...
        def send(self) -> None: ...
        def stop(self) -> None: ...


display: BusDisplay = getattr(board, "DISPLAY", None)  # type: ignore[assignment]
has_strip = True  # whether there are 8 spare rows under the canvas, for the console's strip
root = Group()  # bottom to top: the screen, the pop-ups, then the console's own layers
root.append(Group())
popups: list[Group] = []

folder = "/"  # the running game's, with a final slash
in_transition = False
shade = 0  # how many steps the backlight is lowered, for this frame only
on_transition: Callable[[], None] | None = None
scroll_offsets: list[int] | None = None  # the panel's, if a World may send pixels to it itself
# Memory that the console needs only in a transition, and so can lend to the scroller.
spare = bytearray()
scroller: Scroller | None = None  # which does that for the screen on show
column: Bitmap | None = None  # set aside for a large game's World, which may find no gap later
has_scrolled = False  # whether that screen has had one


def fit(target: BusDisplay, scale: int) -> None:
    """For the console: put the canvas in the middle of the display `target`, at that `scale`."""
    global display, has_strip
    display = target
    display.auto_refresh = False
    below = display.height - (HEIGHT + 8) * scale
    has_strip = below >= 0
    root.scale = scale
    root.x = (display.width - WIDTH * scale) // 2
    root.y = max(0, min((display.height - HEIGHT * scale) // 2, below))


if display:
    fit(display, max(1, min(display.width // WIDTH, display.height // HEIGHT)))


def transition() -> None:
    """Declare that this frame turns a page of a list, a dialogue or the map."""
    global in_transition
    if on_transition and not in_transition:
        on_transition()
    if scroller:
        scroller.stop()
    in_transition = True


def show(screen: Group | None = None) -> Group:
    """Replace the screen and all pop-ups with `screen`, or with a new Group. Return it."""
    screen = put_up(screen)
    gc.collect()  # now, so that the new screen's art can take the old one's place
    return screen


def put_up(screen: Group | None) -> Group:
    """For the console: `show` a `screen`, where garbage has just been collected."""
    global scroller, has_scrolled
    transition()
    scroller, has_scrolled = None, False
    while popups:
        root.remove(popups.pop())
    if screen is None:
        screen = Group()
    if root[0] is not screen:
        root[0] = screen
    redraw()
    return screen


def redraw() -> None:
    """A transition that draws the screen once, whole, and not each changed layer by itself."""
    transition()
    display.root_group = None  # type: ignore[assignment]
    display.root_group = root


def open_popup(popup: Group | None = None) -> Group:
    """Lay `popup`, or a new Group, over the screen, for a menu or a dialogue. Return it."""
    transition()
    if popup is None:
        popup = Group()
    popups.append(popup)
    root.insert(len(popups), popup)
    return popup


def close_popup(popup: Group) -> None:
    """Take `popup` away, if `show` has not done so."""
    transition()
    if popup in popups:
        popups.remove(popup)
        root.remove(popup)
