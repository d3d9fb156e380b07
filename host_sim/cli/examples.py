"""The examples at the end of each --help."""

_EXAMPLES = {
    "": {
        "new moth": "make a game",
        "play moth --watch": "play it while you edit",
        "check moth": "see whether a board will run it",
        "deploy moth": "put it on a board",
        "play --help": "see what a command takes",
    },
    "play": {
        "play stars": "a bundled game, in a window",
        "play moth --watch": "your own, again at each change",
        "play moth --bot --headless": "let its bot play it to the end",
    },
    "check": {"check moth": "one game", "check": "the one in this folder, or else all here"},
    "sound": {
        "sound moth": "list its tunes and effects",
        "sound moth catch": "play one",
        "sound stars title --out title.wav": "write one to a file",
    },
    "bench": {"bench moth": "one game", "bench --frames 300 --json": "all, briefly"},
    "deploy": {
        "deploy": "Lantern and its games, on the board that is plugged in",
        "deploy moth": "with your own game too",
        "deploy moth staged": "into an empty folder, to copy later",
    },
    "web": {
        "web moth --out moth.html": "a page to publish",
        "web moth --serve": "in your browser, while you edit",
    },
    "saves": {
        "saves": "list the laptop's",
        "saves backup saves.bin": "keep a copy",
        "saves copy farm --to board": "go on playing there",
    },
    "new": {
        "new moth_chase": "make the folder moth_chase",
        "new fox --from platformer": "start from a larger game",
    },
    "import": {
        "import hero.png --tile 16x24": "write hero.bmp",
        "import level.tmx --into moth": "write a map's files there",
        "import moth/maps/*.tmx --force": "import every map again, after an edit",
    },
}


def examples(command: str) -> str:
    """Return the text for a command, or with "" for `lantern` itself."""
    lines = _EXAMPLES[command]
    width = max(map(len, lines))
    return "\n".join(["examples:", *(f"  lantern {k:<{width}}  # {v}" for k, v in lines.items())])
