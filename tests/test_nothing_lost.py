"""Random use of one console: no record may change unless a message names it.

To add a kind of step, write a method of `Owner` and mark it with `@step`.
"""

import random
import re
import shutil

import pytest

from host_sim import cli
from host_sim.cli.playthrough import Playthrough
from host_sim.saves.folder import FILE, NVM
from lantern.core.pack import unpack
from lantern.core.pad import A
from lantern.hw.storage.archive import SLOTS
from tests import kit

GAMES = {"ant": 5, "bee": 300, "cat": 700, "doe": 0}  # with the size of their saves
# The last keeps its count under the name of a table's row.
DOE = """
from lantern.core.columns import read_table
from lantern.core.fields import whole
from lantern.core.record import Record, by_row
from lantern.core.table import Table

Counter = Game
SAVE = Record(("counts", by_row("things", whole(0, 9999))))


class Things(Table):
    price = whole(1, 9)


class Game(Counter):
    def __init__(self, rng, folder):
        super().__init__(rng, folder)
        self.things = read_table(self, "things.toml", Things)

    def save(self):
        self.counts = [self.count]
        return SAVE.save(self) if self.count or getattr(self, "aside", None) else b""

    def load(self, data, version):
        SAVE.load(self, data)
        self.count = self.counts[0]
"""
UNNAMED = "could not be read at all"

STEPS = []


def step(weight):
    def add(method):
        STEPS.extend([method] * weight)
        return method

    return add


