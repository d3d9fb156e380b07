"""The `lantern` command: its arguments, and nothing else."""

import argparse
import importlib
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from host_sim import files
from host_sim.cli import pipes
from host_sim.cli.examples import examples
from host_sim.errors import UserError, choices, nearest
from host_sim.paths import FIRMWARE

DEFAULT_BOARD = "pygamer"
USER_FOLDER = True  # what a --saves with no DIR gives

_GAME_HELP = "a game's name, or the path of its folder"
_OUTPUTS = {"screenshot": "a PNG", "gif": "a GIF", "record": "a recording"}


class _Parser(argparse.ArgumentParser):
    commands: dict[str, "_Parser"]

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *details: Any, **more: Any) -> NoReturn:
        from importlib.metadata import version  # which is slow to import

        print("lantern", version("lantern-console"))
        parser.exit()


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {low} to {high}")
        return int(text)

    return parse


def _add_run_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", default=DEFAULT_BOARD, metavar="ID", help="the board to simulate (%(default)s)")
    add("--drive", type=Path, metavar="DIR", help="run this folder as CIRCUITPY")
    add(
        "--firmware",
        nargs="?",
        const="",
        metavar="FILE",
        help="run this CircuitPython on an emulated PyGamer (with no FILE: $LANTERN_FIRMWARE)",
    )
    add("--seed", type=_whole_number(0, 2**30 - 1), metavar="N", help="seed the game's dice")
    add("--frames", type=_whole_number(1, 10**9), metavar="N", help="stop after this many frames")
    add("--json", action="store_true", help="give the result as JSON")


