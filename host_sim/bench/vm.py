"""Find or fetch the 32-bit MicroPython. `python -m host_sim.bench.vm` fetches it."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from host_sim import cache


def folder() -> Path:
    return cache.folder() / "micropython"


def find() -> Path | None:
    """Return the VM's launcher. LANTERN_VM names another, or with `none` turns it off."""
    launcher = Path(os.environ.get("LANTERN_VM") or folder() / "micropython")
    return launcher if launcher.is_file() else None


def why_missing() -> str:
    if os.environ.get("LANTERN_VM"):
        return f"LANTERN_VM is {os.environ['LANTERN_VM']}, which is no file: unset it"
    command = "-m host_sim.bench.vm"
    if not _fetchable():
        return (
            "32-bit MicroPython runs only on x86 Debian: install Lantern there, in WSL or a "
            f"container if need be, and run python {command}"
        )
    return f"32-bit MicroPython is not fetched: run {shlex.quote(sys.executable)} {command}"


def _fetchable() -> bool:
    return platform.machine() in ("x86_64", "i686") and shutil.which("apt-get") is not None


def fetch() -> None:
    """Fetch the VM if it is missing. Not getting it is no error: its tests are then skipped."""
    if find():
        return
    if os.environ.get("LANTERN_VM") or not _fetchable():
        print(why_missing(), file=sys.stderr)
        return
    print("Fetching 32-bit MicroPython from Debian...", file=sys.stderr)
    script = Path(__file__).with_name("fetch-vm.sh")
    done = subprocess.run(["sh", script, folder()], capture_output=True, text=True, check=False)
    launcher = find()
    if done.returncode or not launcher:
        print(f"It could not be fetched: {done.stderr.strip()}", file=sys.stderr)
    elif subprocess.run([launcher, "-c", "pass"], capture_output=True, check=False).returncode:
        launcher.unlink()
        print("This computer cannot run 32-bit programs.", file=sys.stderr)


if __name__ == "__main__":
    fetch()
