import random

import pytest

from games.farm.bots.tour import full_farm
from games.farm.model.farm import FIND, GRASS, PLANTED, WITHERED
from lantern.core.pack import pack, unpack
from lantern.core.pad import DOWN, A, B
from tests import kit

# A version 1 save. It must open for ever.
RELEASED = bytes.fromhex(
    "2f2f2f2f2f2f2f2f2f2f2f2f1a334537373b243331373325310233273927392f2f2f2f2f2f2f2f2f2f2f2500"
    "656f14090a05010000040602029e079e060188016488e30585cf0e9fe407960171009be70984c7e00188cfad"
    "0194eea40584b2ab058783f60480b0f2078784e30382ddf50393eaac049aa6b7038cf4a10382da5e94cf8e03"
    "8795f20790c7ef0745343c46526063540b0c0000000000000000000000000000000000005401010000000000"
    "00000000000000000000000000710000000000000000000000000000000000"
)
# One of version 2, on day 20.
SECOND = bytes.fromhex(
    "626164857f93eb0a81ae0f8a0372800a149201050000800046706f7461746f0c089e088e0801626263008000"
    "43686f650163018000476269675f63616e0101608801960b0062658000457768656174048801960b4df38901"
    "e0530301e04a0404e0556580004770756d706b696e078801960b49ffe32d0301e154e3ad"
)
# One of version 3, in summer.
THIRD = bytes.fromhex(
    "6261648da10e808a0b98d80695117a8f90080f900c050000980e980c028801960b00656540028801960b4feb"
    "d9f2e041f2e041f2e3b9e039e0816580004a73747261776265727279068801960b49efefefefe43de2d1f165"
    "800046746f6d61746f058801960b4aefefefe38521f01de61965800044636f726e058801960b49efefefe749"
    "1df0e235658000456d656c6f6e078801960b4fefefefefe711f02de381f041e361f0636362800046706f7461"
    "746f8000457368656c6c620602026362840080004768657272696e6762020205636284008000496472696674"
    "776f6f64620101086e6280004577686561740962810004628200036283000762800043686f65016280004363"
    "616e01628000476269675f63616e0162800048776964655f686f6501628000487261696e5f63616e01628700"
    "016286000662880007628000497365615f676c61737306628000436567670369628000467261646973688403"
    "62890081016285009201628100890262800045706572636884036280004574726f7574840362800044636172"
    "708403628000486d61636b6572656c840362800043636f648403600002424000410b4105410343a1a5014302"
    "020143010201"
)


def state(hand):
    return hand.farm.snapshot(), hand.game.rng.state


def test_a_released_save_opens(farmhand):
    hand = farmhand(RELEASED, version=1).start()
    farm, crops = hand.farm, hand.growing()
    assert (farm.gold, farm.day, farm.water, farm.x, farm.y) == (20, 9, 10, 248, 216)
    assert (hand.items.name[farm.orders[0].needs[0]], farm.orders[0].counts) == (b"Wheat", [6])
    assert (hand.count("hoe"), hand.count("can"), len(crops), farm.raining) == (1, 1, 13, 1)
    assert (crops[578], crops[581]) == (("potato", 3, 1), ("wheat", 2, 1))


def test_a_save_of_version_2_opens(farmhand):
    hand = farmhand(SECOND, version=2).start()
    farm, crops = hand.farm, hand.growing()
    assert (farm.gold, farm.day, farm.water, hand.items.name[farm.can]) == (320, 20, 50, b"Big can")
    assert (len(crops), crops[579], crops[658]) == (14, ("pumpkin", 1, 1), ("wheat", 2, 0))


def test_a_save_of_version_3_opens(farmhand):
    hand = farmhand(THIRD, version=3).start()
    farm = hand.farm
    assert (farm.gold, farm.day, list(farm.granted), len(hand.growing())) == (
        33295,
        15,
        [1, 2, 1],
        21,
    )
    assert (hand.count("wheat"), hand.count("egg"), farm.has("sprinklers")) == (9, 3, 1)
    dice, fields = unpack(THIRD)
    fields[14].append(["kale seed", 7])  # its stock
    assert farmhand(pack((dice, fields)), version=3).count("kale seed") == 7


@pytest.mark.parametrize("lands", [False, True], ids=["at the title", "on the island"])
def test_a_released_save_is_whole_when_saved_again(farmhand, lands):
    hand = farmhand(RELEASED, version=1)
    again = farmhand((hand.start() if lands else hand).game.save())
    assert state(again.start()) == state(farmhand(RELEASED, version=1).start())


def test_nothing_is_saved_before_a_farm_is_begun(farmhand):
    assert farmhand().press(A).game.save() == b""


def test_sleeping_saves_everything(hand, farmhand):
    hand.sow("radish", hand.land.chest).sow("wheat").ripen()
    hand.press(A).visit(0).pick("wheat", b"Sell").close().sow("potato", hand.plot + 5).sleep()
    again = farmhand(hand.saved, seed=9).start()
    assert state(again) == state(hand)
    assert again.cells[hand.land.chest] == WITHERED and again.land.where(FIND)


