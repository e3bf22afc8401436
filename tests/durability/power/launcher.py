"""The process that strace follows. It imports Skullery once, and forks for each command that it is sent.

A request is a line of JSON, and so is its reply. Its commands end when its input does.
"""

import gc
import json
import os
import signal
import sqlite3
import stat
import sys
import traceback
from functools import partial
from pathlib import Path

import skullery.cli.commands
import skullery.cli.serve
import skullery.server.app
import skullery.server.launch
from skullery.games.registry import GAMES

ENDED = "The command has ended."


class _NeverFlushing(sqlite3.Connection):
    def execute(self, query, *values):
        return super().execute(query.replace("synchronous = FULL", "synchronous = OFF"), *values)


def _take_out(kind):
    """Only for showing that the test can fail."""
    if kind == "database":
        sqlite3.connect = partial(sqlite3.connect, factory=_NeverFlushing)
    elif kind:
        fsync, is_spared = os.fsync, {"file": stat.S_ISDIR, "folder": stat.S_ISREG}[kind]
        os.fsync = lambda descriptor: is_spared(os.fstat(descriptor).st_mode) and fsync(descriptor)


def _run(arguments, log, without):
    try:
        output = os.open(log, os.O_WRONLY)
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output, stream.fileno())
        _take_out(without)
        sys.argv[1:] = arguments
        skullery.cli.main()
    except SystemExit as end:
        os._exit(end.code or 0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _answer(logs, verb, *details):
    if verb == "run":
        pid = os.fork() or _run(*details)
        logs[pid] = Path(details[1])
        return pid
    (pid,) = details
    if verb == "kill":
        # A write that SIGKILL interrupts may or may not have been made, and strace cannot tell which.
        os.kill(pid, signal.SIGSTOP)
        os.waitid(os.P_PID, pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        os.kill(pid, signal.SIGKILL)
    has_ended, status = os.waitpid(pid, os.WNOHANG if verb == "poll" else 0)
    if not has_ended:
        return None
    with logs.pop(pid).open("a") as log:
        log.write(ENDED)
    return os.waitstatus_to_exitcode(status)


def main():
    logs = {}
    list(GAMES.values())
    gc.freeze()
    try:
        for line in sys.stdin:
            print(json.dumps(_answer(logs, *json.loads(line))), flush=True)
    finally:
        for pid in logs:
            os.kill(pid, signal.SIGKILL)


if __name__ == "__main__":
    main()
