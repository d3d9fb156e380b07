"""Valor: what outlasts a scene.

There are two ways to play, the campaign and Classic. Each has a scene of its name, which lies under
its others, reads its tables and opens its part of the save. The title needs neither. Nor does a
battle of the campaign: it has its board, while the party waits in the save.
"""

from __future__ import annotations

from lantern.core.scenes import SceneRules

from .model.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad
    from lantern.core.rng import Random

    from .model.campaign.board import Board
    from .model.campaign.party import Campaign
    from .model.campaign.tables import Foes, Relics
    from .model.classic.battle import Battle
    from .model.tables import Breeds, Goods, Roster

TUNES = ("banners", "vigil", "reel")
MODES = ("campaign", "classic")
PARTY, SKIRMISH, BOARD = range(3)  # the parts of the save. The first two are those of the modes
SAVED = -1  # a mode is opened with this, or with the difficulty of a new game
BATTLES = 9


class Game(SceneRules):
    SAVE_VERSION = 3
    roster: Roster
    goods: Goods
    breeds: Breeds
    foes: Foes
    relics: Relics

    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.log = Log()
        self.music = 0
        self.stored = [b"", b"", b""]
        self.latest = 0  # the mode that was played last
        self.stage = 0  # the battles that the stored campaign has won
        self.save_in = 0  # ticks
        self.is_stored = True  # whether `stored` has all that `save_soon` was called for
        self.to_title()

    def to_title(self) -> None:
        """Close the mode that is open. What has not been `put_away` is lost."""
        self.campaign: Campaign | None = None
        self.board: Board | None = None  # the campaign's battle
        self.battle: Battle | None = None  # Classic's
        self.drop_tables("roster", "goods", "breeds", "foes", "relics")
        self.go("title")

    def drop_tables(self, *tables: str) -> None:
        for table in tables:
            setattr(self, table, None)

    def turn_to(self, name: str, *details: object) -> None:
        """Replace all scenes but the mode's own."""
        for _ in self.scenes[1:]:
            self.pop()
        self.push(name, *details)

    def save_soon(self) -> None:
        """Save once the screen that is coming has been shown."""
        self.save_in, self.is_stored = 2, False

    def step(self, pad: Pad) -> None:
        if self.save_in:
            self.save_in -= 1
            self.wants_save = not self.save_in
        self.scene.step(pad)

    def allows(self, objection: bytes) -> bool:
        """Return whether there is no objection, and tell the player if there is."""
        if objection:
            self.emit("deny")
            self.log.say(objection)
        return not objection

    def play_music(self, music: int) -> None:
        self.music = music % len(TUNES)
        self.tune = TUNES[self.music]

    def next_tune(self) -> None:
        self.play_music(self.music + 1)
        self.log.say(b"Tune # of #", self.music + 1, len(TUNES))

    def pause_entries(self) -> tuple[str, ...]:
        if self.battle and not self.battle.result and self.scenes[1].name == "battle":
            return ("Next tune", "Rules", "Concede", "Title screen")
        if self.board and not self.board.result and self.scene.name == "fight":
            return ("Next tune", "Rules", "Concede", "Title screen")
        return ("Next tune", "Title screen") if self.scene.name == "camp" else ("Next tune",)

    def pause_choice(self, entry: str) -> None:
        if entry == "Next tune":
            self.next_tune()
        elif entry == "Title screen":
            self.go("leave")
        elif self.board and entry == "Rules":
            self.go("help")
        else:
            if self.battle:
                self.battle.target = -1
            for _ in self.scenes[2:]:
                self.pop()
            self.push("help" if entry == "Rules" else "concede")

    def progress(self) -> str:
        if self.stage == BATTLES:
            return "Campaign won"
        if self.stored[PARTY]:
            return "Battle %d of %d" % (self.stage + 1, BATTLES)
        return "Classic skirmish" if self.stored[SKIRMISH] else ""

    def put_away(self) -> None:
        """Bring the part of `stored` that is in play up to date."""
        from lantern.core.pack import pack

        self.is_stored = True
        if self.board:
            from .saves.board import write

            self.stored[BOARD], self.latest = pack(write(self, self.board)), PARTY
        elif self.campaign and self.campaign.heroes:
            from .saves import party

            self.stored[PARTY] = pack(party.RECORD.write(self.campaign, self))
            self.latest, self.stage = PARTY, self.campaign.stage
        elif self.battle:
            from .saves.classic import BATTLE

            values = BATTLE.write(self.battle, self)
            self.stored[SKIRMISH] = b"" if self.battle.result else pack(values)
            self.latest = SKIRMISH

    def save(self) -> bytes:
        from lantern.core.pack import pack

        self.put_away()
        return pack([self.music, self.latest, self.stage, self.stored])

    def load(self, data: bytes, version: int) -> None:
        from .saves.parts import open_parts

        self.music, self.latest, self.stage, self.stored = open_parts(self, data, version)

    def snapshot(self) -> object:
        fought = self.battle or self.board
        return (
            super().snapshot(),
            self.music,
            self.campaign and self.campaign.snapshot(),
            fought and fought.snapshot(),
        )
