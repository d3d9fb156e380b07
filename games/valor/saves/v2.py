"""Turn a save of version 2, which held one battle of Classic's rules, into version 3."""

from lantern.core.pack import pack, unpack

_VICTORY = 1
_STAGES = (0, 0, 1, 3, 5, 6, 8, 8)  # for each of its six battles, how many count as won today
_RETURNS = (5, 3, 2)


def to_version_3(data: bytes) -> bytes:
    """A skirmish goes on in Classic. A campaign's party goes to camp, with all that it has."""
    music, battle = unpack(data)
    if not battle:
        return pack((music, 0, 0, (b"", b"", b"")))
    stage, difficulty, _, _, result, _, _, _, dice, _, heroes, _ = battle
    if not stage:
        return pack((music, 1, 0, (b"", b"" if result else pack(battle[1:]), b"")))
    stage = _STAGES[stage + (result == _VICTORY)]
    party = [[hero[0], hero[2]] + hero[6:8] + hero[9:] for hero in heroes]
    campaign = [stage, difficulty, dice[0][0][0], _RETURNS[difficulty], 0, party, []]
    return pack((music, 0, stage, (pack(campaign), b"", b"")))
