"""Each device reads its own language, and can change it without losing anything."""

import pytest
from playwright.sync_api import expect

from tests.browser.quest_editor import DrawingBoard
from tests.browser.room import PHONE, SMALL_PHONE, SMALL_TV, TV
from tests.i18n.catalogues import write_catalogues
from tests.support.client import Table
from tests.support.deck import put_in_library
from tests.support.forked import ForkedServer

SERVER = {"Pick a level": "Kies een niveau", "There is no table with the code {code}.": "Geen tafel {code}."}
CLIENT = {"Your name": "Je naam", "Language": "Taal"}


@pytest.fixture
def real_server(tmp_path):
    """Dutch is a language that comes with no code."""
    folder = tmp_path / "catalogues"
    write_catalogues(folder / "nl", SERVER, CLIENT)
    (folder / "nl/language.toml").write_text('name = "Nederlands"')
    script = f"import os; os.environ['SKULLERY_CATALOGUES'] = {str(folder)!r}; import skullery.cli"
    with ForkedServer(put_in_library(tmp_path), f"{script}; skullery.cli.main()") as server:
        yield server


def test_a_phone_changes_language_and_keeps_its_seat_and_what_it_was_typing(room):
    room.failures_expected = True
    table = Table(room.server, "Ann")
    phone = room.device(SMALL_PHONE, language="nl-BE").open(f"/t/{table.code}")
    phone.page.get_by_role("textbox", name="Je naam").fill("Be")
    assert phone.cut_off() == []
    phone.inspect("language-join")
    phone.change_language("en")
    expect(phone.page.get_by_role("textbox", name="Your name")).to_have_value("Be")
    assert phone.page.url.endswith(table.code)
    phone.type("Your name", "Ben")
    phone.sees("(you)")
    expect(phone.page.locator(".language-notices")).to_have_count(0)
    tv = room.seated(table.code, SMALL_TV, "nl")
    dutch = room.seated(table.code, SMALL_PHONE, "nl", table.players[0].token)
    for device in (dutch, tv):
        expect(device.page.locator(".language-notices")).to_contain_text("translated into")
        device.inspect("language-notices")
    expect(phone.page.locator(".language-notices")).to_have_count(0)  # it reads the cards as written

    table = Table(room.server, "Ann", "Ben").start()
    phone = room.seated(table.code, SMALL_PHONE, "nl", table.speaker.token)
    phone.button("Got it").wait_for()
    phone.change_language("en")
    phone.tap("Got it")
    phone.sees("Pick a level")

    scripts = []
    phone.page.on("request", lambda request: request.url.endswith(".js") and scripts.append(request.url))
    phone.change_language("nl")
    phone.sees("Kies een niveau")
    assert scripts
    assert all("/assets/nl." in each for each in scripts)
    table.ask(1)
    phone.page.get_by_role("textbox").fill("Half an ans")
    phone.change_language("en")
    expect(phone.page.get_by_role("textbox")).to_have_value("Half an ans")

    phone.open("/").type("Table code", "BBBB")
    phone.sees("There is no table with the code BBBB.")


def test_a_big_screen_in_the_hosts_own_browser_has_its_own_language_by_remote_control(room):
    table = Table(room.server, "Ann", "Ben").start()
    tv = room.device(SMALL_TV).open(f"/t/{table.code}/screen")
    globe, dutch = tv.button("Language"), tv.page.get_by_role("link", name="Nederlands")
    globe.wait_for()
    for key, wanted in (("ArrowRight", globe), ("ArrowDown", dutch)):
        for _ in range(8):
            if not wanted.evaluate("(each) => each === document.activeElement"):
                tv.page.keyboard.press(key)
        tv.settle()
        tv.photograph(f"language-{key}")
        tv.page.keyboard.press("Enter")
    tv.button("Taal").wait_for()

    tv.open("/").page.get_by_role("textbox", name="Table code").wait_for()
    tv.page.keyboard.type(table.code)
    tv.button("Taal").wait_for()


def test_an_editor_saves_before_the_language_changes(room):
    board = DrawingBoard.new(room, TV, "The Larder")
    author, questions = board.device, []
    author.page.on("dialog", lambda asked: questions.append(asked.type) or asked.accept())
    board.take("Room").drag((5, -2), (10, 0))
    board.field("Name").fill("The cold store")
    author.change_language("nl")
    author.sees("The cold store")
    assert questions == []


def test_text_that_is_cut_off_is_found(room):
    phone = room.device(PHONE).open("/")
    phone.page.get_by_role("textbox").wait_for()
    phone.page.evaluate("""() => {
      const add = (tag, text, style) => document.querySelector("main").appendChild(
        Object.assign(document.createElement(tag), { textContent: text, style: `width: 50px; ${style}` }));
      add("p", "Abgeschnitten", "overflow: hidden; white-space: nowrap");
      add("button", "Hinausragend", "");
      add("p", "Zerbrochen", "");
      add("p", "Rollt weiter", "overflow: auto; white-space: nowrap");
    }""")
    assert phone.cut_off() == [
        "“Abgeschnitten” is cut off",
        "“Hinausragend” spills out of its box",
        "“Zerbrochen” breaks inside “Zerbrochen”",
    ]
