"""The three bosses. Each is a Foe that comes in from the top, and is fiercer when half beaten."""

from __future__ import annotations

from micropython import const

from lantern.core.fixed import ONE, cos, sin

from .foes import GNAT, LARGE, MEDIUM, MINE, OPEN, SEALED, Foe, Kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .foes import Fight

_COILS = const(5)
_STONES = const(3)
EYE_OPENS = const(130)  # the Eye is open for the last so many steps of its wait


def is_angry(boss: Foe) -> bool:
    return 2 * boss.hits <= boss.kind.hits


def _bombard(boss: Foe, arena: Fight) -> None:
    """The Warden sweeps the sky and fires fans of bolts. When angry it lays mines too."""
    boss.width = 29
    angry = is_angry(boss)
    if boss.age == 1 or boss.x < 26:
        boss.vx = boss.kind.speed
    elif boss.x > 134:
        boss.vx = -boss.kind.speed
    boss.vy = 70 if boss.y < 24 else sin(boss.age * 230) * 56 >> 16
    boss.move()
    if boss.is_due(68 if angry else 84):
        arena.fire(boss, boss.bearing(arena.ship), 3, ONE // 11)
    if angry and boss.age % 150 == 0 and arena.pools[MEDIUM].count() < 2:
        arena.add(MINE, boss, ONE // 4)


def _slither(boss: Foe, arena: Fight) -> None:
    """The Wyrm hunts the ship. Only the tip of its tail can be hurt, until that is all gone."""
    coils = arena.pools[MEDIUM].actors
    if boss.age == 1:
        for _ in range(_COILS):
            arena.add(COIL, boss, 0)
    left = (boss.hits - 1) * (_COILS + 1) // boss.kind.hits
    ahead = boss
    for place in range(_COILS):
        coil = coils[place]
        if place >= left:
            coil.hits = 0
        x, y = ahead.x - coil.x, ahead.y - coil.y
        pull = max(0, x * x + y * y - 50) >> 3  # a spring, which is slack until they are well apart
        coil.vx, coil.vy = x * pull, y * pull
        coil.guard = OPEN if place == left - 1 else SEALED
        ahead = coil
    boss.guard = SEALED if left else OPEN
    if boss.age & 1:
        inside = 10 < boss.x < 150 and 10 < boss.y < 110
        hunts = boss.age % 200 < 110  # and otherwise it coasts, which shows its tail
        boss.turn_to(boss.bearing(arena.ship), 1000 * hunts if inside else 3200)
        boss.launch(boss.angle, boss.kind.speed + (_COILS - left) * 4)
    boss.move()
    if boss.is_due(80) and is_angry(boss):
        arena.fire(boss, boss.angle, 3, ONE // 12)


def _follow(coil: Foe, arena: Fight) -> None:
    coil.move()


def _glare(boss: Foe, arena: Fight) -> None:
    """The Eye, shut, drags the ship in. Open, it can be hurt, and pours out bolts."""
    boss.width = boss.height = 23
    ship, angry = arena.ship, is_angry(boss)
    if boss.y < 60:
        boss.y += 1
        boss.guard, boss.wait = SEALED, EYE_OPENS + 30
        return
    if not arena.pools[MEDIUM].actors[0].alive:
        for place in range(_STONES):
            arena.add(STONE, boss, place * ONE // _STONES)
    if boss.is_due(EYE_OPENS + 70):
        arena.emit("pull")
        if angry:
            arena.add(GNAT, boss, 0)
            arena.add(GNAT, boss, ONE // 2)
    boss.guard = SEALED if boss.wait > EYE_OPENS else OPEN
    if boss.guard:
        angle = ship.bearing(boss)
        ship.vx += cos(angle) * 4 + ONE // 2 >> 16
        ship.vy += sin(angle) * 4 + ONE // 2 >> 16
    elif boss.wait % (22 if angry else 30) == 0:
        boss.angle = boss.bearing(ship)
        arena.fire(boss, boss.angle, 2 if boss.age & 64 else 3, ONE // 9)


def _orbit(stone: Foe, arena: Fight) -> None:
    boss = arena.pools[LARGE].actors[0]
    stone.guard, stone.angle = SEALED, (stone.angle + 330) % ONE
    radius = stone.age if stone.age < 23 else 23
    stone.x = boss.x + (cos(stone.angle) * radius >> 16)
    stone.y = boss.y + (sin(stone.angle) * radius >> 16)


# A boss's parts are worth no points, and a hit on one is a hit on the boss.
COIL = Kind("coil", _follow, MEDIUM, 1, 0, 0)
STONE = Kind("stone", _orbit, MEDIUM, 1, 0, 0)
WARDEN = Kind("warden", _bombard, LARGE, 136, 44, 2000)
WYRM = Kind("wyrm", _slither, LARGE, 132, 80, 4000)
BOSSES = (WARDEN, WYRM, Kind("eye", _glare, LARGE, 300, 0, 8000))
