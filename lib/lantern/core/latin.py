"""The font's codes for characters beyond ASCII. Only a text that has one imports this."""

# These have the tiles that nothing else needs, from FIRST on. One among them is a picture's.
LETTERS = "àáâãäåçèéêëìíîïñòóôõöùúû  ü".encode()
FIRST = 134

# Characters, and after each = their plain form.
_PLAIN = (
    "ÀÁÂÃÄÅĀĂĄ=A|ÇĆČ=C|ÐĎĐ=D|ÈÉÊËĒĖĘĚ=E|Ğ=G|ÌÍÎÏĪİ=I|Ł=L|ÑŃŇ=N|ÒÓÔÕÖØŌŐ=O|Ř=R|ŚŞŠȘ=S|ŢŤȚ=T|"
    "ÙÚÛÜŪŮŰ=U|ÝŸ=Y|ŹŻŽ=Z|Æ=AE|Œ=OE|Þ=Th|"
    "àáâãäåªāăą=a|çćč¢=c|ðďđ=d|èéêëēėęě=e|ğ=g|ìíîïīı=i|ł=l|ñńň=n|"
    "òóôõöøºōő°=o|ř=r|śşšș=s|ţťț=t|ùúûüūůűµ=u|ýÿ=y|źżž=z|"
    "æ=ae|œ=oe|þ=th|ß=ss|"
    "‘’‚‛′´‹›='|“”„‟″«»=\"|‐‑‒–—―−=-|…=...|·=.|•=*|×=x|÷=/|¹=1|²=2|³=3|¼=1/4|½=1/2|¾=3/4|"
    "©=(c)|®=(R)|™=TM|\xa0\u2002\u2003\u2007\u2009\u200a\u202f= |"
    "¿¡\xad\u200b\u2060\ufe0f\ufeff=|"
).encode()


def encode(text: bytes, marks: bool = True) -> bytes:
    """Return a `text` of UTF-8 as ASCII and the codes of LETTERS, with 127 for what is neither.

    Between backticks, or without `marks`, those letters too take their plain forms.
    """
    codes = bytearray()
    accent = False
    for at, first in enumerate(text):
        if first < 0x80:
            accent ^= first == 96
            codes.append(first)
        elif first >= 0xC0:  # the bytes between are the later ones of a character
            character = text[at : at + (2 if first < 0xE0 else 3 if first < 0xF0 else 4)]
            if marks and not accent and character in LETTERS:
                codes.append(FIRST + LETTERS.find(character) // 2)
            else:
                codes.extend(_plain_form(character))
    return bytes(codes)


def _plain_form(character: bytes) -> bytes:
    found = _PLAIN.find(character)
    if found >= 0:
        return _PLAIN[_PLAIN.find(b"=", found) + 1 : _PLAIN.find(b"|", found)]
    is_mark = b"\xcc\x80" <= character <= b"\xcd\xaf"  # an accent that follows its letter
    return b"" if is_mark else b"\x7f"
