"""Where things are on this computer."""

import importlib.util
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the device's files inside this package; in a checkout they lie beside it.
FIRMWARE = _PACKAGE / "firmware" if (_PACKAGE / "firmware").is_dir() else _PACKAGE.parent


def installed(package: str) -> Path:
    """Return an installed package's folder, or a lone module's file, without importing it."""
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{package} is not installed")
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
