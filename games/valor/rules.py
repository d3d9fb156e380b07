"""Valor: what outlasts a scene. That is the tables, the battle, the log and the music."""

from lantern.core.rng import Random
from lantern.core.scenes import SceneRules

from .model.battle import Battle
from .model.log import Log
from .model.units import OFF_BOARD, Hero

TUNES = ("banners", "vigil", "reel")
_ON_THE_BOARD = ("battle", "actions", "bag", "aim", "concede")


class Game(SceneRules):
    SAVE_VERSION = 2

    def __init__(self, rng: Random, folder: str) -> None:
        from .model.tables import read_tables

        super().__init__(rng, folder)
        self.roster, self.breeds, self.goods = read_tables(self)
        self.log = Log()
        self.battle: Battle | None = None
        self.music = 0
        self.go("title")

    def new_hero(self, row: int) -> Hero:
        return Hero(self.roster, self.goods, row)

    def new_battle(self) -> Battle:
        return Battle(self, self.log, self.breeds)

    def begin(self, heroes: list[Hero], stage: int, difficulty: int) -> None:
        self.battle = self.new_battle()
        self.battle.begin(heroes, stage, difficulty)
        self.go("briefing", self.battle)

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
        if self.scene.name in _ON_THE_BOARD and self.battle and not self.battle.result:
            return ("Next tune", "Rules", "Concede", "Title screen")
        return ("Next tune",)

    def pause_choice(self, entry: str) -> None:
        if entry == "Next tune" or not self.battle:
            self.next_tune()
            return
        self.battle.target = OFF_BOARD
        for _ in self.scenes[1:]:
            self.pop()
        if entry == "Rules":
            self.push("help")
        elif entry == "Concede":
            self.push("concede", self.battle)
        else:
            self.wants_save = True
            self.go("title")

    def save(self) -> bytes:
        from .saves import SAVE

        return SAVE.save(self)

    def load(self, data: bytes, version: int) -> None:
        from .saves import SAVE, settle

        if version == 1:
            from .saves_v1 import upgrade

            data = upgrade(data, self.roster, self.breeds, self.goods)
        SAVE.load(self, data)
        if self.battle:
            settle(self.battle)

    def snapshot(self) -> object:
        return super().snapshot(), self.music, self.battle and self.battle.snapshot()
