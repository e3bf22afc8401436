import gc
import os

import pytest

from tests.support.deck import put_in_library
from tests.support.forked import ForkedServer
from tests.support.postgres import Postgres
from tests.support.server import Server, in_ci
from tests.support.simulated import SimulatedServer

os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # no test may keep the real machine awake
os.environ["SKULLERY_MODELS"] = "off"  # nor download or load a model, unless it asks to

gc.set_threshold(20_000)  # as the server does


def pytest_collection_finish():
    gc.freeze()  # or the collector walks every module and test again and again


def _failed_if_skipped(report):
    if in_ci() and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"CI may not skip this: {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped((yield))


@pytest.fixture
def server(tmp_path):
    """The whole web application in this process, on a clock that the test moves."""
    with SimulatedServer(put_in_library(tmp_path)) as simulated:
        yield simulated


@pytest.fixture
def fresh_server(tmp_path):
    """Started as a user starts it, for tests of how it starts and ends."""
    with Server(put_in_library(tmp_path)) as server:
        yield server


@pytest.fixture
def real_server(tmp_path):
    with ForkedServer(put_in_library(tmp_path)) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def database(postgres):
    """The address of an empty one."""
    return postgres.new_database()
