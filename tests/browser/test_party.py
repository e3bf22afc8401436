import re

from playwright.sync_api import expect

from tests.browser.room import SMALL_TV
from tests.support import deck
from tests.support.client import Table

SMALL_PHONE = (320, 568)


def test_a_party_on_a_phone_and_a_shared_tablet_plays_to_the_finale(room):
    tv = room.owner(SMALL_TV)
    room.open_table(tv, "Skull Duel", style="party")
    room.command("next_game", game="trivia", content=deck.NAME)
    room.command("set_option", key="wounds", value=1)
    ann, shared = room.join("Ann", SMALL_PHONE), room.join("Ben")
    shared.tap("Menu", "Add a player on this device")
    shared.type("Your name", "Cy")
    tv.sees("Cy")
    tv.sees("Aim a skull at a friend.")
    tv.tap("Start the game")
    ann.tap("Got it")
    shared.tap("Got it")

    def chooser():
        return ann if room.look()["view"]["speaker"] == 1 else shared

    def answer(device, text, target):
        device.type("Your answer", text)
        device.page.get_by_role("group", name="Who will get it wrong?").get_by_role(
            "button", name=target
        ).click()

    chooser().page.locator("button.level.parchment", has_text="Level 2").click()
    right = deck.ANSWERS[ann.page.locator("#question-text").inner_text()]
    answer(ann, "<b>A goose</b>", "Ben")
    answer(shared, right, "Ann")
    expect(tv.page.get_by_role("img", name="Has answered")).to_have_count(2)
    for device in (tv, shared):
        assert "goose" not in device.page.content()
    ann.inspect("party-aim")
    tv.inspect("party-card")
    answer(shared, "Soup", "Ann")

    tv.sees("<b>A goose</b>")
    ann.tap("I was right!")
    shared.tap("Thumbs up")
    ann.sees("You are right!")
    ann.page.get_by_role("button", name="Soup").press("Enter")
    tv.sees("Ha! ×1")
    tv.inspect("party-reveal")
    ann.inspect("party-reveal")

    for seat in (2, 3):
        room.command("give_to_bot", seat=seat)
    button = ann.page.get_by_role("button", name=re.compile("^(No idea|Go on|Bet 1)"))
    while (update := room.look())["outcome"] is None:
        ann.catch_up(update["version"])
        if update["table"]["awaited"] == [1]:
            if update["view"]["stage"] == "bet" and update["view"]["turn"] == 6:
                ann.inspect("party-bet")
            button.or_(ann.page.locator("button.level.parchment, .targets button")).first.click()
            ann.catch_up(update["version"] + 1)
    tv.sees(update["outcome"]["text"])


def test_a_watcher_of_a_full_party_plays_along_for_a_score(room):
    table = Table(room.server, *(f"Guest {number}" for number in range(10)), style="party").start()
    room.failures_expected = True  # a token is refused until the host has said yes
    phone = room.device(SMALL_PHONE).open(f"/t/{table.code}")
    phone.tap("Just watch", "Play along for a score")
    phone.sees("Every character is taken")
    phone.page.get_by_role("textbox", name="Your name").fill("Gran")
    phone.tap("Play along")
    phone.sees("Waiting for the host")
    table.command("answer_claim", claim=table.info["claims"][0]["number"], approve=True)
    phone.tap("Got it")
    table.ask(2)
    phone.type("Your answer", deck.ANSWERS[phone.page.locator("#question-text").inner_text()])
    expect(phone.page.get_by_role("textbox")).to_have_count(0)
    while (update := table.screen.look())["view"]["stage"] == "answer":
        table.command("move_on", seat=update["table"]["awaited"][0])
    phone.sees("You have 2 points.")
    phone.inspect("party-along")
