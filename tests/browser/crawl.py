"""Taps for Dungeon Crawl, on its buttons and on its board."""

import json

from playwright.sync_api import expect

from skullery.games.dungeon.content.squares import offset_of
from tests.support.client import call, ok

_SIDE = 64  # of a square, in the drawing's units
_SPOT = """([x, y]) => {
  const spot = new DOMPoint(x, y).matrixTransform(document.querySelector(".world").getScreenCTM());
  // A touch near a button is drawn to it, so the point must be well clear.
  const clear = [-18, 18].every((across) => [-18, 18].every(
    (down) => document.elementFromPoint(spot.x + across, spot.y + down)?.closest(".lens")));
  const shown = !!document.elementFromPoint(spot.x, spot.y)?.closest(".lens");
  return { x: spot.x, y: spot.y, clear, shown };
}"""
_PAST_A_DOUBLE_TAP = "() => new Promise((done) => setTimeout(done, 270))"


def seen_by(device):
    """What the server tells this device's seat."""
    room = device.room
    token = json.loads(device.page.evaluate("localStorage['skullery.tables']"))[room.code]["seats"][0]
    return ok(call(room.server, "GET", f"/api/tables/{room.code}", token))


def play(device, tap):
    """Makes a tap that sends an action, and waits until the screen shows it and will take another."""
    with device.page.expect_response("**/actions") as sent:
        tap()
    assert sent.value.ok, sent.value.text()
    device.catch_up(sent.value.json()["version"])
    if _could_be_repeated(device.room, sent.value.request):
        device.page.evaluate(_PAST_A_DOUBLE_TAP)


def _could_be_repeated(room, request):
    """The page takes a second answer to one prompt for a double tap, but a closed prompt gets no second."""
    if not (prompt := request.post_data_json.get("prompt")):
        return True
    table = request.url.removeprefix(room.origin).removesuffix("/actions")
    token = request.headers["authorization"].removeprefix("Bearer ")
    return prompt in [each["id"] for each in ok(call(room.server, "GET", table, token))["prompts"]]


def press(device, name):
    play(device, lambda: device.tap(name))


def likeliest(device):
    return device.page.locator(".dock .primary")


def tap_square(device, square):
    """By way of the whole map, if the square is out of sight."""
    middle = [(each + 0.5) * _SIDE for each in offset_of(square)]
    if not device.page.evaluate(_SPOT, middle)["clear"]:
        device.tap("Whole map")
        expect(device.button("Whole map")).to_have_attribute("aria-pressed", "true")
    spot = device.page.evaluate(_SPOT, middle)
    device.page.touchscreen.tap(spot["x"], spot["y"])
    expect(device.page.locator(".cursor")).to_have_attribute(
        "transform", "translate({:g} {:g})".format(*middle)
    )


def squares_in_sight(device, squares):
    device.settle()
    middles = {square: [(each + 0.5) * _SIDE for each in offset_of(square)] for square in squares}
    return {square for square, middle in middles.items() if device.page.evaluate(_SPOT, middle)["shown"]}


def await_turn(device):
    """False if the quest ends first."""
    expect(device.button("End turn").or_(device.page.locator(".ending"))).to_be_visible()
    return not device.page.locator(".ending").count()
