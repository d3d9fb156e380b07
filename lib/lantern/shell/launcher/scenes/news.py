"""What has happened to the saves: damage, or a change from a computer."""

from lantern import hw
from lantern.core.words import wrap
from lantern.hw.storage.archive import FILE_SIZE
from lantern.hw.storage.report import describe
from lantern.shell.message import Message

from ..records import record_title, settle
from ..rules import Launcher

_ROWS = 11


class News(Message):
    """`news` and `file_size` are those of `Copies`. It shows them from the line `first` on."""

    game: Launcher
    title = b"Saves"

    def __init__(self, game: Launcher, news: bytes, file_size: int, first: int = 0) -> None:
        super().__init__(game)
        entries, titles = news.split(b"/"), {}
        for entry in entries:
            titles[entry[1:]] = "`%s`" % record_title(entry[1:])
        sentences = describe(entries, titles)
        if file_size != FILE_SIZE:
            sentences.append(
                "`saves.bin` has %d bytes, not %d. Saves go to nvm, which is less safe, "
                "until you run `lantern saves repair`." % (file_size, FILE_SIZE)
            )
        self._lines = wrap("\n".join(sentences), 28)[first:]
        self._next = news, file_size, first + _ROWS
        if len(self._lines) > _ROWS:
            self.hint = b"\a More"

    def words(self) -> bytes:
        return b"\n".join(self._lines[:_ROWS])

    def answer(self, agreed: bool) -> None:
        if len(self._lines) > _ROWS:
            self.game.push("news", *self._next)
            return
        settle(self.game.console)
        if hw.holds_drive:
            self.game.console.leave()  # no game can be started with the save file open
