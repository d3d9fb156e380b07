"""The view of a scene that others always cover."""

from displayio import Group

from lantern.core.scenes import Scene


class ModeView:
    def __init__(self, screen: Group, scene: Scene) -> None:
        pass

    def draw(self) -> None:
        """There is nothing to see."""
