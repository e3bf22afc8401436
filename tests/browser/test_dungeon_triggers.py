import re

import pytest
from playwright.sync_api import expect

from tests.browser.crawl import likeliest, play, press, seen_by, tap_square
from tests.support.client import call, ok

SMALLEST = (320, 568)
QUEST = """\
kind: quest
title: The Toll Gate
campaign: River Crossings
goal: {kind: special, text: Get past the toll gate.}
map: |
  ################
  #.l...p#.......#
  #.@..O.G..2..w.#
  #.d...p#....b..#
  ################
rooms:
  - {mark: "2", name: The jetty, tag: jetty}
legend:
  l: {furniture: lever, tag: bell pull, use: Pull the bell rope}
  d: {ally: dog, name: Biscuit}
  O: {monster: ogre, name: Mr Toll, tag: ogre, later: true}
  p: {plate: weights}
  G: {door: gate, tag: gate}
  w: {monster: goblin, name: the ferry thief, seeks: boat, move: 1, tag: thief}
  b: {furniture: boat, tag: boat}
finds:
  - {name: a pork pie, text: Only slightly green., assume: true}
  - {name: a ticket}
  - {name: Mr Toll’s good word, keep: true}
triggers:
  - when: {use: bell pull}
    do: [arrive: ogre]
    parley:
      who: Mr Toll
      face: ogre
      text: “Nobody crosses for nothing. My father took tolls here, and his father took the bridge.”
      choices:
        - {label: Offer him the pie, needs: a pork pie, do: [set: Mr Toll’s good word, leave: ogre, set: go]}
        - {label: Show the ticket, needs: a ticket, do: [leave: ogre, set: go]}
        - {label: Pay up, gold: 30, do: [leave: ogre, set: go]}
        - {label: Refuse, do: [set: go]}
  - {if: [go], do: [open: gate, flood: jetty, goal: Get everyone on to the jetty.]}
  - {when: {hold: weights}, do: [give: {find: a ticket}]}
  - {name: High tide, when: {rounds: 3, countdown: The tide}, if: [go], do: [flood: jetty]}
  - {when: {gather: jetty}, do: [win: The ferry noses out of the mist.]}
"""


@pytest.fixture
def real_server(seeded_server):
    return seeded_server


def test_a_party_pulls_a_lever_votes_in_a_parley_and_sees_what_it_brings_about(room):
    where = {"name": "toll"}
    ok(call(room.server, "POST", "/api/library/file", room.server.owner_key, content=QUEST, params=where))
    tv = room.owner()
    room.open_table(tv, "Dungeon Crawl", rules="advanced")
    with tv.settings():
        tv.tap("Change the quest", "The Toll Gate")
    tv.sees("The Toll Gate")
    ann, bob, gem = room.join("Ann", SMALLEST), room.join("Bob"), room.join("Gem")
    room.command("make_gm", seat=seen_by(gem)["you"])
    tv.tap("Start the game")
    for phone in (ann, bob, gem):
        phone.tap("Got it")
    expect(likeliest(ann)).to_contain_text("Pull the bell rope")
    expect(tv.page.locator(".plate")).to_have_count(2)
    tv.sees("Biscuit")
    play(ann, likeliest(ann).click)

    press(bob, "Offer him the pie")
    expect(ann.page.get_by_role("img", name="Bob’s vote")).to_be_visible()
    expect(ann.page.locator(".parley")).not_to_contain_text("ticket")
    gem.sees("Show the ticket")
    for device, name in ((ann, "ann"), (gem, "gm"), (tv, "tv")):
        device.inspect(f"triggers-parley-{name}")
    press(ann, "Offer him the pie")

    tv.sees("Get everyone on to the jetty.")
    tv.sees("Mr Toll’s good word")
    expect(ann.page.locator(".countdown-chip")).to_have_text(re.compile("The tide in 3 rounds"))
    expect(tv.page.locator(".gate.open")).to_have_count(1)
    gem.inspect_dialog("triggers-list", "What may happen", "Triggers")
    gem.page.locator(".trigger", has_text="High tide").get_by_role("button").click()
    press(gem, "Fire it")
    expect(tv.page.locator(".water.deep")).to_have_count(1)
    tap_square(bob, seen_by(bob)["view"]["plot"]["plates"][0]["square"])
    bob.sees("A plate: 2 must be held down at once")
    bob.inspect("triggers-plate")
    tv.photograph("triggers-flood")


def test_each_campaign_is_shown_with_its_first_quest(room):
    tv = room.owner()
    room.open_table(tv, "Dungeon Crawl")
    tv.tap("Settings", "Change the quest", "The End of the Pier")
    tv.sees("This quest needs the advanced rules.")
    expect(tv.button("Basic")).to_have_count(0)
    tv.tap("Change the quest")
    chooser = tv.page.get_by_role("dialog", name="Choose the quest")
    expect(chooser.locator("h3")).to_have_count(2)
    expect(chooser.locator("button", has_text="Start here")).to_have_count(2)
    tv.photograph("campaigns-lobby")
    tv.open("/library").sees("Campaign: The Lost Tide")
    firsts = tv.page.locator(".file-card", has_text="Start here")
    expect(firsts.locator("h3")).to_have_text(["The Bone Cellar", "The End of the Pier"])
    firsts.last.scroll_into_view_if_needed()
    tv.photograph("campaigns-library")
