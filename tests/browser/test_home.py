import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.room import PHONE, TV
from tests.support import deck
from tests.support.client import Table, call, ok


def test_a_slow_reply_from_before_pairing_does_not_hide_the_owners_content(room):
    tv, held = room.device(TV), []

    def hold_a_guests(route):
        if "authorization" in route.request.headers:
            route.continue_()
        else:
            held.append(route)

    tv.page.route("**/api/catalogue", hold_a_guests)
    link = ok(call(room.server, "POST", "/api/pairings", room.server.owner_key))["url"]
    room.open_table(tv.open(f"/#{urlsplit(link).fragment}"), "Skull Duel")
    with tv.page.expect_response("**/api/catalogue") as late:
        held[0].continue_()
    late.value.finished()
    room.command("add_bot")
    tv.sees("Jawbone")
    tv.tap("What does the table like?")
    expect(tv.page.get_by_role("checkbox", name=deck.NAME)).to_have_count(1, timeout=2000)


def _without_pauses(route):
    body = route.request.post_data_json
    route.continue_(post_data=body and body | {"pace": "instant"})


def test_every_game_is_three_taps_from_the_home_page_and_a_seat_is_a_name_and_a_tap(room):
    owner, guest = room.owner(PHONE), room.device(PHONE)
    for info in ok(call(room.server, "GET", "/api/catalogue"))["games"]:
        owner.page.route("**/api/tables", _without_pauses)
        owner.page.locator(".box", has_text=info["title"]).get_by_role("button").click()
        owner.tap("Play with bots")
        room.code = owner.page.url.rsplit("/", 1)[1]
        owner.sees("Got it")
        assert room.look()["table"]["stage"] == "lobby", "the bots wait while the rules are read"
        settings = {each["key"]: each["value"] for each in room.look()["view"]["settings"]}
        assert all(settings.get(key, value) == value for key, value in info["first_options"].items())
        owner.tap("Got it")
        expect(owner.page).to_have_title(re.compile("^Your move"))
        assert room.look()["table"]["stage"] == "playing"
        expect(owner.page.locator("dialog, .maker, .folio-options")).to_have_count(0)
        owner.open("/").sees(f"Carry on: {room.look()['table']['content_title']}")

        room.open_table(owner, info["title"])
        guest.open(urlsplit(ok(call(room.server, "GET", f"/api/tables/{room.code}/link"))["url"]).path)
        expect(guest.page.get_by_role("textbox", name="Your name")).to_be_focused()
        guest.page.keyboard.type("Ann")
        guest.tap("Sit down")
        guest.sees("Ann (you)")
        ok(call(room.server, "POST", f"/api/tables/{room.code}/seats", None, {"name": "Ben"}))
        owner.sees("Ben")
        expect(owner.page.locator(".lobby .primary")).to_have_text(["Start the game"])
        expect(owner.page.locator(".lobby button")).to_have_count(3 + info["mixes_content"])
        guest.open("/").sees(f"Back to {info['title']} ({room.code})")
        owner.open("/")
    guest.inspect("guest-home")

    owner.page.set_viewport_size({"width": TV[0], "height": TV[1]})
    owner.sees("Carry on")
    owner.photograph("home-with-tables")
    expect(owner.page.locator("footer")).to_be_in_viewport(ratio=1)
    expect(owner.page.locator(".primary")).to_have_text(["Play"] * 3)
    expect(owner.page.locator("a, button, input, select")).to_have_count(8)
    owner.inspect_dialog("home-saved", "Saved games", "Saved games")
    expect(owner.page.get_by_role("link", name="Open table")).to_have_count(6)


def test_the_dialogs_of_a_table_fit_a_phone_and_leaving_is_no_error(room):
    phone = room.owner(PHONE)

    def look_in(name, *taps):
        expect(phone.page.locator("dialog")).to_have_count(0)
        phone.tap(*taps)
        expect(phone.page.locator("dialog[open]").last).to_be_visible()
        phone.inspect(name)
        phone.page.keyboard.press("Escape")

    look_in("more", "More")
    look_in("pairing", "More", "Run Skullery from")
    phone.tap("Close")
    room.open_table(phone, "Skull Duel", "Play with bots", pace="normal")
    phone.tap("Change my name")
    phone.inspect("rename")
    phone.type("Your name", "W" * 24)
    look_in("seat", "Settings", "Change WWW")
    phone.tap("Done")
    look_in("add-bot", "Add a bot")
    phone.tap("Start the game", "Got it", "Skip the opening")
    phone.page.wait_for_selector(".duellist")
    look_in("menu", "Menu")
    look_in("invite", "Menu", "Invite a friend")
    look_in("take-a-seat", "Menu", "Add a player")
    phone.tap("Host", "Play another game")
    phone.inspect("another-game")
    phone.tap("Dungeon Crawl")
    look_in("choose-quest", "Settings", "Change the quest")
    phone.tap("Done")
    phone.tap("Host", "Play another game", "Story Adventure")
    expect(phone.page.locator("dialog")).to_have_count(0)
    phone.page.clock.install()
    phone.tap("Start the game", "Got it", "Skip the opening")
    phone.button("Skip ahead").wait_for()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 2)  # no pause can end by itself
    said = phone.page.locator("main > [aria-live] p").last
    passage = said.inner_text()
    phone.tap("Skip ahead")
    expect(said).not_to_have_text(passage)
    phone.page.clock.resume()
    phone.tap("Menu", "What has happened")
    log = phone.page.locator("dialog .log")
    expect(log).to_contain_text("bakery")
    expect(log).not_to_contain_text("marker")
    phone.inspect("log")
    phone.tap("Close", "Menu", "Leave the table")
    phone.inspect("leave")
    phone.tap("Leave", "Menu")
    phone.sees("Take a seat")
    assert phone.page.locator(".toasts p").count() == 0


def test_a_new_phone_gets_an_offline_seat_back_by_its_name(room):
    table = Table(room.server, "Ann", "Ben").start()
    room.code, room.failures_expected = table.code, True
    phone = room.device(PHONE).open(f"/t/{table.code}")
    phone.type("Your name", "ben")
    phone.sees("Waiting for the host")
    assert [(claim["seat"], claim["name"]) for claim in room.look()["table"]["claims"]] == [(2, "Ben")]
