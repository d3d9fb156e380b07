from displayio import Group

from lantern.core import ease
from lantern.core.actors import Actor
from lantern.core.animation import Animation
from lantern.gfx import stage
from lantern.gfx.banner import banner
from lantern.gfx.effects import shake
from lantern.gfx.figures import FLASH, HIDDEN, Figures
from lantern.gfx.result import ResultBox
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from .rules import Foe, Game

FLAME, BOMB, SPARK = Animation((0, 1), 2), Animation((1, 2), 3), Animation((0, 1, 2, 3), 2)


def foe_look(foe: Foe) -> int:
    return foe.kind * 2 + foe.age // 8 % 2 + (FLASH if foe.age - foe.hit_at < 2 else 0)


class View:
    def __init__(self, game: Game) -> None:
        self.game, self.screen, self.field = game, stage.show(), Group()
        folder, field = game.folder, self.field
        specks, shots = Sheet(folder + "specks.bmp", 3), Sheet(folder + "shots.bmp", 4, 6)
        self.stars = [specks.sprite(self.screen, 4 + n % 3, n * 61 % 157) for n in range(1, 10)]
        Sheet(folder + "planet.bmp").sprite(self.screen, 0, 106, 10)
        self.screen.append(field)
        self.figures = (
            Figures(field, shots, game.shots.actors),
            Figures(field, Sheet(folder + "foes.bmp", 12), game.foes.actors, foe_look, flash=True),
            Figures(field, Sheet(folder + "ship.bmp", 12, 14), [game.ship], self.ship_look),
            Figures(field, shots, game.bombs.actors, lambda bomb: BOMB.at(bomb.age)),
            Figures(field, specks, game.sparks.actors, lambda spark: SPARK.at(spark.age)),
        )
        self.status, self.score = Text(self.screen, 0, 0, 24), Text(self.screen, 120, 0, 8)
        self.status.write("`♥`     Wave")
        title = stage.open_popup()
        banner(title, "TITLE", 44, 0x40B0F8, 3, 0x282050)
        self.hint = banner(title, f"Ⓐ Start   Best {game.scores.best()}", 120, scale=1)
        self.box: ResultBox | None = None

    def ship_look(self, ship: Actor) -> int:
        return HIDDEN if self.game.safe.left & 2 else FLAME.at(ship.age)

    def draw(self) -> None:
        game = self.game
        if game.result:
            self.box = self.box or ResultBox(stage.open_popup(), game.result, "Game over")
            self.box.draw()
        elif not game.running:
            self.hint.y = ease.slow_end(120, 78, game.ship.age, 15)
        elif stage.popups:  # a round has begun, so take the title or the result away
            stage.show(self.screen)
            self.box = None
        for n in range(len(self.stars)):
            self.stars[n].y = (n * 47 + game.ship.age * (1 + (n + 1) % 3) // 2) % 117
        self.field.x = shake(game.safe.left - 50)
        for figures in self.figures:
            figures.draw()
        self.status.number(game.lives, column=1)
        self.status.number(game.wave + 1, column=11, width=2)
        self.score.number(game.score, width=7, accent=True)
