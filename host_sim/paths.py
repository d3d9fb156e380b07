"""Where things are on this computer."""

import importlib.util
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the device's files inside this package; in a checkout they lie beside it.
FIRMWARE = _PACKAGE / "firmware" if (_PACKAGE / "firmware").is_dir() else _PACKAGE.parent


def installed(package: str) -> Path:
    """Return the folder of an installed package, without importing it."""
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{package} is not installed")
    return Path(spec.origin).parent
