"""`play`: what a failed set-up says, and how it runs Skullery where there is no exec."""

import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.server import PATIENCE_SECONDS

PLAY = Path(__file__).parent.parent / "play"

BAD_CERTIFICATE = "error sending request for url\n  cause: invalid peer certificate: UnknownIssuer"
NO_UV = "\nERROR: No matching distribution found for uv==0.13.15"


@pytest.fixture
def play(tmp_path):
    """Its globals, for an empty checkout."""
    names = runpy.run_path(str(PLAY))["set_up"].__globals__
    names.update(ROOT=tmp_path, TOOLS=tmp_path / ".tools", VENV=tmp_path / ".venv")
    names.update(working_uv=lambda: "uv", find_python=lambda: sys.executable)
    return names


def complaint(play, output):
    play["attempt"] = lambda *_, **__: (False, output)
    with pytest.raises(SystemExit) as stop:
        play["set_up"]()
    return stop.value.code


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("error sending request for url\n  cause: dns error", "needs the internet"),
        (
            "Failed to establish a new connection: [Errno 111] Connection refused" + NO_UV,
            "needs the internet",
        ),
        ("Failed to build `msgspec==0.23.0`\n  cause: error sending request for url", "needs the internet"),
        ("Failed to build `msgspec==0.23.0`\nerror: Microsoft Visual C++ 14.0 is required", "wheel"),
        ("it doesn't have a source distribution or wheel for the current platform", "wheel"),
        (NO_UV, "wheel"),
        ("Failed to download `faker`\n  cause: No space left on device (os error 28)", "disk is full"),
        ("Failed to build `skullery`\n  cause: Nicht genug Speicherplatz. (os error 112)", "disk is full"),
        ("Failed to initialize cache\n  cause: Permission denied (os error 13)", "may not write"),
        ("failed to remove file: Zugriff verweigert (os error 5)", "may not write"),
        ("it is being used by another process. (os error 32)", "Another program"),
        (BAD_CERTIFICATE, "certificate"),
        ("connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'" + NO_UV, "certificate"),
        ("error sending request for url\n  cause: tunnel error: proxy authorization required", "A proxy or"),
        ("Could not fetch URL: 403 Client Error: Forbidden" + NO_UV, "A proxy or"),
        ("The lockfile needs to be updated, but `--locked` was provided.", "uv lock"),
    ],
)
def test_a_failed_set_up_names_its_cause(play, output, cause):
    said = complaint(play, output)
    assert cause in said
    assert ("internet" in said) == ("internet" in cause)
    assert (play["TOOLS"] / "setup.log").read_text("utf-8") == output


def test_an_unknown_failure_is_not_blamed_on_anything(play):
    log = play["TOOLS"] / "setup.log"
    assert complaint(play, "Oops") == f"Could not install Skullery’s packages. The details are in {log}."


def test_the_details_are_printed_when_the_log_cannot_be_written(play):
    play["TOOLS"].touch()
    said = complaint(play, "No space left on device")
    assert "disk is full" in said
    assert said.endswith("No space left on device")


def test_a_full_disk_is_not_taken_for_a_python_without_venv(play):
    play["working_uv"] = lambda: None
    assert "Could not install uv. The disk is full." in complaint(play, "[Errno 28] No space left on device")


def test_a_certificate_that_the_system_trusts_is_tried_before_giving_up(play):
    tries = []

    def sync(*_, env):
        tries.append(env)
        return len(tries) > 1, BAD_CERTIFICATE

    play["attempt"] = sync
    play["set_up"]()
    assert tries[1]["UV_SYSTEM_CERTS"] == "1"


def test_it_sets_up_again_only_when_the_lock_the_packages_or_the_options_have_changed(play):
    packages, syncs = play["VENV"] / "lib/python3.11/site-packages", []
    packages.mkdir(parents=True)
    play["set_up"] = lambda *options: syncs.append(options)
    changes = [lambda: None, lambda: (play["ROOT"] / "uv.lock").touch(), lambda: os.utime(packages, (0, 0))]
    for change in changes:
        change()
        for _ in range(2):
            play["set_up_if_needed"]("--frozen")
    play["set_up_if_needed"]("--extra")
    assert syncs == [("--frozen",)] * len(changes) + [("--extra",)]


def test_a_failed_first_run_does_not_tie_the_next_to_its_python(play):
    def sync(*_, env):
        play["VENV"].mkdir()
        return False, "Failed to build"

    play["attempt"] = sync
    with pytest.raises(SystemExit):
        play["set_up"]()
    assert not play["VENV"].exists()


@pytest.mark.parametrize(("installed", "chosen"), [("-3.13", "older"), (None, "ours")])
def test_a_python_too_new_for_the_wheels_is_the_last_resort(installed, chosen):
    names = runpy.run_path(str(PLAY))["set_up"].__globals__
    names["sys"] = SimpleNamespace(version_info=(3, 99, 0), executable="ours")
    names["attempt"] = lambda *command: (installed in command, "older\n")
    assert names["find_python"]() == chosen


# It outlasts the quarter of a second that subprocess gives a child after Ctrl+C.
SLOW_TO_STOP = """
import signal, sys, time
def stop(*_):
    time.sleep(1)
    sys.exit(7)
signal.signal(getattr(signal, "SIGBREAK", signal.SIGINT), stop)
print(flush=True)
for _ in range(600):
    time.sleep(0.1)
"""
AS_ON_WINDOWS = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(runpy.run_path(sys.argv[1])["run_as_child"]([sys.executable, "-c", sys.argv[2]]))
"""


def test_after_ctrl_c_the_server_is_given_the_time_to_stop():
    command = [sys.executable, "-c", AS_ON_WINDOWS, PLAY, SLOW_TO_STOP]
    group = {"creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0), "start_new_session": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **group) as play:
        play.stdout.readline()
        if os.name == "nt":
            play.send_signal(signal.CTRL_BREAK_EVENT)  # Ctrl+C cannot be sent to one group
        else:
            os.killpg(play.pid, signal.SIGINT)
        assert play.wait(PATIENCE_SECONDS) == 7
