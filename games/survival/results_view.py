"""How a run ended, and the best runs. Loaded late, so that the title comes sooner."""

from displayio import Group

from lantern.gfx.boxes import MenuBox, caption
from lantern.gfx.sprites import picture
from lantern.gfx.text import CENTER, Text

from .choices_view import portrait, write_seed
from .front import Act
from .rules import Game
from .view import COLORS

_ENDINGS = (b"Hunger", b"Thirst", b"Sleep", b"\6 Won")


def list_records(screen: Group, game: Game, front: Act) -> MenuBox:
    records = game.records
    picture(screen, game.folder + "won.bmp")
    hint = b"\a Play that island  \b Back" if records else b"\b Back"
    box = MenuBox(screen, front.menu, 0, 64, 30, 5, COLORS, b"", hint)
    text = box.text
    Text(screen, 0, 56, 32, 1, COLORS).write("  `Best runs` Day     Score  Isle")
    for row, (score, day, ending, seed, _) in enumerate(records):
        text.number(day, 11, row, 2)
        text.write(_ENDINGS[ending], 14, row, ending == 3)
        text.number(score, 20, row, 4)
        write_seed(text, seed, 25, row)
    if not records:
        text.line(b"Nobody has dared yet.", 2, CENTER)
    return box


def announce(screen: Group, game: Game, front: Act) -> None:
    result = front.result
    score, day, ending, seed, name = result
    won = ending == 3
    picture(screen, game.folder + ("won.bmp" if won else "lost.bmp"))
    portrait(screen, game, name, 4 if won else 5, 64, 16 if won else 20)
    text = Text(screen, 0, 56, 30, 6, COLORS, True)
    caption(text, b"Still standing!" if won else b"Out cold", b"\a Best runs  \b Title")
    for row, line in enumerate(front.talk.pages[0]):
        text.write(line, 0, row)
    text.write("Day `%d`" % day, 0, 4)
    text.write("Score `%d`" % score, 0, 5)
    write_seed(text, seed, text.write(b"Island ", 18, 4), 4)
    if game.records[0] is result:
        text.write(b"\6 Best run!", 18, 5, True)
