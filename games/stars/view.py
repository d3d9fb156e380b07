"""Catching Stars' screens. The round in play is drawn by field.py."""

from displayio import Group

from lantern.core.rules import WON
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox, caption
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import CENTER, Text

from .field import COLORS, Art, Field, write_time
from .rules import ENDLESS, PLAY, RESULT, RULES, STORY, TITLE, Game
from .sky import Sky

_MODE_NOTES = (b"Builds up slowly", b"All at once", b"How many can you catch?")


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._art = Art(game.folder)
        self._picture = Sheet(game.folder + "title.bmp", opaque=True)  # one at a time: 10 KB each
        self._picture_name = "title"
        self._screen = self._mode = -1
        self._sky: Sky | None = None
        self._part: Field | MenuBox | DialogueBox | None = None  # what changes on this screen

    def draw(self) -> None:
        game = self._game
        if game.screen != self._screen or game.sky is not self._sky:
            if game.screen == RESULT and self._screen == PLAY and self._part:
                self._part.draw()  # the last hit stays in view behind the result
            self._screen, self._sky, self._part = game.screen, game.sky, None
            self._build()
        if self._part:
            self._part.draw()
        if game.screen == TITLE and game.mode != self._mode:
            self._mode = game.mode
            self._write_record()

    def _build(self) -> None:
        game = self._game
        if game.screen == TITLE:
            screen = self._show("title")
            hint = b"\a Choose"
            self._part = MenuBox(screen, game.menu, 68, 64, 16, 0, COLORS, b"", hint)
            self._footer = Text(screen, 0, 112, 32, 1, COLORS)
            self._mode = -1
        elif game.screen == STORY:
            hint = b"\a Next  \b Back"
            self._part = DialogueBox(self._show("story"), game.tale, -1, COLORS, b"", hint)
        elif game.screen == RULES:
            self._build_rules()
        elif game.screen == PLAY:
            self._part = Field(self._show("lake"), game, self._art)
        else:
            self._build_result()

    def _show(self, picture: str) -> Group:
        screen = stage.show()
        if picture != self._picture_name:
            self._picture.load(self._game.folder + picture + ".bmp")
            self._picture_name = picture
        self._picture.sprite(screen)
        return screen

    def _write_record(self) -> None:
        game, footer = self._game, self._footer
        record = game.records[game.mode]
        if not record:
            footer.line(_MODE_NOTES[game.mode], 0, CENTER)
        elif game.mode == ENDLESS:
            footer.blank(0, 0, 9)
            footer.blank(footer.number(record, footer.write(b"Most stars ", 9), 0, 0, True))
        else:
            footer.blank(0, 0, 9)
            footer.blank(write_time(footer, record, footer.write(b"Best time ", 9), 0, True))

    def _build_rules(self) -> None:
        screen, art = stage.show(), self._art
        text = Text(screen, 0, 0, 30, 13, COLORS, True)
        caption(text, b"How to play", b"\a Play  \b Back")
        goal = (
            "Catch all the `stars` you can"
            if self._game.mode == ENDLESS
            else "Catch `66 stars` to win"
        )
        for row, column, words in (
            (0, 5, "`← →` move the basket"),
            (2, 3, goal),
            (4, 3, "`Wreckage` costs a life ♥"),
            (6, 3, "`Food` gives one back:"),
            (12, 0, "Lose all three ♥ and it's over"),
            (9, 2, "stinky"),
            (10, 3, "tofu"),
            (9, 11, "sausage"),
            (9, 22, "oyster"),
            (10, 21, "omelette"),
        ):
            text.write(words, column, row)
        art.basket.sprite(screen, 1, 7, 8)
        art.falling[0].sprite(screen, 0, 8, 24)
        art.falling[2].sprite(screen, 0, 8, 42)
        for food in range(3):
            art.falling[1].sprite(screen, food, (25, 73, 125)[food], 69)

    def _build_result(self) -> None:
        game = self._game
        if game.outcome == WON:
            parent, top, title = self._show("peace"), 72, b"The lake lies still"
        else:
            parent, top, title = stage.open_popup(), 32, b"Game over"
        hint = b"\a Choose"
        self._part = box = MenuBox(parent, game.menu, 10, top, 26, 4, COLORS, title, hint)
        text = box.text
        if game.outcome == WON:
            write_time(text, game.time(), text.write(b"66 \6 in ", 1, 3), 3, True)
        else:
            text.write(b" \6 caught", text.number(game.sky.stars, 1, 3, 0, True), 3)
        if game.new_record:
            text.write(b"Record!", 18, 3, True)