def test_a_full_farm_fits_and_a_jumbled_one_comes_back(farmhand):
    hand, rng = farmhand(full_farm()[1]).start(), random.Random(1)
    assert len(hand.game.save()) <= 950 and not hand.land.where(GRASS)
    for cell in hand.growing():
        crop = rng.randrange(1, len(hand.crops))
        hand.cells[cell] = PLANTED + crop
        hand.land.looks[cell] = rng.randrange(4 * len(hand.crops.growth[crop]) - 2)
    assert state(farmhand(hand.game.save()).start()) == state(hand)


def test_a_new_game_asks_first_and_clears_the_land(farmhand):
    hand = farmhand(full_farm()[1]).press(A, DOWN, A)
    assert hand.game.scene.heading == b"Erase your farm?"
    assert hand.press(B).game.save() == full_farm()[1]
    assert hand.press(A, DOWN, A).start().farm.snapshot() == farmhand().start().farm.snapshot()


def test_a_save_survives_reordered_and_added_crops(farmhand, folder):
    tables = (folder / "tables/crops.toml").read_text().strip().split("\n\n")
    added = tables[0].replace("radish", "beet")
    (folder / "tables/crops.toml").write_text("\n\n".join([added, *reversed(tables)]))
    after = farmhand(full_farm()[1], folder=folder).start()
    assert after.growing() == farmhand(full_farm()[1]).start().growing()
    assert (after.count("pumpkin seed"), after.count("beet")) == (20, 0)


def test_a_save_survives_a_removed_crop_and_tool(farmhand, folder, edit):
    edit("crops.toml", "[corn]", "[maize]")
    edit("requests.toml", '"corn"', '"maize"')
    edit("items.toml", "[can]", "[pail]")
    edit("start.toml", '"can"', '"pail"')
    before = farmhand(full_farm()[1]).start()
    after = farmhand(full_farm()[1], folder=folder).start()
    lost = {cell for cell, (name, *_) in before.growing().items() if name == "corn"}
    assert lost and after.growing().keys() == before.growing().keys() - lost
    assert (after.items.name[after.farm.can], after.count("maize")) == (b"Can", 0)
    back = farmhand(after.game.save()).start()
    assert (back.growing(), back.farm.stock) == (before.growing(), before.farm.stock)


@pytest.mark.parametrize(("across", "down"), [(0, 1), (3, 0), (2, 5), (-1, -1)])
@pytest.mark.parametrize("version", [1, 4])
def test_the_farm_moves_with_the_house(farmhand, folder, across, down, version):
    for path in folder.glob("tables/*.csv"):
        rows = [line.split(",") for line in path.read_text().split()]
        rows = [row[:1] * across + row[max(0, -across) :] for row in rows]
        path.write_text("\n".join(map(",".join, rows[:1] * down + rows[max(0, -down) :])))
    before = farmhand(RELEASED, version=1).start()
    save = RELEASED if version == 1 else before.game.save()
    after = farmhand(save, folder=folder, version=version).start()
    assert after.growing() == {
        (cell // 40 + down) * (40 + across) + cell % 40 + across: crop
        for cell, crop in before.growing().items()
    }
    place = (248 + 16 * across, 216 + 16 * down)
    assert ((after.farm.x, after.farm.y), after.farm.gold) == (place, before.farm.gold)


def test_a_ripe_crop_stays_ripe_when_its_growth_gets_longer(hand, farmhand, folder, edit):
    hand.sow("wheat").ripen()
    edit("crops.toml", "5, 6]", "5, 5, 5, 6]")
    assert farmhand(hand.game.save(), folder=folder).start().land.nights_left(hand.plot) == 0


@pytest.mark.parametrize(("ripe", "refund"), [(False, 450), (True, 1350)])
def test_a_crop_that_has_no_place_is_told_and_refunded(hand, farmhand, folder, ripe, refund):
    hand.sow("wheat")
    if ripe:
        hand.ripen()
    path = folder / "tables/things.csv"
    rows = [line.split(",") for line in path.read_text().splitlines()]
    row, column = divmod(hand.plot, hand.land.columns)
    rows[row][column] = "40"
    path.write_text("\n".join(map(",".join, rows)))
    after = farmhand(hand.game.save(), folder=folder).press(A, A)
    assert f"no place on it now: 1. The merchant has paid you {refund}g" in after.words()
    assert (after.start().cells[hand.plot], after.farm.gold) == (40, hand.farm.gold + refund)


@pytest.mark.parametrize("part", range(5))
@pytest.mark.parametrize("value", [7, [-1]])
def test_a_damaged_save_is_refused(farmhand, part, value):
    field, zero, rest = RELEASED.partition(b"\0")
    parts = unpack(rest)
    parts[part] = value
    with pytest.raises(kit.REFUSALS):
        farmhand(field + zero + pack(parts), version=1).start()


@pytest.mark.parametrize("length", [1, 60, len(RELEASED) - 1])
def test_a_save_cut_short_is_refused(farmhand, length):
    with pytest.raises(ValueError):
        farmhand(RELEASED[:length], version=1)


def test_a_damaged_byte_is_refused_or_playable(farmhand):
    data, refused = farmhand(RELEASED, version=1).game.save(), 0
    for at in range(0, len(data), 3):
        try:
            hand = farmhand(data[:at] + bytes([data[at] ^ 0x1B]) + data[at + 1 :])
        except ValueError:
            refused += 1
        else:
            assert hand.start().run(5, DOWN).press(A).game.save()
    assert refused > 10
