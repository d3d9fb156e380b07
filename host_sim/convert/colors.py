"""Give a picture a palette of at most 16 colours, of which the first is the transparent one."""

from pathlib import Path

import numpy as np
from PIL import Image

from host_sim.convert.sheet import MAX_COLORS, Indexed
from host_sim.errors import UserError

MAGENTA = 0xFF00FF  # how the transparent colour looks in an editor
CLEAR = -1


class TooManyColors(UserError):
    """A picture does not fit a palette as it is."""


def of(image: Image.Image, key: int | None = None) -> np.ndarray:
    """Return an `image` as rows of 0xRRGGBB, with CLEAR for the `key` and what is mostly clear."""
    rgba = np.asarray(image.convert("RGBA")).astype(np.int32)
    colors = rgba[:, :, 0] << 16 | rgba[:, :, 1] << 8 | rgba[:, :, 2]
    return np.where((rgba[:, :, 3] < 128) | (colors == key), CLEAR, colors)


def palette_of(image: Image.Image) -> list[int]:
    """Return the first 16 colours of the palette of an `image`, if it has one."""
    flat = bytes((image.getpalette() or [])[: 3 * MAX_COLORS])
    return [int.from_bytes(flat[i : i + 3]) for i in range(0, len(flat), 3)]


def is_numbered(image: Image.Image) -> bool:
    """Return whether an `image` is indexed with numbers below 16, which it can keep."""
    return image.mode == "P" and bool(np.asarray(image).max() < MAX_COLORS)


def usual_key(image: Image.Image) -> int | None:
    """Return magenta for an `image` that has it, and has no transparency of its own."""
    colors = of(image)
    return MAGENTA if MAGENTA in colors and CLEAR not in colors else None


def index(name: Path, image: Image.Image, key: int | None = None, most: int = 0) -> Indexed:
    """Number the colours of the `image` called `name`. An indexed one keeps its numbers if it can.

    The colour `key` is transparent. Given the `most` colours to have, more are reduced to that.
    """
    colors, limit = of(image, key), most or MAX_COLORS
    clear = colors == CLEAR
    if image.mode == "P" and (numbers := np.asarray(image)).max() < limit:
        palette, order = (palette_of(image) + [0] * limit)[:MAX_COLORS], np.arange(limit)
        if key is not None and clear.any():  # the key changes places with colour 0
            place = int(numbers[clear][0])
            order[[0, place]] = place, 0
            palette[0], palette[place] = palette[place], palette[0]
        if not clear.any() or ((order[numbers] == 0) == clear).all():
            return Indexed(order[numbers], palette)
    if (found := count(colors)) > limit:
        if not most:
            counted = " counting transparency" if clear.any() else ""
            raise TooManyColors(
                f"{name} has {found} colours{counted}, and the limit is {limit}: "
                f"add --colors {limit} to reduce them"
            )
        colors[~clear] = _reduced(colors[~clear], most - int(clear.any()))
    palette = [int(color) for color in np.unique(colors[~clear])]
    first = int(len(palette) < limit)  # with room, keep colour 0 for transparency
    pixels = np.where(clear, 0, np.searchsorted(palette, colors) + first)
    return Indexed(pixels, [MAGENTA if key is None else key] * first + palette)


def count(colors: np.ndarray) -> int:
    """Return how many different `colors` there are, counting transparency."""
    return len(np.unique(colors))


def reduction(name: Path, image: Image.Image, key: int | None, result: Indexed) -> list[str]:
    """Return a line on what `index` did to reach that `result`, if it reduced the colours."""
    colors = of(image, key)
    before, after = count(colors), count(result.pixels)
    if before <= after:
        return []
    changed = (np.array(result.palette)[result.pixels] != colors)[colors != CLEAR].mean()
    counted = ", counting transparency" if CLEAR in colors else ""
    return [
        f"Reduced {name} from {before} colours to {after}{counted}. "
        f"That changed {changed:.0%} of its pixels."
    ]


def _reduced(colors: np.ndarray, most: int) -> np.ndarray:
    """Rare colours weigh more than their share, since in pixel art they are the eyes and gems."""
    different, places, counts = np.unique(colors, return_inverse=True, return_counts=True)
    weights = np.ceil(np.sqrt(counts)).astype(int)
    channels = (different[:, None] >> (16, 8, 0) & 255).astype(np.uint8)
    sample = Image.fromarray(np.repeat(channels, weights, axis=0)[None])
    fewer = sample.quantize(most, Image.Quantize.MAXCOVERAGE, kmeans=len(colors) // 1000 + 1)
    reduced: np.ndarray = of(fewer)[0, np.cumsum(weights) - 1][places]
    return reduced
