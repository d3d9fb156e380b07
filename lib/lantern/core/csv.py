"""Read a map's layer as Tiled exports it: a tile's number for each cell, and -1 for none."""

from __future__ import annotations


def layer(path: str, cells: bytearray | None = None, kinds: int = 256) -> tuple[bytearray, int]:
    """Return the cells of the layer at `path`, row by row, and its number of columns.

    Given the `cells` of the layers below, it is laid over them, and must be of their size.
    Otherwise -1 reads as 0. Tiles count from 0 and must be less than `kinds`.

        cells, columns = layer(folder + "ground.csv")
        layer(folder + "things.csv", cells)
    """
    out = cells or bytearray()
    known: dict[bytes, int] = {}  # a map repeats a few numbers, so each is parsed once
    columns = at = number = gap = 0
    try:
        with open(path, "rb") as file:
            for line in file:
                # Old spreadsheets end a row with CR alone.
                for row in line.rstrip(b"\r\n").split(b"\r"):
                    number += 1
                    if number == 1 and row.startswith(b"\xef\xbb\xbf"):
                        row = row[3:]
                    row = row.replace(b";", b",").rstrip(b', \t"')
                    if b"," not in row:  # beside commas, a tab is only a space
                        row = row.replace(b"\t", b",")
                    if not row:
                        gap = gap or number
                        continue
                    if gap:
                        number = gap
                        raise ValueError("the row is empty")
                    fields = row.split(b",")
                    columns = columns or len(fields)
                    if len(fields) != columns:
                        raise ValueError("%d columns, but line 1 has %d" % (len(fields), columns))
                    if not cells:
                        out.extend(bytes(columns))
                    elif at + columns > len(out):
                        raise ValueError("larger than the layer below")
                    for field in fields:
                        if field != b"-1":
                            if field not in known:
                                known[field] = _tile(field, at % columns + 1, kinds)
                            if known[field] >= 0:
                                out[at] = known[field]
                        at += 1
        if not at or at < len(out):
            raise ValueError("smaller than the layer below" if at else "the file is empty")
    except ValueError as error:
        raise ValueError("%s line %d: %s" % (path, number or 1, error)) from None
    except OSError:
        raise ValueError(path + ": the file is missing") from None
    return out, columns


def _tile(field: bytes, column: int, kinds: int) -> int:
    word = field.strip(b' \t"')
    if len(word) > 8 and word.lstrip(b"-").isdigit():  # Tiled marks that in the top bits
        raise ValueError("column %d: the tile is flipped or turned" % column)
    if word != b"-1" and not (word.isdigit() and int(word.decode()) < kinds):
        shown = repr(word[:12])[1:]
        raise ValueError("column %d: %s is not a tile from -1 to %d" % (column, shown, kinds - 1))
    return int(word.decode())
