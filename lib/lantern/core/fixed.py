"""Fixed-point arithmetic with 16 fractional bits.

A board keeps integers from -2**30 to 2**30 - 1 in a machine word and allocates anything
larger, so no intermediate here leaves that range. Values run to +-16383.99.
"""

ONE = 65536  # also a full turn, for sin and cos

# A quarter of a sine wave in 64 steps.
# fmt: off
_SINE = (
    0, 1608, 3216, 4821, 6424, 8022, 9616, 11204, 12785, 14359, 15924, 17479, 19024,
    20557, 22078, 23586, 25080, 26558, 28020, 29466, 30893, 32303, 33692, 35062, 36410, 37736,
    39040, 40320, 41576, 42806, 44011, 45190, 46341, 47464, 48559, 49624, 50660, 51665, 52639,
    53581, 54491, 55368, 56212, 57022, 57798, 58538, 59244, 59914, 60547, 61145, 61705, 62228,
    62714, 63162, 63572, 63944, 64277, 64571, 64827, 65043, 65220, 65358, 65457, 65516, 65536,
)
# fmt: on


def mul(a: int, b: int) -> int:
    """Return `a` * `b` / ONE, rounded towards zero so that left and right behave alike.

    speed = mul(speed, ONE * 9 // 10)
    """
    negative = (a < 0) != (b < 0)
    if a < 0:
        a = -a
    if b < 0:
        b = -b
    # Long multiplication: the plain product of two halves would already need 31 bits.
    low = b & 0xFFFF
    fraction = ((a >> 8 & 255) * low + ((a & 255) * low >> 8)) >> 8
    product = a * (b >> 16) + (a >> 16) * low + fraction
    return -product if negative else product


def sin(angle: int) -> int:
    """Return the sine, to within 0.0001, of an `angle` in turns: ONE // 4 is a right angle."""
    part = angle & 0x7FFF
    if part > 0x4000:
        part = 0x8000 - part
    step = part >> 8
    value = _SINE[step]
    if step < 64:
        value += (_SINE[step + 1] - value) * (part & 255) + 128 >> 8
    return -value if angle & 0x8000 else value


def cos(angle: int) -> int:
    """Return the cosine of an `angle` in turns."""
    return sin((angle & 0xFFFF) + 0x4000)


def isqrt(n: int) -> int:
    """Return the largest integer whose square is at most `n`."""
    if n < 0:
        raise ValueError("isqrt of a negative number")
    root = 0
    bit = 1 << 28
    while bit > n:
        bit >>= 2
    while bit:
        if n >= root + bit:
            n -= root + bit
            root = (root >> 1) + bit
        else:
            root >>= 1
        bit >>= 2
    return root
