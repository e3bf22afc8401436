"""A real server for tests that are not about starting one. On Linux it is forked with its imports done."""

import multiprocessing
import os
import sys
from pathlib import Path

from tests.support.server import Server

_MAIN = "import skullery.cli; skullery.cli.main()"


class ForkedServer(Server):
    """`script` is Python that ends in `skullery.cli.main()`. Our modules may be imported before it runs."""

    def __init__(self, data_folder, script=_MAIN, **details):
        super().__init__(data_folder, command=(sys.executable, "-c", script), **details)
        self._script = script

    def _launch(self, arguments, env, log):
        if sys.platform != "linux":
            return super()._launch(arguments, env, log)
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(["tests.support.preloaded"])
        return _Fork(forks.Process(target=_run, args=(self._script, arguments, env, log.name)))


def _run(script, arguments, env, log):
    with Path(log).open("wb") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
            stream.reconfigure(write_through=True)
    os.environ.update(env)
    sys.argv[1:] = arguments
    exec(script, {})


class _Fork:
    """As much of `Popen` as `Server` uses."""

    def __init__(self, process):
        process.start()
        self._process, self.pid, self.kill = process, process.pid, process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, seconds=None):
        self._process.join(seconds)
        assert self.poll() is not None, "The server did not stop."

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)
