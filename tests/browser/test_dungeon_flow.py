"""The advanced turn on the smallest phone."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from skullery.games.dungeon.content.squares import square_at
from tests.browser.crawl import likeliest, play, press, seen_by, squares_in_sight, tap_square
from tests.browser.room import SMALL_TV
from tests.support.client import call, ok

SMALLEST = (320, 568)
MOST_TAPS = 200
TURNS = 5
QUEST = """\
kind: quest
title: The Back Room
rules: either
goal: {kind: slay, text: Clear the room.}
map: |
  ###########
  #...#.....#
  #@..+..z..#
  #...#.....#
  ###########
legend:
  z: {monster: skeleton, life: 30, goal: true}
"""


@pytest.fixture
def real_server(seeded_server):
    return seeded_server


def in_sight(device, button):
    """The button, once it is known that it needs no scrolling."""
    expect(button).to_be_in_viewport(ratio=0.9)
    return button


def put_in_library(room, quest):
    key = room.server.owner_key
    ok(call(room.server, "POST", "/api/library/file", key, content=quest, params={"name": "back"}))


def test_a_turn_in_the_first_quest_takes_three_taps_or_fewer(room):
    tv = room.owner()
    room.open_table(tv, "Dungeon Crawl", rules="advanced")
    ann = room.join("Ann", SMALLEST)
    ann.tap("Fighter")
    for _ in range(2):
        room.command("add_bot")
    tv.sees("Explore together.")
    tv.tap("Start the game")
    ann.sees("Monsters show their plans.")
    ann.inspect("flow-rules")
    ann.tap("Got it")
    ann.sees("No need to take turns.")
    ann.inspect("flow-explore")
    taps, powers = Counter(), 0
    is_asked = ann.page.locator(".dock .primary, .parley button").first
    for _ in range(MOST_TAPS):
        expect(is_asked).to_be_visible()
        update = seen_by(ann)
        ann.catch_up(update["version"])
        view = update["view"]
        if view["plot"] and view["plot"]["parley"]:
            play(ann, ann.page.locator(".parley button").first.click)
            continue
        if view["exploring"] and (view["plans"] or view["moving"] != [0]):
            continue  # the bots are catching up
        if not view["exploring"] and not (view["turn"] and view["turn"]["hero"] == 0):
            continue
        if not view["exploring"]:
            if (turn := view["turn"]["number"]) not in taps and len(taps) == TURNS:
                break
            if view["aims"] and len(taps) % 2:
                in_sight(ann, ann.page.locator(".power-bar .usable").first).click()
                taps[turn] += 1
                powers += 1
            taps[turn] += 1
            if taps.total() == 1:
                ann.inspect("flow-fight")
        play(ann, in_sight(ann, likeliest(ann)).click)
    assert len(taps) == TURNS
    assert powers
    assert max(taps.values()) <= 3


def test_friends_explore_at_once_line_up_turns_swap_and_help_each_other_up(room):
    put_in_library(room, QUEST)
    tv = room.owner()
    room.open_table(tv, "Dungeon Crawl", rules="advanced")
    room.command("next_game", game="dungeon", content="back")
    ann, bob, gus = room.join("Ann", SMALLEST), room.join("Bob", SMALLEST), room.join("Gus")
    ann.tap("Fighter")
    bob.tap("Dwarf")
    room.command("make_gm", seat=seen_by(gus)["you"])
    tv.tap("Start the game")
    for device in (ann, bob, gus):
        device.tap("Got it")

    # Bob's choice outlasts Ann's moves, and she never waits for him.
    tap_square(bob, square_at(1, 1))
    for place in ((2, -1), (2, 0)):
        tap_square(ann, square_at(*place))
        play(ann, likeliest(ann).click)
    bob.catch_up(room.look()["version"])
    play(bob, likeliest(bob).click)
    assert [hero["square"] for hero in room.look()["view"]["heroes"]] == [square_at(2, 0), square_at(1, 1)]

    press(ann, "Open the door to the east")
    skeleton = room.look()["view"]["monsters"][0]["square"]
    bob.sees("Line up your next turn")
    bob.inspect("flow-ahead")
    assert squares_in_sight(bob, [square_at(1, 1), skeleton]) == {square_at(1, 1), skeleton}
    press(bob, "Go and attack the Skeleton")
    bob.sees("Lined up for your turn")
    expect(tv.page.locator(".world .plan")).to_have_count(1)
    for device in (bob, tv):
        device.inspect("flow-lined-up")
    press(bob, "Change")
    expect(tv.page.locator(".world .plan")).to_have_count(0)
    press(bob, "Go and attack the Skeleton")
    tap_square(ann, square_at(5, -1))
    press(ann, "Move 3 squares")
    press(ann, "End turn")
    tv.sees("Bob attacks the Skeleton")
    expect(gus.button("Play them all")).to_be_visible()

    gus.tap("Life and gold")
    gus.page.get_by_role("spinbutton", name="Bob’s life").fill("0")
    gus.tap("Set Bob’s life")
    press(gus, "Fell Bob")
    gus.tap("Close")
    press(gus, "Play them all")
    ann.catch_up(room.look()["version"])
    expect(likeliest(ann)).to_contain_text("Help Bob up")
    ann.inspect("flow-help")
    press(ann, "End turn")
    bob.sees("Down, but not out!")
    for device in (bob, tv):
        device.inspect("flow-down")
    press(bob, "Jeer at the Skeleton")
    tv.sees("Bob pulls a dreadful face")
    press(gus, "Play them all")
    press(ann, "Help Bob up")
    before = [hero["square"] for hero in room.look()["view"]["heroes"]]
    tap_square(ann, before[1])
    press(ann, "Swap places with Bob")
    assert room.look()["view"]["heroes"][0]["square"] == before[1]


def test_a_turn_that_is_handed_back_says_why_and_a_long_passage_fits_a_small_tv(room):
    passage = "The cellar goes on for a good deal longer than anyone would like. " * 17
    quest = f"{QUEST}intro: {passage}\n"
    put_in_library(room, quest)
    tv = room.owner(SMALL_TV)
    room.open_table(tv, "Dungeon Crawl", rules="advanced")
    room.command("next_game", game="dungeon", content="back")
    ann, bob = room.join("Ann", SMALLEST), room.join("Bob", SMALLEST)
    room.command("start")
    for device in (ann, bob):
        device.tap("Got it")
    tv.sees("The cellar goes on")
    tv.inspect("flow-long-passage")
    assert tv.page.locator(".wing .narration").evaluate("(e) => e.scrollHeight - e.clientHeight") <= 1

    press(ann, "Open the door to the east")
    tap_square(bob, square_at(2, 1))
    press(bob, "Move")
    tap_square(ann, square_at(2, 1))
    press(ann, "Move")
    press(ann, "End turn")
    expect(bob.page.get_by_role("note")).to_contain_text(
        "no longer works. You cannot get to that square now."
    )
    bob.inspect("flow-handed-back")


def test_a_lone_player_can_skip_past_the_bots(room):
    put_in_library(room, QUEST)
    phone = room.owner(SMALLEST)
    room.open_table(phone, "Dungeon Crawl", "Play with bots", pace="normal", rules="advanced")
    room.command("next_game", game="dungeon", content="back")
    room.command("set_option", key="quick_bots", value=False)
    phone.tap("Start the game", "Got it", "Skip")
    press(phone, "Open the door to the east")
    press(phone, "End turn")
    phone.inspect("flow-skip")
    press(phone, "Skip ahead")
    expect(phone.button("End turn")).to_be_visible()
    assert room.look()["view"]["turn"]["hero"] == 0
