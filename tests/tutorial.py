"""Follow docs/tutorial.md in the current folder: make its edits and run its commands."""

import os
import re
import subprocess
from pathlib import Path

TUTORIAL = Path(__file__).parents[1] / "docs/tutorial.md"
BLOCK = r"\s*```\w+\n(.*?)```\s*"
STEP = re.compile(
    rf"```sh\n(.*?)```|[Ii]n `(\S+)`, replace{BLOCK}with{BLOCK}|Add to `(\S+)`:{BLOCK}", re.DOTALL
)


def follow():
    """A window is opened unseen, and closed after a moment."""
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    page = TUTORIAL.read_text("utf-8")
    steps = STEP.findall(page)
    blocks = sum(2 if edited else 1 for _, edited, *_ in steps)
    assert blocks == page.count("```") // 2, "a block of code is not part of any step"
    for commands, edited, old, new, extended, added in steps:
        for command in commands.splitlines():
            brief = " --frames 20 --saves .saves" * ("--watch" in command)
            subprocess.run(command + brief, shell=True, check=True, env=unseen)
        if edited:
            text = Path(edited).read_text("utf-8")
            assert text.count(old) == 1, old
            Path(edited).write_text(text.replace(old, new), "utf-8")
        if extended:
            with open(extended, "a", encoding="utf-8") as file:
                file.write(added)


if __name__ == "__main__":
    follow()
