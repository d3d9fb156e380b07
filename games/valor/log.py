"""The one line of words at the foot of the screen, and the longer texts of story.txt."""


class Log:
    def __init__(self) -> None:
        self.line = bytearray(32)
        self.revision = 0
        self.say(b"")

    def say(self, words: bytes, a: bytes | int = 0, b: bytes | int = 0, c: bytes | int = 0) -> None:
        """Put a, b and c in place of each # in turn. Formatting would allocate."""
        line = self.line
        at = 0
        for code in words:
            if code != 35:
                at = self._put(at, code)
                continue
            if isinstance(a, int):
                unit = 1
                while unit * 10 <= a:
                    unit *= 10
                while unit:
                    at = self._put(at, 175 + a // unit % 10)  # digits in the accent colour
                    unit //= 10
            else:
                for code in a:
                    at = self._put(at, code)
            a, b = b, c
        for rest in range(at, 32):
            line[rest] = 32
        self.revision += 1

    def _put(self, at: int, code: int) -> int:
        if at < 32:
            self.line[at] = code
        return at + 1


def read_story(folder: str, name: str) -> list[str]:
    """Return the pages under `# name` in story.txt, one a line. They are too long to keep."""
    pages = []
    heading = ""
    with open(folder + "story.txt", "rb") as file:
        for raw in file:
            line = raw.decode().strip("\ufeff \t\r\n")
            if line.startswith("#"):
                heading = line[1:].strip()
            elif line and heading == name:
                pages.append(line)
    if not pages:
        raise ValueError("%sstory.txt: nothing under # %s" % (folder, name))
    return pages
