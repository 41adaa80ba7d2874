"""The earlier releases, taken from this checkout's history and installed apart from it.

python -m testkit.release    # install them ahead of time, and print the path of each Python
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

COMMITS = {
    "0.1.0": "f61f3c93e77b51a2ffb027f084d70bbc3c8487b8",
    "0.2.0": "13101a9df1fe337c9cea2f2c251cc880e86951ae",
}
ROOT = Path(__file__).parents[1]
ENVIRONMENTS = ROOT / ".releases"


class NotInHistory(Exception):
    """The checkout is shallow, or is not a git repository."""


def release_python(version: str) -> Path:
    """The Python that has the release. The first call installs it, and needs the package index."""
    environment = ENVIRONMENTS / version
    python, installed = environment / "bin" / "python", environment / ".installed"
    ENVIRONMENTS.mkdir(exist_ok=True)
    with FileLock(ENVIRONMENTS / "install.lock"):
        if not (installed.exists() and python.exists()):
            _install(version, environment)
            installed.touch()
    return python


def _install(version: str, environment: Path) -> None:
    archive, python = _archive(version), environment / "bin" / "python"
    with TemporaryDirectory() as source:
        subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
        subprocess.run([sys.executable, "-m", "venv", "--clear", environment], check=True)
        install = ("-m", "pip", "install", "--quiet", "--constraint", "constraints.txt")
        pip = subprocess.run([python, *install, ".[postgres]"], cwd=source, capture_output=True)
        if pip.returncode:
            raise RuntimeError(f"pip could not install release {version}:\n{pip.stderr.decode()}")


def _archive(version: str) -> bytes:
    commit = COMMITS[version]
    try:
        git = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        raise NotInHistory(
            f"git cannot find release {version} (commit {commit[:7]}) in this checkout."
            " It needs a clone with its whole history: try git fetch --unshallow."
        ) from error
    return git.stdout


if __name__ == "__main__":
    try:
        print(*map(release_python, COMMITS), sep="\n")
    except NotInHistory as missing:
        sys.exit(str(missing))
