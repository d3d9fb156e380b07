"""settings.toml, the options screen, the high scores and the save."""

import re
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from games.asteroids import rules
from games.asteroids.model.options import OPTIONS
from games.asteroids.model.settings import CUSTOM, VOYAGE
from games.asteroids.model.tables import read_presets
from games.asteroids.model.trip import TOP_WAVE, UPGRADES
from games.asteroids.rules import Game
from host_sim.testing import Player
from lantern.core.pack import pack, unpack
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

FILE = Path(rules.__file__).parent / "tables/settings.toml"
DEFAULTS = [3, 750, 11, 2, 140, 500, 5, 500, 8, 0]
# Version 1: BZA has 2,400 on Classic, and Custom, which is chosen, has four lives.
SAVE = bytes.fromhex(
    "64036a048e170b028c04940f05940f080043425a41646562804b43425a416200432d2d2d6200432d2d2d6200"
    "432d2d2d6200432d2d2d656200432d2d2d6200432d2d2d6200432d2d2d6200432d2d2d6200432d2d2d656200"
    "432d2d2d6200432d2d2d6200432d2d2d6200432d2d2d6200432d2d2d656200432d2d2d6200432d2d2d620043"
    "2d2d2d6200432d2d2d6200432d2d2d"
)


def values(settings):
    return [getattr(settings, option.key) for option in OPTIONS]


def read(tmp_path, text):
    (tmp_path / "tables").mkdir(exist_ok=True)
    (tmp_path / "tables/settings.toml").write_bytes(text.encode())
    return [values(preset) for preset in read_presets(SimpleNamespace(folder=f"{tmp_path}/"))]


def bundled():
    return [values(preset) for preset in Player(Game).game.presets]


def top_fives(game):
    records = game.records
    return [
        [(records.score(mode, at), records.initials(mode, at)) for at in range(5)]
        for mode in range(VOYAGE + 1)
    ]


def finish(player, score, *initials):
    """Play a game that ends on this score."""
    if player.scene.name == "title" and player.scene.entry() != "classic":
        player.press(DOWN)
    player.press(A).game.scene.space.score = score
    player.run(1).choose("End this game")
    return player.run(60).press(*initials)


def test_classic_is_the_defaults_with_or_without_the_file(tmp_path):
    assert bundled()[0] == DEFAULTS
    assert read(tmp_path, "") == [DEFAULTS] * 4


def test_the_files_comments_give_the_true_ranges():
    ranges = re.findall(r"^(\w+) = .*# ([\d.]+) to ([\d.]+)", FILE.read_text(), re.MULTILINE)
    assert [(key, float(low), float(high)) for key, low, high in ranges] == [
        (option.key, option.low / scale, option.high / scale)
        for option in OPTIONS
        for scale in [1000 if option.is_decimal else 1]
    ]
    assert list(tomllib.loads(FILE.read_text())) == ["classic", "easy", "arcade", "custom"]


