"""Each game is played in a made-up language, and no English but what was typed may reach a screen."""

import os
import random

import pytest

from skullery.library.built_in import built_in_games
from skullery.library.checking import check_file
from tests.browser.room import PHONE, TV
from tests.durability.library import SHORT, stocked
from tests.i18n import pseudo
from tests.support.client import Table, ok
from tests.support.forked import ForkedServer

STEPS = 30
TYPED = ("Ann", "Ben", "No idea", "skullery.test", "http")

_KEEP_ALL_TEXT = """{
  window.texts = new Set();
  const NAMES = ["aria-label", "aria-valuetext", "title", "alt", "placeholder"];
  const SKIPPED = "[hreflang], code, textarea";
  const keep = (node) => {
    if (node.nodeType === Node.TEXT_NODE) texts.add(node.data);
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(SKIPPED)) return;
    for (const name of NAMES) texts.add(node.getAttribute(name) ?? "");
    node.childNodes.forEach(keep);
  };
  const keepNew = (change) => {
    for (const node of change.type === "childList" ? change.addedNodes : [change.target])
      if (!node.parentElement?.closest(SKIPPED)) keep(node);
  };
  addEventListener("DOMContentLoaded", () => {
    keep(document.body);
    new MutationObserver((changes) => changes.forEach(keepNew)).observe(document.body,
      { subtree: true, childList: true, characterData: true, attributeFilter: NAMES });
  });
}"""
# It presses each kind of button once, to see what it opens. Nothing is sent, so the game stays as it is.
_EXPLORE = """async () => {
  const send = fetch, here = location.href;
  const drawn = () => new Promise((done) => setTimeout(done, 10));
  window.fetch = (path, request) => (request?.method ?? "GET") === "GET" ? send(path, request)
    : Promise.resolve(new Response('{"error": "…"}', { status: 409 }));
  window.pressed ??= new Set();
  const kind = (button) => (button.getAttribute("aria-label") ?? button.textContent).replace(/[ -~]/g, "");
  const fresh = (scope) => [...scope.querySelectorAll("button:enabled")].find((b) => !pressed.has(kind(b)));
  while (location.href === here) {
    const dialog = [...document.querySelectorAll("dialog[open]")].pop();
    const button = fresh(dialog ?? document);
    if (button) { pressed.add(kind(button)); button.click(); }
    else if (dialog) dialog.close();
    else break;
    await drawn();
  }
  window.fetch = send;
  if (location.href !== here) history.back();
}"""


@pytest.fixture(scope="module")
def real_server(tmp_path_factory):
    data = stocked(tmp_path_factory.mktemp("data"))
    own = [check_file(file).game for file in data.glob("library/*.yaml")]
    catalogues = pseudo.write_language(data / "catalogues", *own, *built_in_games().values())
    with ForkedServer(data, env=os.environ | {"SKULLERY_CATALOGUES": str(catalogues)}) as server:
        yield server


def device_at(room, table, size, seats, host=None):
    tokens = (each.token for each in seats)
    return room.seated(table.code, size, pseudo.TAG, *tokens, host=host, script=_KEEP_ALL_TEXT)


def take_a_step(table, luck):
    for player in luck.sample(table.players, len(table.players)):
        for prompt in player.look()["prompts"]:
            if prompt["holds_up_play"] and prompt.get("form", {}).get("action") == {"type": "answer"}:
                return player.act("answer", text="No idea")
            if prompt["holds_up_play"]:
                return ok(player.send(luck.choice(prompt["choices"])["action"]))
    return None


@pytest.mark.parametrize(
    ("game", "options"),
    [("trivia", {}), ("trivia", {"style": "party", "wounds": 1}), ("dungeon", {}), ("story", {})],
)
def test_no_screen_of_a_game_bypasses_the_catalogue(room, game, options):
    room.failures_expected = True
    table, luck = (
        Table(room.server, "Ann", "Ben", game=game, content=SHORT[game], **options),
        random.Random(1),
    )
    ann, ben = table.players
    if game != "trivia":
        table.command("make_gm", seat=ben.seat)
    devices = [device_at(room, table, TV, []), device_at(room, table, PHONE, [ben], table.host.token)]
    devices.append(device_at(room, table, PHONE, [ann]))

    def look_around():
        for device in devices:
            device.catch_up(table.version)
            device.page.evaluate(_EXPLORE)

    look_around()
    table.start()
    for _ in range(STEPS):
        look_around()
        take_a_step(table, luck)
    for player in table.players:
        table.command("give_to_bot", seat=player.seat)
    while table.screen.look()["outcome"] is None:
        devices[0].catch_up(table.version)
    look_around()

    texts = {text for device in devices for text in device.page.evaluate("[...texts]")}
    assert len(texts) > 150
    assert pseudo.english_in(texts, [*TYPED, table.code]) == []
