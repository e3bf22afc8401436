import pytest
from playwright.sync_api import expect

from tests.browser.crawl import play, press
from tests.browser.room import PHONE, TABLET
from tests.browser.tale import (
    await_move,
    enter_dice,
    follow,
    kinds_asked,
    make_character,
    solve_with_keys,
    tap_map,
    view_of,
)

MOST_TAPS = 120
TITLE = "Story Adventure"


@pytest.fixture
def real_server(seeded_server):
    return seeded_server


class Moments:
    """Inspects the screens the first time that each kind of moment comes up, bar those of another test."""

    def __init__(self, way, *devices, skip=()):
        self.way, self.devices, self.skip, self.seen = way, devices, skip, set()

    def first(self, view):
        kind = next((kind for kind in ("fight", "puzzle", "vendor", "check") if view[kind]), view["stage"])
        if kind in self.seen:
            return None
        self.seen.add(kind)
        for device in () if kind in self.skip else self.devices:
            device.catch_up(device.room.look()["version"])
            device.inspect(f"story-{self.way}-{kind}")
        return kind


def make_gm(room, name):
    seat = next(each["seat"] for each in room.look()["table"]["seats"] if each["name"] == name)
    room.command("make_gm", seat=seat)


def own_hero(view):
    return next(hero for hero in view["heroes"] if hero["yours"])


def assert_all_levelled_up(view, count):
    assert view["stage"] == "over"
    assert [hero["folio"]["level"] for hero in view["heroes"]] == [1] * count
    assert all(hero["folio"]["xp"] >= 100 for hero in view["heroes"])


def test_a_parent_tells_the_story_to_a_child_with_a_phone(room):
    tv = room.owner()
    room.open_table(tv, TITLE)
    gm, ann = room.join("Gus", PHONE), room.join("Ann", PHONE)
    make_gm(room, "Gus")
    tv.sees("Still choosing")
    tv.tap("Start the game")
    for device in (gm, ann):
        device.tap("Got it")
    press(ann, "Be someone else")
    gm.sees("is making a character")
    moments = Moments("parent", gm, skip={"play", "over"})
    moments.first(view_of(gm))
    ann.tap("Make my own")
    make_character(ann, "Pickle")
    press(ann, "Keep")
    follow(gm)

    secret = next(passage["text"] for passage in view_of(gm)["told"] if passage.get("secret")).split("\n")[0]
    gm.sees(secret)
    expect(tv.page.locator(".standee image")).to_have_count(1)
    for device in (tv, ann):
        expect(device.page.locator(".passage").first).to_be_visible()
        expect(device.page.get_by_text(secret)).to_have_count(0)

    ann.inspect("story-parent-child")
    ann.tap("I have an idea!")
    play(ann, lambda: ann.type("My idea", "<b>Ride</b> the dresser"))
    gm.sees("<b>Ride</b> the dresser")
    gm.inspect("story-parent-idea")
    gm.tap("Pickle")
    gm.inspect("story-parent-character")
    press(gm, "STR+DEX")
    ann.sees("STR and DEX: 11 or less")
    press(ann, "Roll!")
    expect(tv.page.locator(".tale-dice")).to_contain_text("needed 11 or less")
    gm.sees("Pickle’s idea")
    press(gm, "That is all")

    gm.tap("Speak")
    gm.page.get_by_label("Who speaks").fill("The cat")
    gm.inspect("story-parent-speak")
    play(gm, lambda: gm.type("What they say", "I saw nothing."))
    expect(tv.page.locator(".passage.spoken").last).to_have_text("The catI saw nothing.")
    gm.tap("Tools", "Bring in a monster")
    play(gm, gm.page.locator("dialog dialog .deed").first.click)
    expect(tv.page.locator(".monster-card")).to_have_count(1)
    press(gm, "Tap for Pickle")
    expect(gm.button("Talk")).to_be_enabled()
    gm.tap("Pickle")
    press(gm, "STR 8")
    press(gm, "It just works")
    expect(gm.page.locator(".follow-up .picture")).to_contain_text(view_of(gm)["creatures"][0]["name"])
    gm.inspect("story-parent-follow-up")
    gm.tap("Tools", "Initiative")
    press(gm, "Roll once")
    expect(tv.page.locator(".initiative li")).to_have_count(2)
    gm.tap("Figures", view_of(gm)["creatures"][0]["name"])
    gm.inspect("story-parent-monster")
    press(gm, "−1 HP")
    expect(tv.page.locator(".bubbles .filled")).to_have_count(1)
    press(gm, "Send away")
    expect(tv.page.locator(".monster-card")).to_have_count(0)
    gm.tap("Peek")
    gm.inspect("story-parent-peek")
    gm.tap("Close")

    for _ in range(MOST_TAPS):
        view = view_of(gm)
        if moments.first(view) == "puzzle":
            press(gm, "Give a hint")
            tv.sees(view["script"]["puzzle"]["hints"][0])
            ann.tap("Puzzle card")
            solve_with_keys(ann, view["script"]["puzzle"]["answers"][0])
        elif view["stage"] == "over":
            break
        elif kinds_asked(ann):
            view_of(ann)
            follow(ann)
        else:
            follow(gm)
    assert moments.seen >= {"fight", "puzzle", "vendor", "check", "reward", "break"}
    assert_all_levelled_up(view, 1)


