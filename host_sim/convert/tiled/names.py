"""Which TOML belongs to a map. It is apart from the import, whose libraries are slow to load."""

from pathlib import Path

MARK = "# Made by `lantern import`"
_A_GAMES_OWN = ("game.toml", "sounds.toml", "medals.toml")


def is_ours(path: Path) -> bool:
    """Return whether an import wrote the file at `path`."""
    with open(path, "rb") as file:
        return MARK.encode() in file.read(len(MARK) + 3)


def level_name(path: Path, folder: Path) -> str:
    """Return the name of the TOML for the map at `path`, which spares the others in `folder`."""
    name = f"{path.stem}.toml"
    taken = (folder / name).is_file() and not is_ours(folder / name)
    return f"{path.stem}-map.toml" if taken or name.lower() in _A_GAMES_OWN else name
