"""Phones of every shape, their keyboards and voices, and a TV's own browser. Chromium plays each part."""

import pytest
from playwright.sync_api import expect

from tests.browser.crawl import press
from tests.browser.listening import INSTALLED_VOICE
from tests.browser.room import HOST, PHONE, SMALL_TV
from tests.support.client import Table
from tests.support.deck import put_in_library

SHAPES = {"small": (320, 568), "small-sideways": (568, 320), "sideways": (932, 380)}
NOTCH = {"left": 59, "right": 59, "bottom": 21, "top": 0}

# A phone's keyboard shrinks only the visual viewport.
_RAISE_KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: innerHeight - height, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""
# As WebKit's SpeechSynthesis::speak does on iOS.
_IOS_VOICE = """{
  window.spoken = [];
  let isAllowed = false;
  speechSynthesis.speak = ({ text, onend }) => {
    isAllowed ||= ["click", "keyup", "touchend"].includes(window.event?.type);
    if (isAllowed && text) spoken.push(text);
    setTimeout(() => onend?.());
  };
}"""
_WAKE_LOCK = """{
  window.locks = 0;
  navigator.wakeLock = { request: async () => (locks++, { release: async () => locks-- }) };
}"""
_UNDER_THE_NOTCH = """({ left, right, bottom }) => [...document.querySelectorAll("button, input, h1")]
  .filter((each) => each.checkVisibility() && !each.closest(".jump, .dock-list, .deeds, .levels"))
  .filter((each) => {
    const box = each.getBoundingClientRect();
    return box.left < left || box.right > innerWidth - right || box.bottom > innerHeight - bottom;
  })
  .map((each) => each.textContent)"""


@pytest.fixture
def real_server(tmp_path, seeded_server):
    put_in_library(tmp_path)
    return seeded_server


def resize(device, size):
    device.page.set_viewport_size({"width": size[0], "height": size[1]})


def alone_at(room, game):
    """A phone whose move it is, with nothing else moving."""
    room.code = Table(room.server, game=game, content=None).code
    phone = room.join("Ann")
    for _ in range(2):
        room.command("add_bot")
    room.command("start")
    phone.tap("Got it")
    phone.page.wait_for_function("() => document.title.startsWith('Your move')")
    return phone


@pytest.mark.parametrize(
    ("game", "first_move"), [("trivia", "Level 3"), ("dungeon", "Roll to move"), ("story", "Search")]
)
def test_each_game_fits_a_phone_held_either_way_and_a_small_tv(room, game, first_move):
    phone = alone_at(room, game)
    tv = room.device(SMALL_TV).open(f"/t/{room.code}/screen")
    for moment in ("first", "second"):
        tv.catch_up(room.look()["version"])
        tv.inspect(f"{game}-{moment}")
        for name, size in SHAPES.items():
            resize(phone, size)
            expect(phone.page.locator(".table.narrow")).to_be_visible()
            phone.inspect(f"{game}-{moment}-{name}")
        if moment == "first":
            press(phone, first_move)
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": NOTCH})
    phone.photograph(f"{game}-notch")
    assert phone.page.evaluate(_UNDER_THE_NOTCH, NOTCH) == []


def test_the_keyboard_covers_neither_a_field_nor_its_button(room):
    def assert_in_sight(label, button):
        for size, keyboard in (((320, 568), 300), ((932, 380), 210)):
            resize(phone, size)
            field = phone.page.get_by_role("textbox", name=label)
            field.focus()
            phone.page.evaluate(_RAISE_KEYBOARD, keyboard)
            for control in (field, phone.button(button)):
                box = control.bounding_box()
                assert 0 <= box["y"] <= size[1] - keyboard - box["height"], (label, size)
            phone.page.evaluate(_RAISE_KEYBOARD, 0)

    room.code = Table(room.server).code
    phone = room.device(PHONE).open(f"/t/{room.code}")
    assert_in_sight("Your name", "Sit down")
    phone.type("Your name", "Ann")
    phone.tap("Change my name")
    assert_in_sight("Your name", "Change")
    phone.tap("Close")
    room.command("add_bot")
    room.command("start")
    phone.tap("Got it", "Level 5")
    assert_in_sight("Your answer", "Answer")


def test_the_voice_is_started_by_a_tap_so_that_ios_reads_aloud_even_after_a_reload(room):
    table = Table(room.server, "Ann", "Ben").start()
    phone = room.device(PHONE)
    phone.page.add_init_script(INSTALLED_VOICE + _IOS_VOICE)
    phone.open(f"/t/{table.code}/screen").tap("Menu", "Read aloud")
    speaker = table.ask(1)
    phone.page.wait_for_function(
        "(question) => spoken.some((line) => line.includes(question))", arg=table.question
    )
    phone.page.reload()
    phone.tap("Menu")
    speaker.act("pass")
    phone.page.wait_for_function("() => spoken.some((line) => line.endsWith('turn.'))")


def test_a_remote_control_makes_a_tv_the_big_screen_which_stays_on_only_during_play(room):
    host = room.owner(SMALL_TV)
    host.sees("Saved games")
    host.inspect("home-small-tv")
    room.open_table(host, "Skull Duel")
    phone = room.join("Ann")
    host.sees("in the TV’s own browser")
    host.inspect("lobby-host-small-tv")
    tv = room.device(SMALL_TV)
    tv.page.add_init_script(_WAKE_LOCK)
    tv.page.clock.install()
    tv.open("/").sees("Is this the TV?")
    expect(tv.button("B")).to_be_focused()
    tv.inspect("code-pad")
    letters, at = "BCDFGHJKMNPQRSTVWXZ", 0
    for letter in room.code:
        rows, columns = (
            to - now for to, now in zip(divmod(letters.index(letter), 10), divmod(at, 10), strict=True)
        )
        for key, times in (("Down", rows), ("Up", -rows), ("Right", columns), ("Left", -columns)):
            for _ in range(times):
                tv.page.keyboard.press(f"Arrow{key}")
        tv.page.keyboard.press("Enter")
        at = letters.index(letter)
    tv.page.wait_for_url(f"http://{HOST}:*/t/{room.code}/screen")
    tv.sees("Ann")
    tv.inspect("lobby-small-tv")
    code = tv.page.locator(".invitation .code")
    assert code.bounding_box()["height"] < 1.5 * code.evaluate(
        "(code) => parseFloat(getComputedStyle(code).fontSize)"
    )

    room.command("add_bot")
    room.command("start")
    tv.page.wait_for_function("() => locks === 1")
    room.command("pause", paused=True)
    tv.page.wait_for_function("() => locks === 0")
    room.command("pause", paused=False)
    tv.page.wait_for_function("() => locks === 1")
    tv.page.clock.fast_forward("31:00")
    tv.page.wait_for_function("() => locks === 0")
    room.command("lock", locked=True)
    tv.page.wait_for_function("() => locks === 1")
    phone.context.close()
    tv.page.wait_for_function("() => locks === 0")


def test_dialogs_work_where_there_is_no_dialog_element(room):
    room.code = Table(room.server).code
    phone = room.device(PHONE)
    phone.page.add_init_script(
        "for (const name of ['showModal', 'show', 'close']) delete HTMLDialogElement.prototype[name];"
    )
    phone.open(f"/t/{room.code}").type("Your name", "Ann")
    phone.tap("Menu", "Leave the table")
    phone.photograph("polyfilled-dialog")
    phone.tap("Cancel", "Change my name")
    phone.type("Your name", "Anna")
    phone.sees("Anna (you)")
    expect(phone.page.locator("dialog, .backdrop, ._dialog_overlay").filter(visible=True)).to_have_count(0)
