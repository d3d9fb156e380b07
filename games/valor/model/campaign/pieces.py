"""What a battle of the campaign is made of. It is all copied from the tables, which can then go."""

from __future__ import annotations

from .terms import DOWNWARDS, GONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Skill:
    """A row of the table of skills, as it is in one hero's hands."""

    name: bytes
    about: bytes
    effect: str
    looks: str  # its sound and picture
    aim: str
    reach: int
    mana: int
    power: int
    potion = -1  # its place in the board's `drunk`, if it is one


class Kind:
    """One hero, or a row of the table of foes. A hero has no `family`."""

    name: bytes
    picture: int
    hp: int
    pace: int
    family = shape = ""
    mana = damage = reach = large = 0
    is_monster = False
    skills: Sequence[Skill] = ()
    rises: Kind | None = None  # what a boss turns into when it is down


class Setting:
    """What does not change during a battle."""

    stage: int
    goal: str
    rounds: int
    par: int
    loot: int
    lessons: Sequence[bytes]
    kinds: list[Kind]  # of all who may appear, the heroes first
    waves: list[list[Kind]]
    boons: dict[str, int]  # by effect, what the relics add


class Unit:
    def __init__(self, slot: int, kind: Kind) -> None:
        self.slot, self.state, self.cell = slot, GONE, 0
        self.become(kind)

    def become(self, kind: Kind) -> None:
        self.kind = kind
        self.hp, self.mana = kind.hp, kind.mana
        self.facing, self.shield = DOWNWARDS, 0

    def is_heavy(self) -> bool:
        return self.kind.large > 0 or not self.kind.pace

    def copy(self, other: Unit) -> None:
        self.kind = other.kind
        self.state, self.cell = other.state, other.cell
        self.hp, self.mana = other.hp, other.mana
        self.facing, self.shield = other.facing, other.shield
