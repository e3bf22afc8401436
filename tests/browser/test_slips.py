"""Changes of mind, and what must survive them."""

import re

from playwright.sync_api import expect

from tests.browser.crawl import press
from tests.browser.room import PHONE, TV
from tests.browser.test_trivia import seat_friends, start, take_turn
from tests.support import deck
from tests.support.client import call, ok


def test_a_half_typed_answer_survives_a_pause_and_a_reload_and_an_undo_leaves_the_log(room):
    tv, phones = seat_friends(room, "Ann", "Ben")
    with tv.settings():
        tv.tap("Short")
    start(tv, phones)
    view = take_turn(room, phones)["view"]
    phone = phones[view["speaker"]]
    field = phone.page.get_by_role("textbox", name="Your answer")
    field.fill("drawbr")
    tv.tap("Host", "Pause")
    expect(field).to_be_hidden()
    tv.tap("Play on", "Close")
    expect(field).to_have_value("drawbr")
    phone.page.reload()
    expect(field).to_be_focused()
    phone.page.keyboard.type("idge")
    phone.tap("Answer")
    expect(tv.page.locator(".log")).to_contain_text("drawbridge")
    tv.tap("Undo", "Undo anyway")
    expect(tv.page.locator(".log")).to_contain_text("taken back")
    expect(tv.page.locator(".log")).not_to_contain_text("drawbridge")

    while not take_turn(room, phones)["outcome"]:
        pass
    tv.page.get_by_role("link", name="Watch the replay").click()
    tv.button("Step on").wait_for()


def test_the_host_can_tell_requests_apart_and_cancel_withdraws_one(room):
    tv, phones = seat_friends(room, "Ann", "Ben")
    start(tv, phones)
    room.failures_expected = True  # a request's token is refused until the host says yes
    prankster, late = (room.device(PHONE).open(f"/t/{room.code}") for _ in range(2))
    prankster.tap("I am Ann")
    prankster.sees("your number is 3")
    late.type("Your name", "Cy")
    late.sees("your number is 4")
    late.inspect("waiting-for-the-host")
    tv.sees("Their screen shows 3. Ann is still connected, and would lose it.")
    tv.sees("Cy asks to join.")
    tv.inspect("requests")
    tv.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    tv.inspect("requests-on-a-phone")
    prankster.tap("Cancel")
    expect(tv.button("Allow request 3")).to_be_hidden()
    tv.tap("Allow request 4")
    late.sees("Got it")
    assert [seat["name"] for seat in room.look()["table"]["seats"] if seat["online"]] == ["Ann", "Ben", "Cy"]
    assert prankster.page.locator(".toasts p").count() == 0


def test_a_tv_that_takes_a_seat_with_secrets_shows_none_until_it_is_told_to(room):
    tv, phones = seat_friends(room, "Ann")
    tv.tap("Settings", "Play on this device")
    tv.type("Your name", "Mum")
    tv.sees("Mum (you)")
    with tv.settings():
        tv.tap("A player")
    start(tv, phones | {2: tv})
    phones[2] = tv
    while (question := room.look()["view"]["question"]) is None or question["qm"] != 2:
        if question and question["right"] is None:
            phones[1].tap("Wrong")
            tv.catch_up(room.look()["version"])
            expect(phones[1].button("Level 1")).to_be_visible()
        take_turn(room, phones)
    tv.sees(question["text"])
    assert deck.ANSWERS[question["text"]] not in tv.page.content()
    tv.inspect("qm-on-the-tv")
    tv.tap("Show me the answer")
    tv.sees(deck.ANSWERS[question["text"]])

    room.command("next_game", game="dungeon")
    with tv.settings():
        tv.page.get_by_label("Game master").select_option(label="You")
    tv.tap("Start the game")
    tv.sees("Can the players see this screen?")
    expect(tv.page.locator(".world")).to_have_count(0)
    tv.inspect("secrets-cover")
    tv.tap("No, show the secrets here", "Got it")
    expect(tv.page.locator(".figure.secret").first).to_be_attached()


def test_the_keypad_names_its_dice_can_be_cancelled_and_stays_under_the_hosts_tools(room):
    phone = room.owner(PHONE)
    room.open_table(phone, "Dungeon Crawl", "Play with bots")
    with phone.settings():
        phone.page.get_by_role("switch", name="Real dice").click()
    phone.tap("Start the game", "Got it")
    press(phone, "Roll to move")
    phone.sees("Roll 2 six-sided dice")
    phone.inspect("keypad")
    press(phone, "Cancel")
    press(phone, "Roll to move")
    press(phone, "Roll for me")
    phone.tap("Host", "Undo")
    expect(phone.page.locator(".dice-entry")).to_be_attached()
    phone.page.wait_for_timeout(400)  # or it is the second tap of a double one
    phone.tap("Undo")
    expect(phone.page.locator(".dice-entry")).to_have_count(0)
    phone.tap("Close")
    press(phone, "Search for Traps")
    phone.sees("a 0 or 00 is 100")
    phone.inspect("keypad-tens")


def test_continue_seats_the_same_party_and_each_friend_finds_their_seat(room):
    tv = room.owner(TV)
    room.open_table(tv, "Dungeon Crawl")
    ann, first = room.join("Ann"), room.code
    ann.tap("Thief")
    tv.sees("Level 1 Thief")
    ok(call(room.server, "POST", f"/api/tables/{first}/seats", None, {"name": "Bo"}))
    room.command("add_bot")
    room.command("start")
    tv.open("/").tap("Saved games", "Campaigns", "Continue")
    tv.page.wait_for_url(f"**/t/{first}")

    room.command("next_game", game="trivia")
    tv.open("/").tap("Carry on: The Bone Cellar")
    tv.page.wait_for_url(re.compile(f"/t/(?!{first})"))
    tv.sees("Jawbone")
    tv.inspect("continued")
    ann.open(f"/t/{tv.page.url.rsplit('/', 1)[1]}").sees("I am Bo")
    ann.inspect("reserved-seats")
    ann.tap("I am Ann")
    expect(ann.button("Thief")).to_have_attribute("aria-pressed", "true")