class Owner:
    """`counts` is how far each game should be. `missed` holds changes that are yet to be named.

    The simulator keeps its saves in the drive's own folder, so that it is that drive's board.
    """

    def __init__(self, seed, drive, capsys):
        self.rng, self.drive, self.capsys = random.Random(seed), drive, capsys
        self.folder = drive / "lantern_data"
        self.counts = dict.fromkeys(GAMES, 0)
        self.named, self.missed = set(), {}
        self.backups = []  # each file, with the counts that it was made of
        self.story = []

    def hear(self, message):
        """Note the games that a message says may have lost something."""
        for heading in ("may be in use", "left as it is", "Lost", "change to"):
            for names in re.findall(heading + r": (.*?)\.(?:\s|$)", message.lower(), re.I):
                self.named |= {game for game in GAMES if game in names}
        self.named |= {UNNAMED} if UNNAMED in message else set()

    def find(self, game, count):
        """Note what a game's save turned out to hold."""
        if count != self.counts[game]:
            self.missed[game] = count
        self.counts[game] = count

    def command(self, *words):
        status, out, err = kit.lantern(self.capsys, *words)
        self.hear(out + err)
        return status == 0

    def place(self):
        return self.rng.choice((("--saves", self.folder), ("--drive", self.drive)))

    def window(self, game):
        words = [
            "play",
            game,
            "--drive",
            str(self.drive),
            "--saves",
            str(self.folder),
            "--headless",
        ]
        run = Playthrough(cli.parse(words + ["--usb"] * (self.rng.random() < 0.3)))
        run.sim.step()
        self.find(game, run.sim.game.count)
        return run

    def count_on(self, run):
        """Press A, which saves, unless the game has said that it will not."""
        sim = run.sim
        refuses = sim.console.save_problem or "nothing that you play" in run.warning()
        sim.press(A)
        if not (refuses or "Not saved" in sim.text()):
            self.counts[sim.game_name] = sim.game.count

    def close(self, *runs):
        for run in runs:
            assert run.sim.errors == []
            run.finish(as_quit=self.rng.random() < 0.3)
        self.capsys.readouterr()  # the console itself must tell, as on a board

    @step(5)
    def play(self):
        run = self.window(self.rng.choice(list(GAMES)))
        for _ in range(self.rng.randint(1, 3)):
            self.count_on(run)
        self.close(run)

    @step(2)
    def play_in_two_windows(self):
        runs = [self.window(game) for game in self.rng.choices(list(GAMES), k=2)]
        for run in self.rng.choices(runs, k=4):
            self.count_on(run)
        self.close(*self.rng.sample(runs, 2))

    @step(2)
    def rename_a_row_and_put_it_back(self):
        """In between, the game saves, and anything else may happen that starts no game."""
        self.close(self.window("doe"))
        count, table = self.counts["doe"], self.drive / "games/doe/things.toml"
        table.write_text("[conker]\nprice = 1\n")
        self.counts["doe"] = 0
        run = self.window("doe")
        assert ("acorn" in run.sim.run(2).text()) == (count > 0), self.story
        run.finish(as_quit=True)
        self.rng.choice((self.deploy, self.repair))()
        assert "conker" in table.read_text()
        table.write_text("[acorn]\nprice = 1\n")
        self.counts["doe"] = count
        self.close(self.window("doe"))

    @step(4)
    def damage(self):
        rng = self.rng
        name, start = rng.choice(((NVM, 0), (FILE, SLOTS[0]), (FILE, SLOTS[1])))
        if not (self.folder / name).exists():
            return
        data = bytearray((self.folder / name).read_bytes())
        at, kind = start + rng.randrange(rng.choice((30, 1100))), rng.random()
        if kind < 0.15 and name == FILE:
            del data[at:]
        elif kind < 0.4:
            data[at + 5 : at + 45] = rng.randbytes(len(data[at + 5 : at + 45]))
        else:
            for place in (at, at ^ SLOTS[0] ^ SLOTS[1]) if kind < 0.6 and start else (at,):
                if place < len(data):
                    data[place] ^= 1 << rng.randrange(8)
        (self.folder / name).write_bytes(data)

    @step(1)
    def back_up(self):
        self.look()
        file = self.drive.parent / f"backup-{len(self.story)}.bin"
        if self.command("saves", "backup", file, "--saves", self.folder):
            self.backups.append((file, dict(self.counts)))

    @step(2)
    def restore(self):
        game = self.rng.choice(list(GAMES))
        for file, counts in self.backups[-1:]:
            if self.command("saves", "restore", file, game, *self.place()):
                self.counts[game] = counts[game]

    @step(1)
    def erase(self):
        game = self.rng.choice(list(GAMES))
        if self.command("saves", "erase", game, *self.place()):
            self.counts[game] = 0

    @step(1)
    def repair(self):
        assert self.command("saves", "repair", *self.place())

    @step(1)
    def deploy(self):
        assert self.command("deploy", self.drive, "--source", "--only", "stars")

    @step(2)
    def look(self):
        """Switch on, and read what the launcher has to say. By then all must have been told."""
        with kit.start(self.drive, saves=self.folder, usb=self.rng.random() < 0.3) as sim:
            records, pages = kit.records_read(sim), []
            while re.search("Ⓐ (OK|More)", sim.text()) and len(pages) < 5:
                pages.append(sim.text().split("\nⒶ")[0].removeprefix("Saves"))
                sim.press(A).run(2)
            assert sim.errors == []
        self.hear(" ".join(" ".join(pages).split()))
        for game in GAMES:
            version, data = records.get(game, (0, b""))
            count = unpack(data)[0] if version > 0 else 0
            self.find(game, count[0][1] if isinstance(count, list) else count)
        for game, count in self.missed.items():
            assert game in self.named or (UNNAMED in self.named and not count), (game, self.story)
        self.named, self.missed = set(), {}


@pytest.fixture(scope="module")
def console(tmp_path_factory):
    drive = kit.blank_board(kit.make_drive(tmp_path_factory.mktemp("board")))
    for game, size in GAMES.items():
        folder = kit.add_game(drive, game, padding=size)
    (folder / "rules.py").write_text((folder / "rules.py").read_text() + DOE)
    (folder / "things.toml").write_text("[acorn]\nprice = 1\n")
    return drive


SLOW = [pytest.param(seed, marks=pytest.mark.slow) for seed in (*range(2, 100), 156)]


@pytest.mark.parametrize("seed", [0, 1, *SLOW])
def test_no_record_is_lost_without_a_message_that_names_it(console, tmp_path, capsys, seed):
    owner = Owner(seed, shutil.copytree(console, tmp_path / "CIRCUITPY"), capsys)
    steps = [Owner.play] * 3 + [Owner.back_up] + owner.rng.choices(STEPS, k=22) + [Owner.look]
    for take in steps:
        owner.story.append(take.__name__)
        take(owner)
