"""The two lines under the campaign's board, on what the cursor is on or what is happening."""

from __future__ import annotations

from lantern.gfx.text import Text

from ..model.campaign.foes import CRACK
from ..model.campaign.terms import FROZEN, HEROES, ORDERS, READY, VICTORY
from ..scenes.fight import CHOOSE, WATCH, Fight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.campaign.pieces import Skill, Unit

_HABITS = {
    "dragon": b"Its breath goes through anyone",
    "exoskeleton": b"Its shell blocks from the front",
    "spirit": b"It changes lane when it can",
    "stone": b"It keeps the gate shut",
    "cart": b"It rolls on if the way is clear",
}
_GROUNDS = (
    b"",
    b"",
    b"Cover: 1 less from each blow",
    b"It burns once more",
    b"It burns for 2 rounds",
    b"",
    b"",
    b"The gate",
    b"Too deep: push a monster in",
    b"A shelter",
    b"A shelter",
    b"A lamp: each blow costs a \6",
    b"Shielded",
)


def write_hint(text: Text, scene: Fight, row: int) -> int:
    """Write `row` 1 or 2 under the goal, and return the column at which it ends."""
    board, cell = scene.board, scene.cursor
    other, lessons = board.at[cell], board.place.lessons
    if scene.mode == WATCH:
        return _write_beat(text, scene) if row == 1 else 0
    if scene.mode == CHOOSE:
        skill = scene.options[scene.index]
        if row == 2:
            return text.write(skill.about, 0, 2)
        return _write_order(text, scene, skill)
    if scene.refusal:
        return text.write(scene.refusal, 0, 1, True) if row == 1 else 0
    if other and other.slot >= HEROES and row == 2:
        return text.write(_HABITS[other.kind.family], 0, 2)
    if other and other.slot >= HEROES:
        return _write_foe(text, other)
    about = _GROUNDS[board.terrain[cell]]
    if scene.marks[cell] == CRACK:
        about = b"A crack: shut it, and take a hit"
    lesson = 4 * board.round - (4 if scene.is_first() else 2)
    if not about and lesson + 1 < len(lessons):
        return text.write(lessons[lesson + row - 1], 0, row)
    if row == 1:
        return text.write(about or b"Point at a monster to study it", 0, 1)
    return text.number(board.returns, text.write(b"Returns for the fallen: ", 0, 2), 2, 0, True)


def _write_foe(text: Text, unit: Unit) -> int:
    end = text.write(unit.kind.name, 0, 1, True)
    if unit.state == FROZEN:
        return text.write(b" is frozen", end, 1)
    if unit.state != READY:
        return end
    return text.number(unit.kind.damage, text.write(b" will deal ", end, 1), 1, 0, True)


def _write_order(text: Text, scene: Fight, skill: Skill) -> int:
    end = text.write(b"\aDo \bBack \1\2Aim ", 0, 1)
    if scene.is_blocked:
        return text.write(b"Shell blocks it!", end, 1, True)
    if skill.mana:
        end = text.write(b" MP", text.number(skill.mana, end, 1, 2, True), 1, True)
    return end


def _write_beat(text: Text, scene: Fight) -> int:
    board = scene.board
    unit = board.striker
    if board.result:
        return text.write(b"Victory!" if board.result == VICTORY else b"Defeat", 0, 1, True)
    if board.effect == "wave":
        return text.write(b"It reels, and rises changed!", 0, 1, True)
    if unit and unit.slot >= HEROES:
        return text.write(b" strikes", text.write(unit.kind.name, 0, 1, True), 1)
    return 0 if board.phase == ORDERS else text.write(b"The monsters move", 0, 1)
