"""The real server as a child process, and the rule for tests that need something the machine may lack."""

import os
import re
import secrets
import signal
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

PATIENCE_SECONDS = 60  # only a hung test waits this long
NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # httpx would load them all for each request


def in_ci():
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def skip_unless(condition, reason):
    """Skips with a notice on a developer's machine. In CI, nothing may be missing."""
    if condition:
        return
    if in_ci():
        pytest.fail(f"CI may not skip this: {reason}", pytrace=False)
    pytest.skip(reason, allow_module_level=True)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Server:
    """`skullery serve` on 127.0.0.1. As a context manager, it starts and stops by itself."""

    first_page = "/library"  # that `start` waits for. The home page is served before the rest has loaded.

    def __init__(
        self,
        data_folder,
        *,
        command=(sys.executable, "-m", "skullery"),
        env=None,
        cwd=None,
        owner_key=None,
        options=(),
    ):
        self.data_folder = Path(data_folder)
        self.owner_key = owner_key or secrets.token_urlsafe(24)
        self.port = 0  # the first start picks a free one, and a restart keeps it
        self._command = [str(part) for part in command]
        self._env = {
            "SKULLERY_MODELS": "off",
            **(os.environ if env is None else env),
            "WAKEPY_FAKE_SUCCESS": "1",
        }
        self._cwd = cwd
        self._options = options
        self._process = None
        self._output = ""
        self._log = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self._process.pid

    @property
    def has_ended(self):
        return self._process.poll() is not None

    @property
    def output(self):
        """All that the latest run has printed."""
        return self._log.read_text(encoding="utf-8", errors="replace") if self._log else self._output

    def start(self):
        assert self._process is None, "The server is already running."
        arguments = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data_folder)]
        with tempfile.NamedTemporaryFile(prefix="skullery-", suffix=".log", delete=False) as log:
            self._log = Path(log.name)
            env = self._env | {"SKULLERY_OWNER_KEY": self.owner_key, "PYTHONUNBUFFERED": "1"}
            self._process = self._launch(["serve", *arguments, "--no-browser", *self._options], env, log)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)
        return self

    def _launch(self, arguments, env, log):
        return subprocess.Popen(
            [*self._command, *arguments],
            env=env,
            cwd=self._cwd,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def _answers(self):
        if not (found := re.search(r"http://127\.0\.0\.1:(\d+)\s", self.output)):
            return False
        self.port = int(found[1])
        page = self.url + self.first_page
        try:
            return httpx.get(
                page, trust_env=False, verify=NO_CERTIFICATES, timeout=PATIENCE_SECONDS
            ).is_success
        except httpx.TransportError:
            return False

    def stop(self):
        """Asks the server to shut down, and waits until it has."""
        if self._process is not None:
            # On Windows, terminate() kills.
            self._process.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGTERM))
            try:
                self._process.wait(PATIENCE_SECONDS)
            finally:
                self.kill()

    def kill(self):
        """SIGKILL: the server gets no chance to tidy up."""
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._output = self.output
            with suppress(PermissionError):  # on Windows, a worker may still have it open
                self._log.unlink()
            self._process = self._log = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
