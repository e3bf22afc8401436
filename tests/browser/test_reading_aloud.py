from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.crawl import play, seen_by
from tests.browser.listening import Child, give_voice, hears, letters, said_by
from tests.browser.room import PHONE, SMALL_TV, TV
from tests.browser.story import await_move, kinds_asked, tap_map, view_of
from tests.support.client import call, ok

SMALL_PHONE = (320, 568)
MOST_MOVES = 150


@pytest.fixture
def real_server(seeded_server):
    return seeded_server


def open_table(room, pace="instant"):
    body = {"game": "story", "pace": pace}
    room.code = ok(call(room.server, "POST", "/api/tables", room.server.owner_key, body))["code"]


def sit_a_child(room, size=PHONE, **voice):
    phone = give_voice(room.device(size), **voice).open(f"/t/{room.code}")
    child = Child(phone)
    phone.button("Read to me").tap()  # the only picture on the page
    hears(phone, "Pick a name")
    if size == SMALL_PHONE:
        phone.inspect("child-joins")
    child.choose(phone.button("Fox"))
    phone.sees("is read to")
    return child


def make_a_character(child):
    phone, page = child.phone, child.page
    child.touch("Critter")
    child.touch(page.locator(".tribe-card button").last)
    child.touch("Next")
    child.touch("Clever")
    child.touch("Next")
    child.touch(page.locator(".maker .folio-option").first)
    child.touch("Next")
    hears(phone, "Pick 2 spells")
    for place in range(2):
        child.touch(page.locator(".maker .folio-option").nth(place))
    child.touch("Next")
    child.touch("Captain Socks")
    phone.inspect("child-name")
    child.touch("Next")
    hears(phone, "Draw yourself")
    page.get_by_label("Drawing paper").tap()
    play(phone, lambda: child.choose(phone.button("Roll my HP")))
    play(phone, lambda: child.choose(phone.button("Keep")))


def go_shopping(child):
    child.touch("Go shopping")
    play(child.phone, lambda: child.choose(child.page.locator(".book-lines button:enabled").first))
    child.touch("Close")


def solve_the_puzzle(child, tv, puzzle):
    hears(tv, puzzle["back"])
    child.touch("Puzzle card")
    for piece in ("Custard", "Cream", "Sponge", "Jelly", "Try it"):
        play(child.phone, partial(child.touch, piece))


def fight(child, number):
    """Each picture in its turn, and then the first of whatever that asks."""
    tactics = child.page.locator(".tactic:enabled:not(.by-idea, .by-more)")
    button = tactics.nth(number % tactics.count())
    while button.evaluate("(button) => button.matches('[aria-haspopup], [data-harmless]')"):
        child.touch(button)
        button = child.page.locator(".fight-choices button, .fight-targets button").first
    child.choose(button)


def take_a_turn(child, number):
    page, asked = child.page, kinds_asked(child.phone)
    if "fight" in asked:
        fight(child, number)
    elif "roll" in asked:
        child.touch(page.locator(".deed.roll"))
    elif page.locator(".level-up").count():
        child.touch(page.locator(".level-up button").first)
        child.choose(page.locator("dialog[open] .primary"))
    elif "choose" in asked:
        child.choose(page.locator(".deed.vote").first)
    else:
        child.choose(page.locator(":is(.deeds, .onwards) .deed").first)


def test_a_child_who_cannot_read_makes_a_character_and_finishes_the_first_adventure(room):
    open_table(room)
    tv = give_voice(room.device(TV)).open(f"/t/{room.code}/screen")
    tv.page.keyboard.press("x")
    child = sit_a_child(room, SMALL_PHONE, boundaries=False)
    phone = child.phone
    child.touch("Make my own")
    room.command("add_bot")
    room.command("start")
    make_a_character(child)

    told, seen, has_shopped = set(), set(), False
    for number in range(MOST_MOVES):
        view = await_move(phone)
        if view["stage"] == "over":
            break
        told |= {passage["text"] for passage in view["told"]}
        for label in view["choices"]:
            hears(tv, label)
        assert len(set(view["choice_pictures"].values())) == len(view["choices"])
        if view["scene_title"] not in seen:
            seen.add(view["scene_title"])
            shown = tv.page.locator(".thing:not(.leaving)")
            expect(shown).to_have_count(0 if view["puzzle"] else len(view["things"]))
            tv.photograph(f"child-scene-{len(seen)}")
            phone.photograph(f"child-scene-{len(seen)}")
        if view["vendor"] and not (has_shopped or view["check"] or view["fight"]):
            has_shopped = True
            go_shopping(child)
        elif view["puzzle"]:
            solve_the_puzzle(child, tv, view["puzzle"])
        else:
            play(phone, partial(take_a_turn, child, number))

    (folio,) = [hero["folio"] for hero in view["heroes"] if hero["yours"]]
    assert view["stage"] == "over"
    assert has_shopped
    assert (folio["name"], folio["level"], folio["points"]) == ("Captain Socks", 1, 0)
    assert folio["drawing"]
    assert len(folio["spells"]) >= 2
    by_tv, by_phone = letters(said_by(tv)), letters(said_by(phone))
    assert [text for text in told if letters(text) not in by_tv] == []
    assert [text for text in told if letters(text) in by_phone] == []
    for device in (tv, phone):
        assert {each["voice"] for each in device.page.evaluate("fakeVoice.said")} == {"en-GB"}


def test_the_story_waits_for_the_voice_and_a_phone_reads_when_the_tv_cannot(room):
    open_table(room, pace="normal")
    tv = give_voice(room.device(SMALL_TV, animated=True), languages=()).open(f"/t/{room.code}/screen")
    child = sit_a_child(room)
    phone = child.phone
    child.touch("Make my own")
    room.command("start")
    phone.sees("Who are you?")
    expect(tv.page.locator(".opening")).to_have_count(0)
    phone.page.evaluate("fakeVoice.stopsAt = 'flour'")
    child.touch("Back")
    child.choose(phone.page.locator(".creator > .folio-options button").first)

    name = seen_by(phone)["view"]["heroes"][0]["folio"]["name"]
    expect(tv.page.locator(".opening")).to_contain_text(name)
    phone.page.evaluate("document.querySelector('.opening button').click()")
    for device in (tv, phone):
        expect(device.page.locator("mark").filter(visible=True)).to_contain_text("flour")
        device.photograph("read-aloud")
    expect(tv.page.locator(".speech-bubble")).to_have_count(1)
    assert said_by(tv) == ""

    phone.page.evaluate("fakeVoice.stopsAt = null")
    view = view_of(phone)
    hears(phone, view["choices"][-1])
    phone.page.evaluate("fakeVoice.said = []; fakeVoice.stopsAt = " + repr(view["choices"][0].split()[0]))
    tv.tap("Read it again")
    hears(phone, view["told"][0]["text"])
    expect(tv.page.locator(".ballot .being-read")).to_contain_text(view["choices"][0])
    tv.inspect("choices-read-aloud")

    version = room.look()["version"]
    phone.page.locator(".deed.vote").last.tap()
    expect(phone.page.locator("[data-ticked]")).to_have_count(1)
    phone.inspect("choice-heard")
    assert room.look()["version"] == version

    thing = view["things"][0]
    tap_map(phone, thing["at"])
    hears(phone, thing["name"])
    expect(phone.page.locator(".thing-name .touched")).to_have_text(thing["name"])

    tv.tap("Stop reading aloud")
    expect(phone.page.get_by_role("button", name="Read aloud", exact=True)).to_be_visible()
    expect(tv.page.locator(".being-read")).to_have_count(0)