def test_a_preset_takes_what_it_leaves_out_from_classic(tmp_path):
    presets = read(tmp_path, "[easy]\nmax_speed = 1\n[classic]\nlives = 7.0\n")
    assert presets[1] == [7, 1000] + DEFAULTS[2:]
    assert presets[CUSTOM] == [7] + DEFAULTS[1:]


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    text = "\ufeff" + FILE.read_text().replace("\n", "\r\n").rstrip()
    assert read(tmp_path, text) == bundled()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[classic]\nlives = 0", "[classic] lives must be a number from 1 to 9"),
        ("[arcade]\nmax_speed = 2.001", "[arcade] max_speed must be a number from 0.25 to 2"),
        ("[easy]\ndrag = -0.001", "[easy] drag must be a number from 0 to 0.02"),
        ("[easy]\ndrag = 0.0025", "[easy] drag must be a multiple of 0.001"),
        ("[easy]\nlives = 2.5", "[easy] lives must be a multiple of 1"),
        ("[easy]\nlives = '3'", "[easy] lives must be a number"),
        ("[easy]\nlives = true", "[easy] lives must be a number"),
        ("[easy]\nlifes = 3", "[easy] lifes is not one of acceleration, asteroid_limit"),
        ("\n[hard]\nlives = 1", "line 2: [hard] is not one of classic, easy"),
        ("lives = 1", "line 1: start each of up to 255 rows with a [name]"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(ValueError, match=r"settings\.toml.*" + re.escape(message)):
        read(tmp_path, text)


def test_a_change_goes_to_custom_and_is_saved():
    player = Player(Game).press(DOWN, DOWN, A, RIGHT, DOWN, DOWN, LEFT, B)
    game = Player(Game, save=player.saved).game
    easy = bundled()[1]
    assert (game.preset, values(game.presets[1])) == (CUSTOM, easy)
    assert values(game.settings()) == [easy[0], easy[1] - 50] + easy[2:]


def test_a_setting_stops_at_its_limits_and_reaches_the_game():
    player = Player(Game).press(DOWN, DOWN, A, DOWN, LEFT, LEFT, LEFT)
    assert (player.game.presets[CUSTOM].lives, player.events[-1]) == (1, "deny")
    assert player.run(200, RIGHT).press(A).game.scene.space.lives == 9


def test_custom_follows_the_file_until_it_is_changed():
    game = Player(Game).game
    game.presets[CUSTOM].lives = 6  # as if the file had been edited since the save
    game.load(Player(Game).game.save(), 2)
    assert game.presets[CUSTOM].lives == 6


def test_the_top_five_are_kept_for_each_preset():
    player = Player(Game)
    for score in (300, 100, 500, 300, 200, 400):
        finish(player, score, UP, A, A, A)
    assert finish(player, 200).scene.result.rank == -1  # a tie with the fifth is not enough
    finish(player.press(B, DOWN, RIGHT), 50, RIGHT, RIGHT, DOWN, A)
    classic, easy, arcade, *_ = top_fives(Player(Game, save=player.saved).game)
    assert classic == [(500, b"DAA"), (400, b"GAA"), (300, b"BAA"), (300, b"EAA"), (200, b"FAA")]
    assert (easy[0], easy[1][0], arcade[0][0]) == ((50, b"GAZ"), 0, 0)


@pytest.mark.parametrize("score", [100, 0])
def test_fire_that_is_still_being_pressed_does_not_dismiss_the_result(score):
    player = Player(Game).press(DOWN, A)
    player.game.scene.space.score = score
    result = player.run(1).choose("End this game").scene.result
    assert (player.press(*[A] * 30).scene.name, result.place) == ("game_over", 0)
    assert player.press(*[A] * (4 if score else 1)).scene.name == "classic"


def test_b_steps_back_through_the_initials_and_then_to_the_title():
    player = finish(Player(Game), 100, A, UP, B, UP)
    assert (player.game.scene.name, player.game.initials) == ("game_over", b"BBA")
    assert player.press(B, B).game.scene.name == "title"
    assert top_fives(player.game)[0][0] == (100, b"BBA")


def test_a_score_outlasts_quitting_and_unconfirmed_initials():
    player = Player(Game).press(DOWN, A)
    player.game.scene.space.score = 250
    assert Player(Game, save=player.run(1).game.save()).game.records.score(0) == 250
    assert player.game.records.score(0) == 0
    assert Player(Game, save=finish(Player(Game), 350).saved).game.records.score(0) == 350


def test_beating_the_high_score_is_announced_once():
    player = Player(Game, save=SAVE, version=1).press(DOWN, RIGHT, A)
    for score, times in ((2400, 0), (2450, 1), (2500, 1)):
        player.game.scene.space.score = score
        assert player.run(1).events.count("record") == times


def test_a_released_save_opens_whole_and_is_kept_by_the_next():
    fields = unpack(SAVE)
    fives = [[(20_000 - 999 * mode - at, b"AB%d" % at) for at in range(5)] for mode in range(4)]
    assert top_fives(Player(Game, save=SAVE, version=1).game)[0][0] == (2400, b"BZA")
    player = Player(Game, save=pack([*fields[:3], fives]), version=1)
    for game in (player.game, Player(Game, save=player.game.save()).game):
        assert (game.preset, values(game.settings())) == (CUSTOM, [4] + DEFAULTS[1:])
        assert (top_fives(game), game.initials) == ([*fives, [(0, b"---")] * 5], b"BZA")
    assert (player.scene.entry(), player.medals) == ("voyage", ["old_school"])
    assert player.progress == "Best 20000"


@pytest.mark.parametrize(("preset", "medals"), [(0, ["old_school"]), (1, [])])
def test_only_the_classic_preset_earns_its_medal(preset, medals):
    player = Player(Game).press(DOWN, *[RIGHT] * preset)
    assert finish(player, 9950, A, A, A).medals == []
    assert finish(player, 10_000).medals == medals


def test_the_largest_save_fits_220_bytes_and_its_card():
    player = Player(Game, save=SAVE, version=1)
    game, trip = player.game, player.game.checkpoint
    for option in OPTIONS:
        setattr(game.custom, option.key, option.high)
    for name, most in UPGRADES:
        setattr(trip, name, most)
    trip.wave, trip.score, trip.hull, trip.crystals = TOP_WAVE, 999_950, 7, 99
    game.records.add(VOYAGE, 999_950, b"WWW")
    assert len(game.save()) <= 220 and player.progress == "Endless 990, best 999950"
    assert vars(Player(Game, save=game.save()).game.checkpoint) == vars(trip)


@pytest.mark.parametrize(("version", "fields"), [(1, 4), (2, 5)])
@pytest.mark.parametrize("junk", [-1, 99, [[1]], [0] * 11, [[[1, b"A"]] * 5] * 4])
def test_a_damaged_save_is_refused(version, fields, junk):
    good = SAVE if version == 1 else Player(Game).game.save()
    for field in range(fields):
        values = unpack(good)
        values[field] = junk
        with pytest.raises(ValueError):
            Player(Game, save=pack(values), version=version)
