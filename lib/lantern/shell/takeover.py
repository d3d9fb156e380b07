"""Take the board over from CircuitPython, at the start of each VM."""

import gc

import displayio


def take_over() -> object:
    """Claim the heap, which is held for as long as what this returns.

    Left alone, CircuitPython grows its heap in six pieces, and hands the last one back whenever
    that is empty. It then collects over and over in what remains.
    """
    for layer in displayio.CIRCUITPYTHON_TERMINAL:  # which `Console.leave` hid
        layer.hidden = False
    if __file__.endswith(".py"):  # its larger table of names needs a fresh piece, late in play
        return None
    claim: list[int] = []
    # A few KB are left for the drive's cache.
    kilobytes = min(130, gc.mem_free() // 1024 - 4)  # type: ignore[attr-defined]
    while kilobytes > 64 and not claim:
        try:
            claim = [0, 0, 0, 0, 0, 0, 0, 0] * (32 * kilobytes)
        except MemoryError:
            kilobytes -= 8
    # It shrinks where it is, to two blocks: a piece with only one in use is taken for empty.
    claim.clear()
    claim.extend(range(8))
    return claim
