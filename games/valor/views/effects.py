"""For each effect of a beat: the first of its three frames in effects.bmp, and its two colours."""

EFFECTS = {
    "hit": (0, 0xF89030, 0xFFD050),
    "hurt": (0, 0x643830, 0xD83840),
    "ice": (3, 0x3868D0, 0x78D8F0),
    "fire": (6, 0xD83840, 0xF89030),
    "bolt": (9, 0x54408C, 0xFFD050),
    "dodge": (12, 0x8880A8, 0xC8CCE0),
    "level": (15, 0x100A1C, 0xFFD050),
    "slay": (18, 0x100A1C, 0xC8CCE0),
    "fall": (18, 0x100A1C, 0xC8CCE0),
    "wave": (6, 0x54408C, 0xFFF8E8),
    "drink": (15, 0x3868D0, 0x78D8F0),
    "warp": (21, 0x3868D0, 0x78D8F0),
    "shove": (24, 0xF89030, 0xFFF8E8),
    "guard": (27, 0x3868D0, 0xFFF8E8),
    "clang": (30, 0x643830, 0xC8CCE0),
}
