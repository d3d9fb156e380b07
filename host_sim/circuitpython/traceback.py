"""Tracebacks as a board writes them."""

from __future__ import annotations

from . import _check, _machine

__all__ = ["format_exception", "print_exception"]


def format_exception(error: BaseException) -> list[str]:
    _check.of_type(error, BaseException, "exc")
    return [_machine.machine.format_exception(error)]


def print_exception(error: BaseException) -> None:
    _machine.machine.report(format_exception(error)[0])
