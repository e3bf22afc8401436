"""What a child has typed, opened or owns survives a pause, a shared tablet and a stray tap."""

from playwright.sync_api import expect

from tests.browser.crawl import press
from tests.browser.room import PHONE
from tests.browser.test_folio import slot
from tests.support.client import Table


def seat(room, table, *players):
    """A phone that holds these seats."""
    room.code = table.code
    return room.seated(table.code, PHONE, "en-US", *(each.token for each in players))


def story(room, *names):
    table = Table(room.server, *names, "Gus", game="story", content=None)
    table.command("make_gm", seat=table.players[-1].seat)
    return table


def test_two_children_on_one_tablet_each_keep_their_own_draft(room):
    table = story(room, "Ann", "Bo")
    for child in table.players[:2]:
        child.act("pick", pick="new")
    tablet = seat(room, table.start(), *table.players[:2])
    tablet.tap("Got it", "Critter", "Next")
    tablet.tap("Bo")
    expect(tablet.button("Pick a tribe")).to_be_disabled()
    tablet.tap("Mech", "Ann", "Back")
    expect(tablet.button("Critter")).to_have_attribute("aria-pressed", "true")


def test_a_child_loses_no_word_and_no_token_and_levels_up_at_home(room):
    table = story(room, "Ann", "Bo")
    ann, bo, gm = table.players
    ann.act("pick", pick="ready:tiny")
    bo.act("pick", pick="ready:nib")
    table.start()
    gm.act("proceed")
    phone = seat(room, table, ann)
    phone.tap("Got it", "I have an idea!")
    idea = phone.page.get_by_label("My idea")
    idea.fill("Ride the dres")
    table.command("pause", paused=True)
    table.command("pause", paused=False)
    gm.act("call_roll", who=2, abilities=["STR"])
    phone.catch_up(table.version)
    expect(idea).to_have_value("Ride the dres")
    bo.act("roll", who=2)
    gm.act("show", what="vendor")

    phone.tap("Close", "Folio")
    slot(phone, "Main hand").click()
    phone.inspect_dialog("story-ask-sell", "Sell Rolling Pin?", "Sell for 5")
    phone.sees("left with bare hands")
    phone.tap("Cancel")
    phone.catch_up(table.command("pause", paused=True))
    phone.page.get_by_role("textbox", name="Notes").fill("The cat knows.")
    phone.tap("Close")
    with phone.page.expect_response("**/actions"):
        table.command("pause", paused=False)
    folio = ann.look()["view"]["heroes"][0]["folio"]
    assert (folio["notes"], folio["slots"]["main_hand"]) == ("The cat knows.", {"token": "rolling-pin"})

    for who, token in [(1, "puppy"), (2, "snail"), *[(1, "rope")] * 5]:
        gm.act("grant", who=who, token=token)
    gm.act("adjust", who=1, gold=90)
    bo.act("give", who=2, slot="pet", to=1)
    phone.sees("On the ground: 100 Gold")
    phone.inspect("story-nudges")
    phone.tap("Swap Biscuit the Puppy")
    press(phone, "Swap")
    phone.tap("Make room")
    while table.view["stage"] != "over":
        gm.act("end_act")
        gm.act("award_xp", xp=100)
        phone.catch_up(table.version)
        expect(slot(phone, "Pet")).to_have_accessible_name("Pet: Lightning the Snail")
        gm.act("proceed")

    owner = room.owner(PHONE)
    owner.tap("Saved games", "Characters")
    owner.sees("Tiny 200 XP")
    owner.button("Level up: Tiny").scroll_into_view_if_needed()
    owner.inspect("story-home-characters")
    tv = room.owner()
    tv.inspect_dialog("story-home-folio", "Nib’s folio", "Saved games", "Characters", "Level up: Nib")
    tv.tap("Close")
    tv.inspect("story-home-characters")
    owner.tap("Level up: Tiny")
    owner.sees("Tiny is level")
    owner.inspect("story-home-folio")
    owner.inspect_dialog("story-home-raise", "Raise Strength to 16?", "Strength: 15 to 16")
    with owner.page.expect_response("**/sheet"):
        owner.tap("Raise it")
    assert table.view["heroes"][0]["folio"]["strength"] == 16

    table.command("next_game", game="story")
    phone.sees("Pick a character")
    phone.inspect_dialog("story-ask-borrow", "Borrow Nib from Bo?", "Nib")
    press(phone, "Borrow")
    assert table.start().view["heroes"][0]["folio"]["player"] == "Bo"
