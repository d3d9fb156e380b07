"""Read a panel's start-up, as the key `display_init` of boards.toml gives it."""

from binascii import unhexlify


def init_sequence(commands: list[str]) -> bytes:
    """Turn `commands` such as "3A 05" and "11 +120" into the form that displayio takes."""
    sequence = b""
    for command in commands:
        try:
            digits, plus, wait = command.partition("+")
            code = unhexlify(digits.replace(" ", ""))
            if not (0 < len(code) <= 128 and (not plus or 0 <= int(wait) < 255)):
                raise ValueError
        except (ValueError, AttributeError):
            raise ValueError(
                "%s is not pairs of hex digits, with perhaps a wait from +0 to +254" % command
            ) from None
        # The count of data bytes has its top bit set if a wait follows them.
        sequence += code[:1] + bytes([len(code) - 1 | (128 if plus else 0)]) + code[1:]
        if plus:
            sequence += bytes([int(wait)])
    return sequence
