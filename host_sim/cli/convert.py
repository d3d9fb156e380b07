"""`lantern import`."""

import glob
import os
import re
from argparse import Namespace
from pathlib import Path

from PIL import ImageColor

from host_sim.convert import colors, edited, sheet, turning
from host_sim.convert.tiled import export
from host_sim.device import game_files
from host_sim.errors import UserError
from host_sim.files import check_replaceable

_MAPS = (".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj")
_KINDS = {".bmp": "a BMP", ".csv": "a map"}


def run(options: Namespace) -> int:
    for word in options.files:
        # A shell on Windows leaves a * for the program to expand.
        matches = [] if os.path.lexists(word) else sorted(glob.glob(word))
        for name in matches or [word]:
            _convert(options, Path(name))
    return 0


def _convert(options: Namespace, source: Path) -> None:
    """Nothing is written unless all that comes of the `source` can be."""
    folder = options.into or source.parent
    most = _number("--colors", options.colors, sheet.MAX_COLORS)
    if source.suffix.lower() not in _MAPS:
        output = _picture(options, source, most)
    elif options.rotations:
        raise UserError(f"--rotations is for a picture, and {source} is a map")
    else:
        output = export.convert(source, folder, _color(options.transparent), most)
    for name, data in output.files.items():
        path = folder / name
        if os.path.isdir(path):
            raise UserError(f"cannot write {path}: it is a folder")
        check_replaceable(path, _KINDS.get(path.suffix, "an import's own"))
        may_change = options.force or name in output.grown
        if os.path.isfile(path) and not may_change and path.read_bytes() != data:
            raise UserError(f"{path} is already there: add --force to replace it")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in output.files.items():
            (folder / name).write_bytes(data)
            print(f"Wrote {folder / name}")
    except OSError as error:
        raise UserError(f"cannot write {error.filename}: {error.strerror}") from None
    for note in output.notes:
        print(note)


def _picture(options: Namespace, source: Path, most: int) -> export.Output:
    key = _color(options.transparent)
    turns = _number("--rotations", options.rotations, sheet.MAX_TILES)
    image = sheet.open_image(source)
    tile = _tile_size(options.tile) if options.tile else image.size
    sheet.check_tiles(source, image.size, tile)
    notes = []
    if getattr(image, "is_animated", False):
        notes.append(f"Left out all but the first frame of {source}.")
    if options.transparent is None:
        game = _game_of(source) if image.format == "BMP" else None
        known = edited.palettes(game_files.walk(game)) if game else None
        key = colors.usual_key(image) if known is None else edited.key(source, image, known)
        if key is not None:
            notes.append(f"Took #{key:06X} for transparent: --transparent names another, or none.")
    elif key is not None and key not in colors.of(image.convert("RGBA").convert("RGB")):
        raise UserError(f"--transparent {options.transparent}: {source} has no such colour")
    height = image.height
    if turns and key is None and not colors.is_numbered(image):
        # The corners of a turned frame are clear, so colour 0 cannot be one of the picture's.
        image = image.convert("RGBA").crop((0, 0, image.width, height + 1))
    indexed = colors.index(source, image, key, most)
    notes += colors.reduction(source, image, key, indexed)
    if turns:
        frames = turning.frames(source, indexed.pixels[:height], tile, turns)
        side = frames.shape[1]
        across = sheet.columns_for(source, len(frames), (side, side), turns)
        indexed.pixels = sheet.arrange(frames, across)
        notes.append(f"It has {len(frames)} frames of {side}x{side}, which turn clockwise.")
    return export.Output({source.stem + ".bmp": indexed.bmp()}, notes)


def _game_of(path: Path) -> Path | None:
    return next((up for up in path.resolve().parents if (up / "game.toml").is_file()), None)


def _number(flag: str, text: str | None, most: int) -> int:
    if text is not None and not (re.fullmatch(r"[0-9]{1,3}", text) and 2 <= int(text) <= most):
        raise UserError(f"{flag} {text}: expected a number from 2 to {most}")
    return int(text or 0)


def _color(text: str | None) -> int | None:
    if text is None or text.lower() == "none":
        return None
    spelt = re.sub(r"^(0x)?(?=[0-9a-f]{6}$)", "#", text.lower())
    try:
        return int.from_bytes(
            ImageColor.getrgb(f"rgb({spelt})" if spelt[:1].isdigit() else spelt)[:3]
        )
    except ValueError:
        raise UserError(
            f"--transparent {text}: expected a colour such as ff00ff or black, or none"
        ) from None


def _tile_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9]\d{0,3})(?:x([1-9]\d{0,3}))?", text.lower())
    if not match:
        raise UserError(f"--tile {text}: expected a size such as 16 or 16x24")
    return int(match[1]), int(match[2] or match[1])
