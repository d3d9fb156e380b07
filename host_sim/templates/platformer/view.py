from lantern.core.animation import Animation
from lantern.core.body import Body
from lantern.gfx import stage
from lantern.gfx.banner import banner
from lantern.gfx.effects import shake
from lantern.gfx.figures import FLASH, Figures
from lantern.gfx.level_world import LevelWorld
from lantern.gfx.result import ResultBox
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from .rules import Game

STAND, RUN, LEAP, CRAWL = 0, Animation((1, 2, 3, 2), 3), 4, Animation((5, 6), 6)  # in actors.bmp


class View:
    def __init__(self, game: Game) -> None:
        self.game, self.screen = game, stage.show()
        self.world = world = LevelWorld(self.screen)
        art = Sheet(game.folder + "actors.bmp", 16)
        self.beetles = Figures(world, art, game.beetles.actors, lambda b: CRAWL.at(b.age), True)
        self.hero = Figures(world, art, [game.hero], self.pose, feet=True, flash=True)
        self.coins, self.clock = Text(self.screen, 4, 4, 4), Text(self.screen, 136, 4, 4)
        self.coins.write("`★`")
        self.box: ResultBox | None = None
        self.dazed = self.floor = 0  # frames of flash and shake, and the y that the camera keeps

    def pose(self, hero: Body) -> int:
        tile = LEAP if hero.vy else RUN.at(self.game.ticks) if hero.vx else STAND
        return tile + FLASH if self.dazed & 4 else tile

    def draw(self) -> None:
        game, hero = self.game, self.game.hero
        if stage.popups and (game.running or (self.box and not game.result)):
            stage.show(self.screen)  # which closes the card or the result
            self.box = None
        if game.result and not self.box:
            lines = f"{time(game.ticks)} with {game.coins} coins", f"Best `{time(game.best)}`"
            self.box = ResultBox(stage.open_popup(), game.result, "Home!", lines)
        elif self.box:
            self.box.draw()
        elif not game.running and not stage.popups:
            card = stage.open_popup()
            banner(card, "TITLE" if game.number == 1 else f"Level {game.number}", 28, 0xF08030, 3)
            banner(card, "Ⓐ Start" + f"   Best {time(game.best)}" * (game.best > 0), 108, scale=1)
        self.dazed = 14 if "hurt" in game.events else max(self.dazed - 1, 0)
        if game.running or self.world.stale:  # under a level's card, the last one stays
            self.floor = min(max(hero.y, self.floor - 3 * hero.standing), hero.y + 46)
            self.world.show(game.level, hero.x + 16, self.floor - 14, shake(self.dazed))
            self.beetles.draw()
            self.hero.draw()
        self.coins.number(game.coins, column=2, width=2)
        self.clock.number(game.ticks // 30, width=4)


def time(ticks: int) -> str:
    return f"{ticks // 30}.{ticks % 30 // 3}s"
