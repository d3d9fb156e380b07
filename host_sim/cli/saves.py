"""`lantern saves`."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from host_sim.deploy import target
from host_sim.errors import UserError, choices
from host_sim.saves import places
from host_sim.saves.contents import Contents
from host_sim.saves.folder import user_folder
from host_sim.saves.places import Home, Laptop, MountedDrive, Place, shown
from host_sim.saves.slots import Records
from lantern.hw.storage.archive import CAPACITY, CARD, SETTINGS, Archive
from lantern.hw.storage.report import owner_of

# What each action takes, with the fewest and the most words.
_FORMS = {
    "list": ("nothing more", 0, 0),
    "backup": ("a FILE to write", 1, 1),
    "restore": ("a BACKUP, and any GAMEs", 1, sys.maxsize),
    "erase": ("a GAME", 1, 1),
    "copy": ("a GAME", 1, 1),
    "repair": ("nothing more", 0, 0),
}


def run(options: Namespace) -> int:
    action, words = options.action, options.words
    form, fewest, most = _FORMS[action]
    if not fewest <= len(words) <= most:
        raise UserError(f"lantern saves {action} takes {form} (see lantern saves --help)")
    if (action == "copy") != bool(options.to):
        raise UserError("copy, and only copy, takes --to board or --to laptop")
    if action != "copy" and options.saves and options.drive is not None:
        raise UserError("give --saves or --drive, not both")
    try:
        _act(action, words, options)
    except OSError as error:
        where = f" {error.filename}" if error.filename else " the saves"
        raise UserError(f"cannot use{where}: {error.strerror or error}") from None
    return 0


def _act(action: str, words: list[str], options: Namespace) -> None:
    laptop = Laptop(options.saves or user_folder())
    home: Home = laptop
    if action == "copy" or options.drive is not None:
        home = MountedDrive(Path(options.drive) if options.drive else target.find())
    elif options.saves and action != "restore" and not os.path.isdir(options.saves):
        raise UserError(f"there is no folder {options.saves}")
    if action == "list":
        _list(home)
    elif action == "backup":
        _back_up(home, Path(words[0]))
    elif action == "restore":
        _change(home, _take(places.find(Path(words[0])), words[1:]), "Restored")
    elif action == "copy":
        source, home = (laptop, home) if options.to == "board" else (home, laptop)
        _change(home, _take(source, words), "Copied")
    elif action == "erase":
        # A board may have the record in nvm alone, so there any of its games will do.
        games = home.layout.games() if home.unseen else []
        names = {*home.contents().records(), *map(str.encode, games)}
        erased = _with_card(_find(words[0], names, home))
        _change(home, dict.fromkeys(erased, (0, b"")), "Erased")
    else:
        _change(home, {}, "Repaired")


def _read(place: Place) -> Contents:
    contents = place.contents()
    for sentence in place.trouble(contents):
        print(f"{place.path}: {sentence}")
    return contents


def _list(home: Home) -> None:
    contents = _read(home)
    records = contents.records()
    print(f"Saves in {home.path}: {contents.archive.length} of {CAPACITY} bytes")
    names = sorted(set(map(owner_of, records)))
    width = max((len(shown(name)) for name in names), default=0)
    for name in names:
        print(f"  {shown(name):{width}}  {home.title(name):24}  {_state(contents.archive, name)}")
    if not records:
        print("  There are none.")
    if home.unseen:
        print(home.unseen)


def _state(archive: Archive, name: bytes) -> str:
    version, data = archive.get(name)
    state = {-1: "damaged", 0: "no save"}.get(version, f"{len(data):4} bytes, version {version}")
    if name == SETTINGS:
        return state
    medals, progress = archive.card(name)
    words = "".join(c if c.isprintable() else "?" for c in progress.decode(errors="replace"))
    count = f"{len(medals)} medal{'s' * (len(medals) > 1)}" if medals else ""
    count = "medals damaged" if archive.get(CARD + name)[0] < 0 else count
    return "  ".join(filter(None, (state, words.replace("`", ""), count)))


def _with_card(name: bytes) -> list[bytes]:
    """Return the names of a game's records: its medals go wherever its save does."""
    return [name] if name == SETTINGS else [name, CARD + name]


def _back_up(home: Home, path: Path) -> None:
    if os.path.lexists(path):
        raise UserError(f"{path} is there already: choose another name")
    contents = _read(home)
    names = list(contents.records())
    if not names:
        raise UserError(f"{home.path} has no saves to back up. {home.unseen}".strip())
    with open(path, "xb") as file:
        file.write(contents.as_file())
    print(f"Backed up {_listed(names)} to {path}.")
    if home.unseen:
        print(home.unseen)


def _take(source: Place, words: list[str]) -> Records:
    """Return the records that `words` name, or else all. A spare gets its game's name back."""
    records = source.contents().records()
    if not records:
        raise UserError(f"{source.path} holds no saves that can be read. {source.unseen}".strip())
    _read(source)
    if source.unseen:
        print(source.unseen)
    taken = {}
    games = [_find(word, set(records), source) for word in words]
    for name in [name for game in games for name in _with_card(game) if name in records] or records:
        game = owner_of(name)
        what = f"{'save' if name == game else 'card'} of {shown(game)}"
        if records[name][0] >= 0:
            is_spare = words and game != SETTINGS and b"." in game
            taken[name.rpartition(b".")[0] if is_spare else name] = records[name]
        elif name in games or len(records) == 1 or (words and game not in records):
            raise UserError(f"the {what} in {source.path} is damaged")
        else:
            print(f"The {what} is damaged, and is left out.")
    return taken


def _find(word: str, names: set[bytes], place: Place) -> bytes:
    """A game goes by its folder's name, or else by its title."""
    names = set(map(owner_of, names))
    found = [name for name in names if shown(name) == word]
    found = found or [name for name in names if word and place.title(name).lower() == word.lower()]
    if len(found) != 1:
        choice = choices(word, sorted(map(shown, names)))
        raise UserError(f"{place.path} has no save '{word}'{choice}")
    return found[0]


def _change(home: Home, records: Records, done: str) -> None:
    with home.held(records):
        contents = home.contents()
        if contents.too_new and records:
            raise UserError(
                f"{home.path} has a newer Lantern's saves: update this one, "
                "or move them to a backup with lantern saves repair"
            )
        trouble = home.trouble(contents)
        if not (records or trouble):
            print(f"Nothing in {home.path} needs repair. {home.unseen}".strip())
            return
        try:
            contents.change(records)
            backup = home.store(contents)
        except OverflowError:
            raise UserError(
                f"there is no room in {home.path} for {_listed(list(records))}: erase a save first"
            ) from None
    for sentence in trouble:
        print(f"{home.path}: {sentence}")
    print(f"{done} {_listed(list(records)) or 'the saves'} in {home.path}.")
    if backup:
        print(f"What was there is backed up in {backup}.")
    if home.unseen and records:
        print(
            "Eject the drive and reset the board. A computer cannot see its nvm, so if that has "
            "a newer save of such a game, the board keeps it as a spare, and says so."
        )


def _listed(names: list[bytes]) -> str:
    games = dict.fromkeys(map(owner_of, names))
    return ", ".join("the settings" if name == SETTINGS else shown(name) for name in games)
