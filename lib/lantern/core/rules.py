"""What the console expects of a game's rules."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad
    from lantern.core.rng import Random

PLAYING = "playing"
WON = "won"
LOST = "lost"


class Rules:
    """The base of each game's `Game`: buttons and random numbers in, state and events out.

    `rng` is the seeded generator, and `folder` is where the game's files are, with a final slash.

        class Game(Rules):
            def step(self, pad):
                if pad.pressed & A:
                    self.emit("jump")
    """

    SAVE_VERSION = 1  # raise it when `save` changes, and let `load` read the older ones
    lacking: tuple[str, ...] = ()  # the rows that its save holds and its tables lack
    in_round = False  # set it while quitting would lose a round, and the console asks first
    LEAN = False  # superseded: it has no effect

    def __init__(self, rng: Random, folder: str) -> None:
        self.rng = rng
        self.folder = folder
        self.outcome = PLAYING
        self.tune = ""  # the table of sounds.toml that should be playing
        self.wants_save = False  # set it, and the console calls `save` after this tick
        self.wants_quit = False  # set it, and the console saves and returns to the launcher
        # What happened since the last drawing, padded with "". A list that grew would allocate.
        self.events = [""] * 8
        self.medal_slots = [""] * 32  # for the console: all that `award` has named, padded too

    def emit(self, event: str) -> None:
        """Tell the view that `event` happened, and play the effect of that name, if any."""
        events = self.events
        for slot in range(8):
            if events[slot] == event or not events[slot]:
                events[slot] = event
                return

    def award(self, name: str) -> None:
        """Give the player the medal of that `name` in medals.toml. Again, it does nothing."""
        slots = self.medal_slots
        if name not in slots and not slots[30]:
            slots[slots.index("")] = name

    def progress(self) -> str:
        """Return up to 24 letters for the game's card, such as "Day 12". It follows each `save`."""
        return ""

    def step(self, pad: Pad) -> None:
        """Advance the game by one tick, in which the buttons are as in `pad`."""
        raise NotImplementedError

    def save(self) -> bytes:
        """Return what should outlast the power switch. Empty means nothing."""
        return b""

    def load(self, data: bytes, version: int) -> None:
        """Take back the `data` that `save` returned when SAVE_VERSION was `version`.

        It is called before the first tick. Raise ValueError for data that cannot be read.
        """

    def pause_entries(self) -> tuple[str, ...]:
        """Return the game's own entries for the pause menu, as of now."""
        return ()

    def pause_choice(self, entry: str) -> None:
        """Carry out `entry`, which is one of `pause_entries`."""

    def snapshot(self) -> object:
        """Return the state that a recording's checksums cover: by default, every attribute.

        List the values yourself, and old recordings survive a change of attribute names.
        """
        return self
