"""Compile sounds.toml: tunes and effects in a short text notation.

A track is an instrument, the length of a step in sixtieths of a second, and then notes:
"flute 10 c5 e5 f#5:2 r:4 | bb4". `:2` holds a note for two steps, `r` rests, `|` is ignored.
speaker.py describes the bytes that it compiles to.
"""

import gc
import struct

from lantern.core import toml
from lantern.hw.sound.speaker import END, LOWEST, PITCHES

INSTRUMENTS = ("square", "pulse", "flute", "bell", "bass", "drum", "noise")

_VOICES = ("lead", "second", "third")
# Sixtieths that an effect of one note lasts at least. They are two buffers, and synthio plays the
# first at the level to which the last note had died away.
_SHORTEST = 4
_STANDARD = (
    ("move", "pulse 4 a5"),
    ("select", "pulse 3 e5 b5"),
    ("back", "pulse 3 e5 a4"),
    ("deny", "square 4 d#3 r c3:2"),
    ("medal", "bell 4 g5 c6 e6 g6:2 e6 g6:6"),
)


def track(text: object, is_effect: bool = False) -> bytes:
    """Compile a track's `text`, or a list of its pieces. It is a tune's unless it `is_effect`."""
    pieces = text[:] if isinstance(text, list) else [text]
    words: list[bytes] = []
    while pieces and len(words) < 4:  # enough to tell whether it has only one note
        words += str(pieces.pop(0)).encode().split()
    instrument = words[0].decode() if words else ""
    if len(words) < 3 or instrument not in INSTRUMENTS or not words[1].isdigit():
        raise ValueError("expected one of %s, a step length and notes" % ", ".join(INSTRUMENTS))
    out = bytearray()
    step = int(words[1].decode())
    known = {b"|": b""}  # tunes repeat themselves, and parsing is the slow part
    # A piece at a time, as a full heap has no gap for all the words of a tune.
    for piece in [b" ".join(words[2:]).decode()] + pieces:
        for word in str(piece).encode().split():
            if word not in known:
                known[word] = _note(word, step)
            out.extend(known[word])
    if not out:
        raise ValueError("there are no notes")
    if is_effect and len(words) == 3 and b":" not in words[2]:
        step = max(step, _SHORTEST)
    return bytes((INSTRUMENTS.index(instrument), step)) + out + bytes((END,))


def _note(word: bytes, step: int) -> bytes:
    name, _, count = word.partition(b":")
    steps = int(count.decode()) if count.isdigit() else 0 if count else 1
    if not 2 <= step * steps <= 255:
        raise ValueError("%s must last 2 to 255 sixtieths" % word.decode())
    pitch = 0 if name == b"r" else _midi_number(name, word) - LOWEST
    return bytes((pitch + PITCHES * steps,) if steps < 3 else (pitch, steps))


def _midi_number(name: bytes, word: bytes) -> int:
    semitone = b"c d ef g a b".find(name[:1])
    sign = name[1:-1]
    if len(name) < 2 or semitone < 0 or sign not in (b"", b"#", b"b") or not 50 <= name[-1] <= 55:
        raise ValueError("%s is not a note from c2 to b7" % word.decode())
    semitone += 1 if sign == b"#" else -1 if sign else 0
    return (name[-1] - 47) * 12 + semitone


def read(path: str) -> tuple[dict[str, bytes], dict[str, tuple[bool, list[bytes]]]]:
    """Return a file's effects, over the standard ones, and its tunes as (loops, tracks).

    `[effects]` holds a track for each event. Any other table is a tune with up to three
    voices, each a track or an array of its pieces, and `once = true` if it should not loop.
    """
    effects = {name: track(text) for name, text in _STANDARD}
    tunes = {}
    for name, values, line in toml.tables(path) if path else ():
        loops = name == "effects" or not values.pop("once", False)
        for key, text in list(values.items()):
            try:
                if name != "effects" and key not in _VOICES:
                    raise ValueError("a tune has only lead, second, third and once")
                values[key] = track(text, name == "effects")
            except ValueError as error:
                from lantern.core.columns import line_of

                where = "%s line %d: [%s] %s" % (path, line_of(path, line, key), name, key)
                raise ValueError("%s: %s" % (where, error)) from None
        if name == "effects":
            effects.update(values)
        else:
            tunes[name] = (loops, [values[key] for key in _VOICES if key in values])
    return effects, tunes


def lay_out(
    effects: dict[str, bytes], tunes: dict[str, tuple[bool, list[bytes]]]
) -> tuple[bytes, dict[str, int], dict[str, bytes]]:
    """Return a Speaker's `notes`, `effects` and `tunes`, from what `read` returned."""
    gc.collect()  # or what is kept would be scattered among the garbage
    notes = b"".join([b"\0"] + list(effects.values()))
    places, at = {}, 1
    for name in effects:
        places[_shared(name)] = at
        at += len(effects[name])
    whole = {}
    for name, (loops, tracks) in tunes.items():
        starts, at = [0, 0, 0], 7
        for voice in range(len(tracks)):
            starts[voice] = at
            at += len(tracks[voice])
        whole[_shared(name)] = b"".join([struct.pack("<BHHH", loops, *starts)] + tracks)
    return notes, places, whole


def _shared(name: str) -> str:
    hasattr(gc, name)  # interns it, so that it shares the text of the game's own
    return name.encode().decode()
