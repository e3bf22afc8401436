"""All that a phone with an empty cache fetches, from the join link to the game's first screen."""

import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import httpx
from playwright.sync_api import Browser, sync_playwright

from bench.speed.common import OWNER_KEY, Row, skullery
from skullery.games.registry import GAMES
from skullery.i18n.languages import installed
from tests.browser.conftest import _CHROMIUMS, _FLAGS
from tests.browser.room import HOST

MOST_KB = 300


def _fetched(
    browser: Browser, origin: str, game: str, options: dict[str, str], language: str
) -> Counter[str]:
    """Bytes on the wire, headers included, by kind."""
    owner = httpx.Client(base_url=origin, headers={"Authorization": f"Bearer {OWNER_KEY}"}, trust_env=False)
    with (
        owner,
        browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True, locale=language) as phone,
    ):
        code = (
            owner.post("/api/tables", json={"game": game, "options": options})
            .raise_for_status()
            .json()["code"]
        )
        page, sizes, requests = phone.new_page(), Counter[str](), []
        page.on("requestfinished", lambda request: requests.append(request))
        page.on(
            "websocket",
            lambda live: live.on("framereceived", lambda text: sizes.update(socket=len(text.encode()))),
        )
        page.goto(f"{origin.replace('127.0.0.1', HOST)}/t/{code}")
        page.get_by_role("textbox").fill("Player 1")
        page.keyboard.press("Enter")
        page.locator(".lobby").wait_for()
        for number in (2, 3, 4):
            owner.post(f"/api/tables/{code}/seats", json={"name": f"Player {number}"}).raise_for_status()
        version = owner.post(f"/api/tables/{code}/start").raise_for_status().json()["version"]
        page.wait_for_function(f"() => document.querySelector('.table')?.dataset.version >= {version}")
        page.wait_for_timeout(3000)  # for whatever the screen fetches once it is up
        for request in requests:
            size = request.sizes()
            sizes[request.resource_type] += size["responseHeadersSize"] + size["responseBodySize"]
        return sizes


def phone(scratch: Path) -> Iterator[Row]:
    if not (chromium := next(filter(None, map(shutil.which, _CHROMIUMS)), None)):
        sys.exit("Chromium is not installed.")
    with (
        skullery(scratch) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium, args=_FLAGS) as browser,
    ):
        styles = [("trivia", {"style": "party"}), ("dungeon", {"rules": "advanced"})]
        for game, options in [*styles, *((each, {}) for each in GAMES)]:
            loads = {tag: _fetched(browser, server.origin, game, options, tag) for tag in installed().names()}
            sizes = max(loads.values(), key=Counter.total)
            totals = ", ".join(f"{tag} {each.total() / 1000:.0f}" for tag, each in loads.items())
            parts = ", ".join(f"{kind} {size / 1000:.0f}" for kind, size in sizes.most_common())
            total = sizes.total() / 1000
            yield Row(
                f"a phone’s first load of {' '.join([*options.values(), game])}, KB",
                f"{totals} (the largest: {parts})",
                f"under {MOST_KB}",
                total < MOST_KB,
            )
