"""What has happened to the saves: damage, or a change from a computer."""

from lantern import hw
from lantern.core.words import wrap
from lantern.hw.storage.archive import FILE_SIZE
from lantern.hw.storage.report import describe
from lantern.shell.message import Message

from ..records import record_title
from ..rules import Launcher
from ..settle import settle

_ROWS = 12


class News(Message):
    """`news` and `file_size` are those of `Copies`. It shows that `page` of them."""

    game: Launcher
    title = b"Saves"

    def __init__(self, game: Launcher, news: bytes, file_size: int, page: int = 0) -> None:
        super().__init__(game)
        entries, titles = news.split(b"/"), {}
        for entry in entries:
            titles[entry[1:]] = "`%s`" % record_title(entry[1:], game.titles)
        sentences = describe(entries, titles)
        if file_size != FILE_SIZE:
            sentences.append(
                "`saves.bin` has %d bytes, not %d. Saves go to nvm, which is less safe, "
                "until you run `lantern saves repair`." % (file_size, FILE_SIZE)
            )
        self._pages = _pages(sentences)[page:]
        self._next = news, file_size, page + 1
        if self._pages[1:]:
            self.hint = b"\a More"

    def words(self) -> bytes:
        return b"\n".join(self._pages[0])

    def answer(self, agreed: bool) -> None:
        if self._pages[1:]:
            self.game.push("news", *self._next)
            return
        settle(self.game.console)
        if hw.holds_drive:
            self.game.console.leave()  # no game can be started with the save file open


def _pages(sentences: list[str]) -> list[list[bytes]]:
    """A sentence is cut only if it is longer than a page."""
    pages: list[list[bytes]] = []
    for sentence in sentences:
        lines = wrap(sentence, 28)
        if pages and len(pages[-1]) + len(lines) < _ROWS:
            pages[-1] += [b""] + lines
        else:
            pages += [lines[first : first + _ROWS] for first in range(0, len(lines), _ROWS)]
    return pages or [[]]
