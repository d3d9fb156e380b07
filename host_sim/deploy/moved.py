"""Where the files of a bundled game went since the first release, and what changed in them."""

from pathlib import PurePosixPath

from host_sim.deploy.contents import Files

_FOLDERS = {".toml": "tables", ".csv": "tables", ".txt": "tables", ".bmp": "art"}
_ROWS = "Each row is now a [Name] and its keys, in place of a list."
_RENAMED = {
    "games/farm/boat.bmp": "games/farm/art/ground.bmp",
    "games/farm/rain.bmp": "games/farm/art/small.bmp",
    "games/farm/rainy.bmp": "games/farm/art/spring_wet.bmp",
    "games/farm/sunny.bmp": "games/farm/art/spring.bmp",
    "games/asteroids/logo.bmp": "games/asteroids/art/title.bmp",
    "games/stars/bursts.bmp": "games/stars/art/puff.bmp",
    "games/stars/satellite.bmp": "games/stars/art/wreck.bmp",
}
_RENAMED |= {
    f"games/valor/pictures/battle{n}.bmp": "games/valor/art/pictures/map.bmp" for n in range(1, 7)
}
_CHANGES = {
    "games/asteroids/logo.bmp": "It is now the whole title screen.",
    "games/stars/bursts.bmp": "Its tiles are now 11x9.",
    "games/farm/start.toml": "It now begins with the line [start].",
    "games/farm/actors.bmp": "It now has the farmer and the cow, and marks.bmp has the rest.",
    "games/farm/ground.bmp": "It is now 128x80, with more crops and the buildings.",
    "games/farm/items.bmp": "It now has an icon for each crop, and none for its seed.",
    "games/farm/tiles.bmp": "It now has 64 tiles.",
    "games/survival/actors.bmp": "It now has 25 tiles, with the rivals and the hotbar's slots.",
    "games/survival/bars.bmp": "It is now 8 wide.",
    "games/survival/ground.bmp": "It is now 56x112, and its top row is marks.bmp.",
    "games/survival/items.bmp": "Its tiles are now 12x12, and there are 31.",
    "games/survival/items.toml": "The canteen now has stack = 1.",
    "games/valor/goods.toml": _ROWS,
    "games/valor/heroes.toml": _ROWS,
    "games/valor/monsters.toml": _ROWS,
}
_OLD_STORIES = ("games/farm/talk/", "games/survival/host.txt", "games/valor/story.txt")
_STORY = "It has all of the game's text, in the form that docs/data.md gives."


def new_place(path: str) -> str | None:
    """Return where a game's table or picture would lie today, if it is not there."""
    top, game, inside = [*path.split("/", 2), "", ""][:3]
    folder = _FOLDERS.get(PurePosixPath(inside).suffix)
    if top != "games" or not folder or inside.startswith(folder + "/"):
        return None
    return f"games/{game}/{folder}/{inside}"


def advice(path: str, files: Files) -> str:
    """Tell an owner where the changes to a file go, now that an install of `files` lacks it."""
    story = "/".join([*path.split("/")[:2], "tables/story.txt"])
    if path.startswith(_OLD_STORIES) and story in files:
        return f"Make your changes again in {story}. {_STORY}"
    place = _RENAMED.get(path) or new_place(path)
    if place and place in files:
        return f"Make your changes again in {place}. {_CHANGES.get(path, '')}".strip()
    return ""


def left_behind(path: str, data: bytes, files: Files) -> str:
    """Return a note if an owner's file lies where only the first release looked for it."""
    place = new_place(path)
    if not place or files.get(place) == data:
        return ""
    what, folder = advice(path, files), place.rpartition("/")[0] + "/"
    if not what and folder.count("/") > 3 and any(file.startswith(folder) for file in files):
        what = f"Move it to {folder}"  # such as one more of Valor's heroes
    name = next((story for story in _OLD_STORIES if path.startswith(story)), path)
    return what and f"your {name} stays, but is no longer read. {what}"
