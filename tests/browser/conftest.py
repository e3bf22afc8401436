import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.room import AXE, HOST, Room
from tests.support.forked import ForkedServer
from tests.support.server import skip_unless

# The first is the same engine with no windows or menus around it, and opens a page for much less.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# This list replaces Playwright's own, so it repeats those of its names that a page could notice.
_FEATURES_OFF = (
    "WebUIOmniboxPopup",  # with the next, two hidden pages for each device, which cost more than ours
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
)
_FLAGS = (
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
)
# With no memory for tiles, a page is laid out and answers taps, but its pixels are never filled in.
_NO_PIXELS = () if os.environ.get("SKULLERY_SCREENSHOTS") else ("--force-gpu-mem-available-mb=0",)

_SEEDED = "import secrets, skullery.cli; secrets.token_hex = lambda size: '5e' * size; skullery.cli.main()"

# One of these that began last would leave the other workers idle for a minute.
_LONGEST = ("story", "tournament", "story_book", "reading_aloud", "pseudo_language", "story_slips", "trivia")

expect.set_options(timeout=30_000)


def pytest_collection_modifyitems(items):
    first = {Path(__file__).with_name(f"test_{name}.py") for name in _LONGEST}
    items.sort(key=lambda item: item.path not in first)


# No wider, since Playwright's event loop would be in the way of other tests.
@pytest.fixture(scope="package")
def browser():
    chromium = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
    skip_unless(chromium, "Chromium is not installed.")
    skip_unless(AXE.exists(), "axe-core is not installed: it needs Node.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=_FLAGS + _NO_PIXELS)
        yield browser
        browser.close()


@pytest.fixture
def seeded_server(tmp_path):
    """Every table gets the same seed, so the same taps meet the same dice."""
    with ForkedServer(tmp_path, _SEEDED) as server:
        yield server


@pytest.fixture
def room(browser, real_server):
    room = Room(browser, real_server)
    yield room
    room.close()
    assert room.complaints == []
