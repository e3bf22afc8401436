"""Other versions of Skullery, from git's history, to measure against."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASE = "86c1963"  # 0.1.0


def installed(commit: str, folder: Path) -> Path:
    """A checkout that its own `play` has set up."""
    folder.mkdir()
    files = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
    subprocess.run(["tar", "x"], cwd=folder, input=files, check=True)
    subprocess.run([sys.executable, folder / "play", "--help"], check=True, stdout=subprocess.DEVNULL)
    return folder
