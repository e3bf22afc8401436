"""However a job ends, no worker is left."""

import os
import signal
import subprocess
import sys
import threading

import httpx
import pytest

from skullery.tools.common.process_pool import Cancelled, ProcessPool
from tests.support.server import PATIENCE_SECONDS, wait_until
from tests.support.workers import wait_for_workers, wait_until_gone

LONG_JOB = {"name": "6-the-sleepless-king", "games": 5000}


def test_results_come_in_order_and_a_task_s_failure_is_the_caller_s():
    with ProcessPool(2) as pool:
        assert list(pool.map(abs, range(0, -9, -1))) == list(range(9))
        with pytest.raises(ValueError, match="invalid literal"):
            list(pool.map(int, ["x"]))


@pytest.mark.parametrize("workers", [1, 3])
def test_cancelling_drops_every_task_that_would_never_end(workers, tmp_path):
    marks = [tmp_path / str(number) for number in range(workers)]
    with ProcessPool(workers) as pool:
        results = pool.map(exec, [f"open({str(mark)!r}, 'w').close()\nwhile True: pass" for mark in marks])
        wait_until(lambda: all(mark.exists() for mark in marks))
        threading.Timer(0.1, pool.cancel).start()
        with pytest.raises(Cancelled):
            next(results)


@pytest.mark.skipif(os.name != "posix", reason="It needs process groups.")
def test_ctrl_c_leaves_no_traceback_and_no_worker(tmp_path):
    # A shell starts its background jobs, and so perhaps these tests, deaf to Ctrl+C.
    hearing = "import signal, skullery.cli; signal.signal(2, signal.default_int_handler); skullery.cli.main()"
    command = [sys.executable, "-c", hearing, "sim", "dungeon", "--games", "99999", "--data", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as sim:
        try:
            workers = wait_for_workers(sim.pid)
            os.killpg(sim.pid, signal.SIGINT)  # as a terminal does
            assert (sim.communicate(timeout=PATIENCE_SECONDS)[1].strip(), sim.returncode) == ("", 130)
        finally:
            sim.kill()
    wait_until_gone(workers)


@pytest.mark.parametrize("how", ["stop", "kill"])
def test_ending_the_server_ends_its_workers_with_no_traceback(fresh_server, how):
    url = f"{fresh_server.url}/api/library/report"
    headers = {"Authorization": f"Bearer {fresh_server.owner_key}"}
    with httpx.stream("POST", url, json=LONG_JOB, headers=headers, trust_env=False):
        workers = wait_for_workers(fresh_server.pid)
        getattr(fresh_server, how)()
    wait_until_gone(workers)
    assert "Traceback" not in fresh_server.output
