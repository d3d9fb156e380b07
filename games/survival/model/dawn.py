"""What each day brings: its weather, fresh animals and an episode."""

from .land import BLOCKS, CELLS, COLUMNS, FOREST, MEADOW, POND, ROCKS
from .run import COLD, DAY, FAIR, HEAT, STORM, Creature, Run

# By island: the weather that a forecast is drawn from.
_CLIMATES = (
    (FAIR, FAIR, HEAT, STORM, STORM, COLD, COLD),
    (FAIR, STORM, COLD, COLD, COLD),
    (FAIR, HEAT, HEAT, HEAT, STORM, COLD),
)
_GROUNDS = {"forest": FOREST, "rocks": ROCKS, "pond": POND, "meadow": MEADOW}


def begin(run: Run) -> None:
    """Begin the day that the clock has reached."""
    rng, climate = run.rng, _CLIMATES[run.island]
    run.day, run.met = run.clock // DAY + 1, 0
    run.weather, run.forecast = run.forecast, climate[rng.below(len(climate))]
    if run.day % 4 == 0 and run.weather != STORM:
        run.forecast = STORM
    elif (run.day < 4 and run.forecast == STORM) or (run.day == 1 and run.forecast == COLD):
        run.forecast = FAIR  # there is time to make a camp
    for index, animal in enumerate(run.animals):
        if not animal.health:
            run.animals[index] = fresh = Creature(run.kinds, animal.kind)
            fresh.den = animal.den
            fresh.go_home()
    _choose(run)


def _choose(run: Run) -> None:
    """Draw an episode, from those that have not been on yet if there are any."""
    episodes = run.episodes
    due = [
        row for row in range(len(episodes)) if episodes.day[row] <= run.day and episodes.gift[row]
    ]
    rows = [row for row in due if not run.aired >> row % 30 & 1] or due
    run.episode, run.left, run.crate = b"", 0, 0
    if rows:
        row = rows[run.rng.below(len(rows))]
        run.aired |= 1 << row % 30
        run.episode, run.left = episodes.name_of(row).encode(), episodes.count[row]
        if episodes.deed[row] == "crate":
            lairs = [one.den for one in run.animals if run.kinds.bite[one.kind]]
            if episodes.place[row] == "lair" and lairs:
                run.crate = lairs[0]
            else:
                run.crate = _spot(run, _GROUNDS.get(episodes.place[row], FOREST), 10, 20)


def _spot(run: Run, ground: int, least: int, most: int) -> int:
    """Return a cell of that ground, so many cells from the contestant, or else any open one."""
    found = here = run.hero.cell()
    for _ in range(40):
        roll = run.rng.bits()
        across, down = (roll & 255) % (2 * most + 1) - most, (roll >> 8) % (2 * most + 1) - most
        cell = here + down * COLUMNS + across
        if 0 <= cell < CELLS and max(abs(across), abs(down)) >= least:
            if run.land.cells[cell] == ground:
                return cell
            if not BLOCKS[run.land.cells[cell]]:
                found = cell
    return found
