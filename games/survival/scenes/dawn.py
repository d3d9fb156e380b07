"""The morning's broadcast, which opens the day or calls the finale."""

from __future__ import annotations

from .host import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..model.speech import Page


class Dawn(Host):
    tune = "title"

    def speech(self) -> Iterator[Page]:
        from ..model.show import broadcast

        return broadcast(self.run)

    def close(self) -> None:
        self.game.go("finale" if len(self.run.rivals) == 1 else "island", self.run)
