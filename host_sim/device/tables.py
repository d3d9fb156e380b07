"""The boards that can be simulated: those that the stand-ins know, and any in boards.toml."""

import tomllib
from typing import Any

from host_sim.circuitpython._boards import BOARDS
from host_sim.circuitpython._described import PORTS
from host_sim.device.layout import Layout
from host_sim.errors import UserError


def tables_on(layout: Layout) -> dict[str, dict[str, Any]]:
    """Return the tables of a drive's boards.toml, by the board's id."""
    if not layout.find("/boards.toml"):
        return {}
    try:
        found = tomllib.loads(layout.read("/boards.toml").decode("utf-8-sig"))
    except ValueError as error:
        raise UserError(f"boards.toml cannot be read: {error}") from None
    return {name: table for name, table in found.items() if isinstance(table, dict)}


def table_of(layout: Layout, board_id: str) -> dict[str, Any] | None:
    """Return the table from which a board is simulated, or None for one that is known without."""
    if board_id in BOARDS:
        return None
    tables = tables_on(layout)
    if board_id not in tables:
        raise UserError(
            f"there is no board '{board_id}': choose from {', '.join(BOARDS | tables)},"
            " or add its table to boards.toml"
        )
    if tables[board_id].get("chip", "rp2040") not in list(PORTS):
        raise UserError(f"boards.toml [{board_id}] chip: expected one of {', '.join(PORTS)}")
    return tables[board_id]