def test_one_tablet_runs_every_folio_with_real_dice(room):
    gm = room.owner(TABLET)
    room.open_table(gm, TITLE)
    gm.tap("Play on this device")
    gm.type("Your name", "Gus")
    gm.sees("(you)")
    make_gm(room, "Gus")
    room.command("set_option", key="real_dice", value=True)
    gm.tap("Start the game", "Got it", "Add a character", "Make my own")
    make_character(gm, "Pickle", draws=False)
    enter_dice(gm, 1)
    press(gm, "Roll again")
    enter_dice(gm, 3)
    gm.sees("11 HP")
    follow(gm)
    gm.tap("Tools", "Add a character")
    press(gm, "Tiny")
    gm.tap("Close")

    gm.tap("Pickle")
    press(gm, "−5 HP")
    gm.tap("Give loot")
    gm.page.get_by_label("Find loot").fill("rubber chicken")
    gm.inspect("story-tablet-loot")
    press(gm, "Rubber Chicken")
    gm.tap("Place")
    tap_map(gm, (10, 9))
    press(gm, "Put Pickle here")
    pickle = view_of(gm)["heroes"][0]
    assert pickle["sheet"]["hp"] == 6
    assert pickle["at"] == pytest.approx([10, 9], abs=0.3)
    assert "rubber-chicken" in [held["token"] for held in pickle["folio"]["slots"].values()]
    gm.tap("Tools")
    gm.inspect("story-tablet-tools")
    gm.tap("Lay a tile")
    play(gm, gm.page.locator("dialog dialog .deed").first.click)
    expect(gm.page.locator(".laid")).to_have_count(2)
    gm.tap("Undo")
    gm.page.locator("dialog[open] .primary").click()
    expect(gm.page.locator(".laid")).to_have_count(1)

    gm.tap("Tiny", "Folio")
    press(gm, "Sit out")
    assert view_of(gm)["heroes"][1]["status"] == "out"
    press(gm, "Join in again")
    for _ in ("folio", "character"):
        gm.page.keyboard.press("Escape")

    moments, entered = Moments("tablet", gm, skip={"check", "vendor", "reward", "break", "over"}), 0
    for _ in range(MOST_TAPS):
        view = view_of(gm)
        if "real_dice" in kinds_asked(gm):
            # Checks want a low roll, and attacks a high one.
            enter_dice(gm, 20 if view["fight"] else 2)
            entered += 1
        elif moments.first(view) is None and view["stage"] == "over":
            break
        elif view["stage"] != "over":
            follow(gm)
    assert entered >= 5
    assert_all_levelled_up(view, 2)


def test_the_computer_tells_the_story_to_a_phone_and_two_bots(room):
    tv = room.owner()
    room.open_table(tv, TITLE)
    ann = room.join("Ann", PHONE)
    for _ in range(2):
        room.command("add_bot")
    ann.tap("Make my own")
    tv.sees("Make my own")
    tv.tap("Start the game")
    ann.tap("Got it")
    make_character(ann, "Pickle")
    press(ann, "Keep")

    press(ann, "Search")
    ann.tap("Idea!")
    ann.inspect("story-computer-idea")
    press(ann, "DEX 14")
    tv.sees("Pickle has an idea!")

    moments = Moments("computer", tv, ann)
    for _ in range(MOST_TAPS):
        view = await_move(ann)
        moment = moments.first(view)
        if view["stage"] == "over":
            break
        if moment == "fight":
            x, y = own_hero(view)["at"]
            ann.tap("Talk")
            ann.inspect("story-computer-talk")
            ann.tap("Close", "Map")
            ann.page.get_by_role("application").press("ArrowDown")
            expect(ann.page.locator(".tale-map [aria-live]")).to_contain_text("2 feet south")
            tap_map(ann, (x + 3, y + 1))
            ann.inspect("story-computer-walk")
            press(ann, "Walk here")
            assert own_hero(view_of(ann))["at"] == pytest.approx([x + 3, y + 1], abs=0.3)
        elif moment == "puzzle":
            ann.tap("Puzzle card", "Turn it over")
            ann.sees(view["puzzle"]["back"].split("\n")[0])
            ann.tap(view["puzzle"]["keys"][0])
            press(ann, "Try it")
            ann.sees("is not it")
            press(ann, "Ask for a hint")
            ann.inspect("story-computer-hint")
            for label in ("Ask for a hint", "Ask for a hint", "Ask for the solution", "Use the solution"):
                press(ann, label)
        elif moment == "vendor":
            ann.tap("Go shopping")
            ann.inspect("story-computer-shop")
            play(ann, ann.page.locator(".book-lines button:enabled").first.click)
            ann.tap("Close")
            assert own_hero(view_of(ann))["sheet"]["purse"] < own_hero(view)["sheet"]["purse"]
        elif view["stage"] == "break" and own_hero(view)["folio"]["points"]:
            play(ann, ann.page.locator(".level-up button").first.click)
        elif "choose" in kinds_asked(ann):
            play(ann, ann.page.locator(".deeds .deed[aria-pressed]").first.click)
        else:
            follow(ann)
    assert moments.seen >= {"fight", "puzzle", "vendor", "break"}
    assert_all_levelled_up(view, 3)
    assert own_hero(view)["folio"]["strength"] == 9
    tv.sees("The End")
