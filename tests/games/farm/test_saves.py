import pytest

from games.farm.bots.tour import full_field
from games.farm.model.land import GRASS, PLANTED, SOIL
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


def state(hand):
    return hand.farm.snapshot(), hand.game.rng.state


def growing(hand):
    """Return each planted cell's crop, its stage, and whether it is wet."""
    land = hand.land
    return {
        cell: (hand.crops.name[land.crop(cell)], land.stage(cell), land.is_wet(cell))
        for cell, code in enumerate(hand.cells)
        if code >= PLANTED
    }


def stock(hand):
    return sorted(zip(hand.farm.bag.items, hand.farm.bag.counts, strict=True))


def test_a_released_save_opens(farmhand):
    hand = farmhand(RELEASED, version=1).start()
    farm = hand.farm
    assert (farm.gold, farm.day, farm.water, farm.x, farm.y) == (20, 9, 10, 254, 222)
    assert (farm.items.name[farm.order], farm.order_count, farm.raining) == (b"Wheat", 6, 1)
    assert (hand.count("Hoe"), hand.count("Can"), len(growing(hand))) == (1, 1, 13)
    assert (growing(hand)[578], growing(hand)[581]) == ((b"Potato", 3, True), (b"Wheat", 2, True))


@pytest.mark.parametrize("lands", [False, True], ids=["at the title", "on the island"])
def test_a_released_save_is_whole_when_saved_again(farmhand, lands):
    hand = farmhand(RELEASED, version=1)
    again = farmhand((hand.start() if lands else hand).game.save())
    assert state(again.start()) == state(farmhand(RELEASED, version=1).start())


def test_nothing_is_saved_before_a_farm_is_begun(farmhand):
    assert farmhand().press(A).game.save() == b""


def test_sleeping_saves_everything(hand, farmhand):
    hand.use("hoe", hand.farm.land.chest).sow("Radish").ripen()
    hand.press(A).sow("Potato", hand.plot + 5).use("can", hand.plot + 5).sleep()
    again = farmhand(hand.saved, seed=9).start()
    assert state(again) == state(hand)
    assert (again.cells[hand.plot], again.cells[hand.farm.land.chest]) == (GRASS, SOIL)


def test_every_tillable_cell_planted_fits_and_comes_back(farmhand):
    hand = farmhand(full_field()[1]).start()
    hand.sow("Wheat", hand.farm.land.chest).farm.give(hand.item("Wheat"), 5000)
    assert min(hand.cells) > 2
    assert any(hand.farm.spare)
    assert len(hand.game.save()) <= 1100
    assert state(farmhand(hand.game.save()).start()) == state(hand)


def test_a_new_game_asks_first_and_clears_the_land(farmhand):
    hand = farmhand(full_field()[1]).press(A, DOWN, A)
    assert hand.game.scene.heading == b"Erase your farm?"
    assert hand.press(B).game.save() == full_field()[1]
    assert hand.press(A, DOWN, A).start().farm.snapshot() == farmhand().start().farm.snapshot()


def test_continue_needs_a_save(farmhand):
    hand = farmhand().press(A, DOWN, A)
    assert (hand.events[-1], hand.game.started) == ("deny", False)


def test_a_save_survives_reordered_and_added_crops(farmhand, folder):
    tables = (folder / "tables/crops.toml").read_text().split("\n\n")[1:]
    added = tables[0].replace("radish", "beet").replace("Radish", "Beet")
    (folder / "tables/crops.toml").write_text("\n\n".join([added, *reversed(tables)]))
    before = farmhand(full_field()[1]).start()
    after = farmhand(full_field()[1], folder=folder).start()
    assert growing(after) == growing(before)
    assert (after.count("Pumpkin seed"), after.count("Beet")) == (60, 0)


def test_a_save_survives_a_removed_crop_and_tool(farmhand, folder, edit):
    edit("crops.toml", "[pumpkin]", "[squash]")
    edit("items.toml", "[can]", "[pail]")
    edit("start.toml", '"can"', '"pail"')
    before = farmhand(full_field()[1]).start()
    after = farmhand(full_field()[1], folder=folder).start()
    lost = {cell for cell, (name, *_) in growing(before).items() if name == b"Pumpkin"}
    assert {after.cells[cell] for cell in lost} == {GRASS}
    assert growing(after).keys() == growing(before).keys() - lost
    assert (after.count("Can"), after.count("Pumpkin")) == (1, 0)
    back = farmhand(after.game.save()).start()
    assert (growing(back), stock(back)) == (growing(before), stock(before))


def test_a_crop_that_is_back_on_land_since_replanted_is_refunded(hand, farmhand, folder, edit):
    hand.sow("Pumpkin")
    edit("crops.toml", "[pumpkin]", "[squash]")
    meanwhile = farmhand(hand.game.save(), folder=folder).start().sow("Wheat")
    back = farmhand(meanwhile.game.save()).start()
    assert (growing(back), back.farm.gold) == (growing(meanwhile), hand.farm.gold + 6000)


@pytest.mark.parametrize(("across", "down"), [(0, 1), (3, 0), (2, 5), (-1, -1)])
@pytest.mark.parametrize("version", [1, 2])
def test_the_farm_moves_with_the_house(farmhand, folder, across, down, version):
    for path in folder.glob("tables/*.csv"):
        rows = [line.split(",") for line in path.read_text().split()]
        rows = [row[:1] * across + row[max(0, -across) :] for row in rows]
        path.write_text("\n".join(map(",".join, rows[:1] * down + rows[max(0, -down) :])))
    before = farmhand(RELEASED, version=1).start()
    save = RELEASED if version == 1 else before.game.save()
    after = farmhand(save, folder=folder, version=version).start()
    assert growing(after) == {
        (cell // 40 + down) * (40 + across) + cell % 40 + across: crop
        for cell, crop in growing(before).items()
    }
    place = (254 + 16 * across, 222 + 16 * down)
    assert ((after.farm.x, after.farm.y), after.farm.gold) == (place, before.farm.gold)


def test_a_ripe_crop_stays_ripe_when_its_growth_gets_longer(hand, farmhand, folder, edit):
    hand.sow("Wheat").ripen()
    edit("crops.toml", "5, 6]", "5, 5, 5, 6]")
    assert farmhand(hand.game.save(), folder=folder).start().land.is_ripe(hand.plot)


@pytest.mark.parametrize(("ripe", "refund"), [(False, 1000), (True, 1500)])
def test_a_crop_that_has_no_place_is_told_and_refunded(hand, farmhand, folder, ripe, refund):
    hand.sow("Wheat")
    if ripe:
        hand.ripen()
    path = folder / "tables/things.csv"
    rows = [line.split(",") for line in path.read_text().splitlines()]
    row, column = divmod(hand.plot, hand.land.columns)
    rows[row][column] = "40"
    path.write_text("\n".join(map(",".join, rows)))
    after = farmhand(hand.game.save(), folder=folder).press(A, A, A)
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
    for at in range(len(data)):
        try:
            hand = farmhand(data[:at] + bytes([data[at] ^ 0x1B]) + data[at + 1 :])
        except ValueError:
            refused += 1
        else:
            assert hand.start().run(5, DOWN).press(A).game.save()
    assert refused > 20
