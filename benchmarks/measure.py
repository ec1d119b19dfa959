"""Runs a command and measures it, workers included. Unix only."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
MIDTERM = ROOT / "examples/midterm.yaml"
EXAMSMITH = (sys.executable, "-m", "examsmith")


class Cost(NamedTuple):
    cpu: float
    wall: float
    mebibytes: float
    """Of the largest process."""


def cost(*command, cwd=None):
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    mebibytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, mebibytes)