def build_parser() -> _Parser:
    parser = _Parser(prog="lantern", description="With no command, open the launcher in a window.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show Lantern's version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    parser.commands = commands.choices

    play = commands.add_parser("play", help="play in a window, or headless")
    add = play.add_argument
    add("game", nargs="?", metavar="GAME", help=_GAME_HELP + "; with none, the launcher")
    _add_run_options(play)
    add("--headless", action="store_true", help="no window: run as fast as possible")
    add("--bot", action="store_true", help="let the game's bot.py play")
    add("--screenshot", type=Path, metavar="FILE.png", help="save the last frame")
    add("--gif", type=Path, metavar="FILE", help="save the whole run as a GIF")
    add("--record", type=Path, metavar="FILE", help="save the buttons, for --replay")
    add("--replay", type=Path, metavar="FILE", help="play a recording back, and check it")
    add(
        "--saves",
        nargs="?",
        const=USER_FOLDER,
        type=Path,
        metavar="DIR",
        help="keep saves here (with no DIR: in your user folder, even for a bot)",
    )
    add("--watch", action="store_true", help="start again whenever a file changes")
    add("--usb", action="store_true", help="be a console on a USB cable, not on battery")
    add("--device-speed", action="store_true", help="run as slowly as a PyGamer would (modelled)")

    check = commands.add_parser("check", help="say whether a game will run on a board")
    check.add_argument("game", nargs="?", metavar="GAME", help=_GAME_HELP + "; with none, yours")

    sound = commands.add_parser("sound", help="list a game's tunes and effects, or play one")
    add = sound.add_argument
    add("game", metavar="GAME", help=_GAME_HELP)
    add("name", nargs="?", metavar="NAME", help="a tune or an effect; with none, list them")
    add("--out", type=Path, metavar="FILE.wav", help="write it to this file, and play nothing")

    bench = commands.add_parser("bench", help="hold games to a board's budgets")
    bench.add_argument("game", nargs="?", metavar="GAME", help=_GAME_HELP + "; with none, all")
    _add_run_options(bench)
    add = bench.add_argument
    add("--picture", choices=("large", "sharp"), help="the setting, on a screen that has both")
    add("--all-boards", action="store_true", help="only list the frames a second on every board")

    deploy = commands.add_parser("deploy", help="install on a CIRCUITPY drive")
    add = deploy.add_argument
    add("paths", nargs="*", type=Path, metavar="DRIVE", help="the drive, and any games' folders")
    add("--only", action="append", metavar="GAME", help="leave out games not named so (repeatable)")
    add("--source", action="store_true", help="install .py files, not compiled ones")
    add("--verbose", action="store_true", help="list each file")
    add("--dry-run", action="store_true", help="list what would be done, and do nothing")

    web = commands.add_parser("web", help="make one HTML file that plays in a browser")
    add = web.add_argument
    add("game", nargs="?", metavar="GAME", help=_GAME_HELP + "; with none, the whole console")
    add("--out", type=Path, metavar="FILE.html", help="write the page here")
    add("--serve", action="store_true", help="open it in a browser, and reload it on a change")
    add("--runtime", type=Path, metavar="FILE.tgz", help="MicroPython's npm package, without npm")
    add("--force", action="store_true", help="replace a file that this command did not write")

    saves = commands.add_parser("saves", help="list, back up, restore, erase or copy saves")
    add = saves.add_argument
    add(
        "action",
        nargs="?",
        default="list",
        choices=("list", "backup", "restore", "erase", "copy", "repair"),
        metavar="ACTION",
        help="list, backup FILE, restore BACKUP [GAME...], erase GAME, copy GAME, or repair",
    )
    add("words", nargs="*", metavar="WORD", help="the action's FILE, BACKUP or GAME")
    add("--saves", type=Path, metavar="DIR", help="this folder's saves, not your user folder's")
    add("--drive", nargs="?", const="", help="a board's saves (with no DRIVE: the mounted one)")
    add("--to", choices=("board", "laptop"), help="which way to copy")

    new = commands.add_parser("new", help="make a small game to start from")
    add = new.add_argument
    add("name", nargs="?", metavar="NAME", help="its folder's name, such as moth_chase")
    add(
        "--from",
        dest="template",
        default="moth",
        metavar="TEMPLATE",
        help="the game to copy (moth)",
    )
    add("--list", action="store_true", help="list the templates")

    convert = commands.add_parser("import", help="convert a picture or a Tiled map for the board")
    add = convert.add_argument
    add("files", nargs="+", metavar="FILE", help="pictures of any kind, or .tmx or .tmj files")
    add("--tile", metavar="WxH", help="a sheet's tile size, to check it against the limits")
    add("--colors", metavar="N", help="reduce it to N colours, from 2 to 16")
    add("--transparent", metavar="COLOR", help="such as ff00ff, black or none (magenta)")
    add("--rotations", metavar="N", help="make N frames of a sprite that turns")
    add("--into", type=Path, metavar="DIR", help="where to write (beside FILE)")
    add("--force", action="store_true", help="replace files that are there")
    for name, each in {"": parser, **parser.commands}.items():
        each.epilog, each.formatter_class = examples(name), argparse.RawDescriptionHelpFormatter
    return parser


def parse(arguments: list[str]) -> argparse.Namespace:
    """Read a command line. Its flags may stand anywhere, even before the command."""
    parser, words = build_parser(), list(arguments or ["play"])
    command = next((word for word in words if word in parser.commands), None)
    if command is None or not (words[0] == command or words[0].startswith("-")):
        if not words[0].startswith("-"):
            raise UserError(f"there is no command '{words[0]}'{_instead_of(words[0], parser)}")
        parser.parse_args(words)  # which gives the help, or says what is wrong
        parser.error("name a command")
    words.remove(command)
    if command == "saves" and "--drive" in words[:-1]:  # in `--drive erase`, no drive is named
        at = words.index("--drive")
        if words[at + 1].isidentifier() and not os.path.isdir(words[at + 1]):
            words[at] = "--drive="
    options, unknown = parser.commands[command].parse_known_intermixed_args(words)
    if unknown:
        flags = re.findall(r"--([a-z-]+)", parser.commands[command].format_usage())
        meant = unknown[0].startswith("-") and nearest(
            unknown[0].partition("=")[0].lstrip("-"), flags
        )
        hint = f": did you mean --{meant}?" if meant else ""
        parser.commands[command].error(f"unrecognized arguments: {' '.join(unknown)}{hint}")
    options.command = command
    # In `--firmware stars` the word is the game: an image is a file, and a game's name has no dot.
    word = getattr(options, "firmware", None)
    if word and options.game is None and not (os.path.isfile(word) or Path(word).suffix):
        options.game, options.firmware = word, ""
    if command in ("play", "check", "bench", "web") and os.path.isfile("game.toml"):
        if not any(getattr(options, name, None) for name in ("game", "drive", "replay")):
            options.game = "."
    return options


def _instead_of(word: str, parser: _Parser) -> str:
    """Suggest a command for a mistyped one, or for a game's name that stands alone."""
    if any(os.path.isfile(place / word / "game.toml") for place in (Path(), FIRMWARE / "games")):
        return f": did you mean 'play {word}'?"
    return choices(word, parser.commands)


def _check_outputs(options: argparse.Namespace) -> None:
    flags: dict[str, str] = {}
    for flag, kind in _OUTPUTS.items():
        if path := getattr(options, flag, None):
            files.check_replaceable(path, kind)
            other = flags.setdefault(os.path.realpath(path), flag)
            if other != flag:
                raise UserError(f"--{other} and --{flag} would both write {path}")


def main(arguments: list[str] | None = None) -> int:
    with pipes.may_close():
        try:
            options = parse(sys.argv[1:] if arguments is None else arguments)
            _check_outputs(options)
            # Each command is a module with a `run`, imported late so that --help is quick.
            module = "convert" if options.command == "import" else options.command
            status: int = importlib.import_module(f"host_sim.cli.{module}").run(options)
            return status
        except UserError as error:
            print(f"lantern: {error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130
