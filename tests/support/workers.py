"""Looks at the worker processes of a child that a test started."""

import subprocess
import time

from skullery.workshop.crew import cores
from tests.support.server import PATIENCE_SECONDS


def _processes():
    """The parent of each living process, but for multiprocessing's own bookkeeper."""
    listing = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,ppid=,stat=,args="], text=True)
    rows = (line.split(None, 3) for line in listing.splitlines() if "resource_tracker" not in line)
    return {int(pid): int(parent) for pid, parent, state, *_ in rows if not state.startswith("Z")}


def _wait_for(look, failure):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, failure
        time.sleep(0.05)
    return found


def wait_for_workers(parent):
    def whole_crew():
        children = {pid for pid, its in _processes().items() if its == parent}
        return len(children) == cores() and children

    return _wait_for(whole_crew, "The workers did not start.")


def wait_until_gone(workers):
    _wait_for(lambda: workers.isdisjoint(_processes()), "A worker is still running.")
