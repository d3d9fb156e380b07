"""Apply recorded scenes to any displayio-like module. Runs on CPython and CircuitPython.

    problems = check(scene, displayio, bitmaptools, make_display)

make_display(width, height) returns an object with a settable `root_group`, a
`refresh()` and a `framebuffer` (RGB565, high byte first, row by row). If refresh()
returns a list of (x1, y1, x2, y2), the dirty rectangles are checked too.
"""

from binascii import crc32

RESULT_KEYS = ("raises", "result", "crc", "rects")


def _key(v):
    return tuple(v) if isinstance(v, list) else v


def apply(op, objs, display, displayio, bitmaptools):
    """Carry out one op. Returns a dict of what it observed, or None."""
    kind = op["op"]
    args = op.get("args", {})
    if kind == "refresh":
        rects = display.refresh()
        seen = {"crc": "%08x" % (crc32(display.framebuffer) & 0xFFFFFFFF)}
        if isinstance(rects, list):
            seen["rects"] = [list(r) for r in rects]
        return seen
    if kind == "root":
        display.root_group = None if op["id"] is None else objs[op["id"]]
    elif kind == "bitmap":
        w, h, data = op["width"], op["height"], op.get("data")
        bitmap = displayio.Bitmap(w, h, op["value_count"])
        if data:
            n = len(data) // (w * h)
            for i in range(w * h):
                bitmap[i % w, i // w] = int(data[i * n : i * n + n], 16)
        objs[op["id"]] = bitmap
    elif kind == "palette":
        palette = displayio.Palette(op["size"])
        for i, color in enumerate(op.get("colors", ())):
            palette[i] = color
        objs[op["id"]] = palette
    elif kind == "converter":
        space = getattr(displayio.Colorspace, op["colorspace"])
        objs[op["id"]] = displayio.ColorConverter(input_colorspace=space)
    elif kind == "tilegrid":
        grid = displayio.TileGrid(objs[op["bitmap"]], pixel_shader=objs[op["shader"]], **args)
        for i, tile in enumerate(op.get("tiles", ())):
            grid[i] = tile
        objs[op["id"]] = grid
    elif kind == "group":
        objs[op["id"]] = displayio.Group(**args)
    else:
        return _apply_to(objs[op["id"]], kind, op, args, objs, bitmaptools)
    return None


def _apply_to(obj, kind, op, args, objs, bitmaptools):
    if kind == "set":
        setattr(obj, op["attr"], op["value"])
    elif kind == "set_ref":
        setattr(obj, op["attr"], objs[op["ref"]])
    elif kind in ("set_color", "set_tile", "set_pixel"):
        obj[_key(op["index"])] = _key(op["value"])
    elif kind in ("make_transparent", "make_opaque"):
        getattr(obj, kind)(op["index"])
    elif kind in ("append", "remove"):
        getattr(obj, kind)(objs[op["layer"]])
    elif kind == "insert":
        obj.insert(op["index"], objs[op["layer"]])
    elif kind == "replace":
        obj[op["index"]] = objs[op["layer"]]
    elif kind == "pop":
        obj.pop(op["index"])
    elif kind == "fill":
        obj.fill(op["value"])
    elif kind == "blit":
        bitmaptools.blit(obj, objs[op["source"]], op["x"], op["y"], **args)
    elif kind in ("fill_region", "draw_line"):
        getattr(bitmaptools, kind)(obj, op["x1"], op["y1"], op["x2"], op["y2"], op["value"])
    elif kind == "get":
        return {"result": getattr(obj, op["attr"])}
    elif kind == "get_item":
        return {"result": obj[_key(op["index"])]}
    elif kind == "len":
        return {"result": len(obj)}
    else:
        raise SystemExit("unknown op " + kind)
    return None


def run(scene, display, displayio, bitmaptools):
    """Yield (op, observed) for each op in turn."""
    objs = {}
    for op in scene["ops"]:
        try:
            seen = apply(op, objs, display, displayio, bitmaptools) or {}
        except Exception as e:
            seen = {"raises": type(e).__name__}
        yield op, seen


def check(scene, displayio, bitmaptools, make_display):
    """Return [(op number, key, expected, observed)], empty when the scene conforms."""
    display = make_display(scene["width"], scene["height"])
    problems = []
    for n, (op, seen) in enumerate(run(scene, display, displayio, bitmaptools)):
        for key in RESULT_KEYS:
            want = op.get(key)
            if key == "rects" and key not in seen:
                continue
            if seen.get(key) != want:
                problems.append((n, key, want, seen.get(key)))
    return problems
