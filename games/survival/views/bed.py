"""The backpack's tab that says what a sleep would do."""

from displayio import Group

from lantern.gfx.text import Text

from ..model.run import HOUR, SLEEP, Run
from ..view import MARKS


def draw_bed(run: Run, text: Text, page: Group) -> None:
    hero = run.hero
    comfort = 2 if hero.cell() == run.shelter else 1
    ticks = (100 - hero.share(SLEEP)) * hero.recovery // (100 * comfort)
    text.write(b"Sleep in the shelter" if comfort > 1 else b"Sleep on the ground", 0, 0, True)
    text.write("Rested in about `%d h`" % (ticks // HOUR + 1), 0, 1)
    for need, name in enumerate(("Food", "Water", "Sleep")):
        most = hero.points[need]
        after = hero.share(need, most) - most * most * (4 >> comfort) * ticks // hero.full[need]
        points = name, hero.share(need, most), most if need == SLEEP else max(0, after)
        MARKS.sprite(page, need, 10, 48 + 8 * need)
        text.write("%-6s%3d → `%d`" % points, 3, 3 + need)
    if not run.is_night():
        text.write("Sleep by day costs `2★` an hour", 0, 7)
    text.write(run.unrest(), 0, text.rows - 1, True)
