"""Let a command finish its work when nobody reads what it prints, as in `lantern deploy | head`."""

import contextlib
import errno
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, TextIO

_CLOSED = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


class _Outlet:
    """A stream that drops what it is given, once its pipe is closed."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._try(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._try(self._stream.flush)

    def _try(self, send: Callable[[], object]) -> None:
        try:
            send()
        except OSError as error:
            if error.errno not in _CLOSED:
                raise
            with open(os.devnull, "wb") as nowhere:  # Python flushes once more as it exits
                os.dup2(nowhere.fileno(), self._stream.fileno())

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextlib.contextmanager
def may_close() -> Iterator[None]:
    """Inside this, printing to a closed pipe does nothing."""
    with open(os.devnull, "w", encoding="utf-8") as nowhere:
        out, err = _Outlet(sys.stdout or nowhere), _Outlet(sys.stderr or nowhere)
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            try:
                yield
            finally:
                out.flush()
                err.flush()
