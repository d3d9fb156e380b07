"""`lantern import`."""

import os
import re
from argparse import Namespace

from host_sim.convert import sheet, tiled
from host_sim.errors import UserError
from host_sim.files import check_replaceable


def run(options: Namespace) -> int:
    source = options.file
    if source.suffix.lower() in (".tmx", ".tmj", ".json"):
        files = tiled.convert(source)
    else:
        image = sheet.open_image(source)
        if options.tile:
            sheet.check_tiles(source, image.size, _tile_size(options.tile))
        files = {source.stem + ".bmp": sheet.to_bmp(source, image)}
    folder = options.into or source.parent
    for name, data in files.items():
        path = folder / name
        if os.path.isdir(path):
            raise UserError(f"cannot write {path}: it is a folder")
        check_replaceable(path, "a BMP" if path.suffix == ".bmp" else "a map")
        if os.path.isfile(path) and not options.force and path.read_bytes() != data:
            raise UserError(f"{path} is already there: add --force to replace it")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
            print(f"Wrote {folder / name}")
    except OSError as error:
        raise UserError(f"cannot write {error.filename}: {error.strerror}") from None
    return 0


def _tile_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9]\d{0,3})(?:x([1-9]\d{0,3}))?", text.lower())
    if not match:
        raise UserError(f"--tile {text}: expected a size such as 16 or 16x24")
    return int(match[1]), int(match[2] or match[1])
