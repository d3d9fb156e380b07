"""The frames of a sprite that turns, since a board cannot rotate one as it draws."""

import math
from pathlib import Path

import numpy as np
from PIL import Image

from host_sim.convert import sheet
from host_sim.errors import UserError

_FINE = 3  # each pixel takes the commonest colour of so many samples each way


def frames(name: Path, pixels: np.ndarray, tile: tuple[int, int], turns: int) -> np.ndarray:
    """Return so many `turns` of each `tile` in the `pixels` of `name`, clockwise about its middle.

    A frame is as large as a tile, unless that would cut off some of the sprite.
    """
    width, height = tile
    grid = pixels.reshape(-1, height, pixels.shape[1] // width, width).swapaxes(1, 2)
    tiles = grid.reshape(-1, height, width).astype(np.uint8)
    if len(tiles) * turns > sheet.MAX_TILES:
        raise UserError(
            f"{name} would have {len(tiles) * turns} frames, and the limit is {sheet.MAX_TILES}"
        )
    sheet.columns_for(name, len(tiles) * turns, tile, turns)
    ys, xs = np.nonzero(tiles.any(axis=0))
    points = xs - (width - 1) / 2 + 1j * (ys - (height - 1) / 2)
    turned = points * np.exp(2j * np.pi * np.arange(turns) / turns)[:, None]
    reach = np.abs([turned.real, turned.imag]).max(initial=0)
    side = max(width, height)
    side += 2 * max(0, math.ceil(reach - side / 2))
    sheet.columns_for(name, len(tiles) * turns, (side, side), turns)
    left, top = (side - width) // 2, (side - height) // 2
    tiles = np.pad(tiles, ((0, 0), (top, side - height - top), (left, side - width - left)))
    return np.array([_turned(each, 360 * turn / turns) for each in tiles for turn in range(turns)])


def _turned(tile: np.ndarray, degrees: float) -> np.ndarray:
    side = len(tile)
    fine = Image.fromarray(tile.repeat(_FINE, 0).repeat(_FINE, 1)).rotate(-degrees)
    samples = np.asarray(fine).reshape(side, _FINE, side, _FINE)
    votes = np.array([(samples == color).sum((1, 3)) for color in range(sheet.MAX_COLORS)])
    return np.where(2 * votes[0] > _FINE**2, 0, votes[1:].argmax(0) + 1)
