"""Screens that no journey meets, each reached by the shortest way. To be quick, they share one server."""

import json
import re
from pathlib import Path

import msgspec
from playwright.sync_api import expect

from skullery.games.dungeon.content.squares import square_at
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.common.report import balance
from skullery.tools.registry.formats import check_bytes
from tests.browser.crawl import tap_square
from tests.browser.library import inspect_at, owner_at, shared_server  # noqa: F401 (a fixture)
from tests.browser.room import PHONE, TV
from tests.browser.test_folio import slot
from tests.browser.test_story_slips import seat, story
from tests.support.client import Table, ok
from tests.support.tournament import Tournament

SIDEWAYS = (932, 380)
HAZEL, TINY = 1, 2
FIXTURES = Path(__file__).parents[1] / "fixtures"
QUEST = {
    "kind": "quest",
    "title": "The Short Way Out",
    "level": 1,
    "goal": {"kind": "escape", "text": "Get out."},
    "map": "#########\n#>..#...#\n#.@.+...#\n#...#...#\n#########\n",
    "rooms": [{"mark": "@", "name": "The cell", "treasure": {"gold": 30, "items": ["healing-potion"]}}],
}

# Every pause between events is cut short, but lasts for as long as `window.heldBy` matches something.
# Playwright's own clock would stop axe-core too.
_HOLD = """() => {
  const later = setTimeout;
  window.setTimeout = (work, delay, ...rest) => {
    if (!(delay > 600)) return later(work, delay, ...rest);
    const timer = setInterval(() => {
      if (document.querySelector(window.heldBy ?? "nothing")) return;
      clearInterval(timer);
      work(...rest);
    }, delay < 5000 ? 30 : delay); // the connection's timers are the longer ones
    return timer;
  };
}"""
_HOVER_A_FILE = """() => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([], "quiz.csv"));
  dispatchEvent(new DragEvent("dragover", { dataTransfer }));
}"""


def ask(device, name, title, *taps):
    """Inspects the question that the taps bring up, and says no."""
    device.inspect_dialog(f"rare-ask-{name}", title, *taps)
    device.tap("Cancel")


def test_teams_that_share_a_character_suggest_answers_and_draw_markers(room):
    cup = Tournament(room.server, groups=2, team_size=6, options={"wounds": 6})
    group = cup.groups[0].fill().start()
    speaker = group.ask(5)
    team = next(each for each in group.view["teams"] if speaker.seat in each["members"])
    friends = [group.player(each) for each in team["members"] if each != speaker.seat]
    for friend, text in zip(friends, ("Open sesame", "Open sesame", "Swordfish " * 6), strict=False):
        friend.act("suggest", text=text)
    phone, tv = seat(room, group, speaker), room.device(TV).open(f"/t/{group.code}/screen")
    phone.tap("Got it")
    phone.sees("Open sesame")
    phone.inspect("rare-suggestions")

    while group.view["stage"] != "place":
        group.step()
    for device in (phone, tv):
        device.page.locator(".hand .marker").first.wait_for()
        device.inspect("rare-draw")


def test_a_latecomer_who_guesses_along_has_a_side_score(room):
    table = Table(room.server, "Ann", "Bo").start()
    late, speaker = table.join("Cy"), table.ask(2)
    late.act("guess", text=table.answer)
    speaker.act("pass")
    for size in (PHONE, TV):
        screen = room.device(size).open(f"/t/{table.code}/screen")
        screen.sees("Side scores:")
        screen.inspect("rare-side-scores")


def test_the_host_is_asked_before_removing_a_player_or_showing_one_the_secrets(room):
    table = Table(room.server, "Ann", "Bo", game="dungeon", content=None)
    host = owner_at(room, PHONE, f"/t/{table.code}")
    host.inspect_dialog(
        "rare-remove-seat", "Remove Bo?", "Settings", "Change Bo’s seat", "Remove from the table"
    )
    table.start()
    host.catch_up(table.version)
    host.tap("Host")
    host.page.get_by_label("Game master").select_option(label="Bo")
    host.inspect_dialog("rare-make-gm", "Make Bo game master?")


def test_another_game_may_follow_a_tournament(room):
    cup = Tournament(room.server, teams=["Owlbears", "Mimics"], groups=1, team_size=1)
    cup.final.fill().start().play_out()
    organiser = owner_at(room, PHONE, f"/cup/{cup.code}")
    organiser.inspect_dialog("rare-after-tournament", "Play another game", "Play another game")


def test_the_library_invites_a_drop_and_knows_a_character(room):
    owner = owner_at(room, PHONE, "/library")
    owner.sees("Fantasy and D&D")
    owner.page.evaluate(_HOVER_A_FILE)
    owner.sees("Drop it here")
    owner.inspect("rare-drop-veil")
    owner.page.reload()
    owner.page.locator("input[type=file]").set_input_files(FIXTURES / "saves/0.1.0/character.json")
    owner.inspect_dialog("rare-character-file", "A saved character")


def test_a_report_shows_its_warnings(room):
    # No sound quest leaves the bots stuck, so the warning is added to a real report.
    quest = check_bytes((FIXTURES / "content/the-broom-cupboard.yaml").read_bytes(), "x").game
    report = msgspec.to_builtins(balance(ProcessPool(0), quest, 1, "1"), enc_hook=str)
    report["warnings"] = ["1 of 5 games never finished. The bots got stuck, and people might too."]
    report["parties"][0]["unfinished"] = 1
    owner = owner_at(room, PHONE, "/library")
    owner.page.route("**/api/library/report", lambda route: route.fulfill(json={"result": report}))
    owner.page.get_by_role("link", name="Balance of The Bone Cellar").click()
    owner.sees("The bots got stuck")
    owner.inspect("rare-report-warning")


def crawl(room, **options):
    """Ann is an alchemist, who has a potion, and Gus is game master."""
    (room.server.data_folder / "library/way-out.yaml").write_text(json.dumps(QUEST))
    table = Table(room.server, "Ann", "Bo", "Gus", game="dungeon", content="way-out", **options)
    table.command("make_gm", seat=table.players[-1].seat)
    table.players[0].act("pick", pick="alchemist")
    return table.start()


def dice(*sides):
    return {"type": "enter_dice", "sides": sides}


def add_ogre(gm):
    ok(gm.send({"type": "add_monster", "kind": "ogre", "square": square_at(1, 0)}))


def test_dice_and_cards_are_held_over_the_board_and_a_hero_escapes(room):
    def inspect(name, shown, player, action, *devices):
        for device in devices:
            device.catch_up(table.version)
            device.page.evaluate("(shown) => { window.heldBy = shown }", shown)
        ok(player.send(action))
        for device in devices:
            device.page.locator(shown).wait_for()
            device.inspect(f"rare-{name}")
            device.page.evaluate("window.heldBy = null")

    table = crawl(room, pace="normal", real_dice=True)
    ann, bo, gm = table.players
    phone, tv = seat(room, table, ann), room.device(TV).open(f"/t/{table.code}/screen")
    phone.tap("Got it")
    for device in (phone, tv):
        device.page.evaluate(_HOLD)

    inspect("treasure-card", ".gaming-card", ann, {"type": "search", "kind": "treasure"}, phone, tv)
    ok(bo.send({"type": "search", "kind": "traps"}))
    inspect("search-test", ".spotlight .tens", bo, dice(1), phone)
    add_ogre(gm)
    ogre = table.view["monsters"][0]["id"]
    ann.act("roll_move")
    inspect("move-dice", ".spotlight .tray.sum", ann, dice(6, 2), phone)
    ann.act("attack", monster=ogre)
    ok(ann.send(dice(1, 6)))
    inspect("battle", ".battler + .battler", gm, dice(1, 4), phone, tv)
    gm.act("set_life", figure=ogre, life=0)
    ann.act("end_turn")
    bo.act("end_turn")
    ann.act("roll_move")
    ok(ann.send(dice(1, 1)))
    ann.act("walk", path=[square_at(-1, 0), square_at(-1, -1)])
    phone.sees("You are out, and safe.")
    for device in (phone, tv):
        device.catch_up(table.version)
        device.inspect("rare-escaped")


def test_taking_the_prize_shows_that_the_alarm_is_raised(room):
    goal, rooms = (
        {"kind": "fetch", "text": "Fetch it."},
        [{"mark": "@", "name": "The cell", "treasure": {"prize": "the pie"}}],
    )
    (room.server.data_folder / "library/alarm.yaml").write_text(
        json.dumps(QUEST | {"goal": goal, "rooms": rooms})
    )
    table = Table(room.server, "Ann", game="dungeon", content="alarm").start()
    ok(table.players[0].send({"type": "search", "kind": "treasure"}))
    tv = room.device(TV).open(f"/t/{table.code}/screen")
    tv.sees("Alarm raised")
    tv.inspect("rare-alarm")


def test_a_wasted_potion_a_poor_gift_and_the_game_masters_blows_are_asked_about(room):
    table = crawl(room)
    ann, _, gm = table.players
    hero = table.view["heroes"][0]
    gm.act("set_life", figure=hero["id"], life=hero["life"] - 1)
    phone = seat(room, table, ann)
    phone.tap("Got it", "Sheet and pack")
    ask(phone, "drink", "Drink the Healing potion?", "Drink")
    phone.page.get_by_text("Hand something over").click()
    phone.page.locator("details button").last.scroll_into_view_if_needed()
    phone.inspect("rare-hand-over")
    phone.page.locator("details button", has_text="Sling").click()
    phone.inspect_dialog("rare-ask-give", "Give the Sling to Bo?")

    add_ogre(gm)
    phone = seat(room, table, gm)
    phone.tap("Got it")
    tap_square(phone, square_at(4, 0))
    ask(phone, "reveal", "Reveal this room?", "Reveal this room")
    phone.tap("Life and gold")
    phone.page.get_by_role("spinbutton", name="Ogre’s life").fill("0")
    phone.inspect_dialog("rare-ask-slay", "Slay the Ogre?", "Set The Ogre’s life")


def begin(room, **options):
    table = story(room, "Ann", "Bo")
    for key, value in options.items():
        table.command("set_option", key=key, value=value)
    for player, name in zip(table.players, ("hazel", "tiny"), strict=False):
        player.act("pick", pick=f"ready:{name}")
    table.start().players[-1].act("proceed")
    return table


def slot_of(table, token):
    slots = table.view["heroes"][0]["folio"]["slots"]
    return next(name for name, held in slots.items() if held["token"] == token)


def test_a_folio_shows_curses_and_what_is_dropped_and_asks_before_a_loss(room):
    table = begin(room)
    ann, _, gm = table.players
    for token in ("puppy", "rubber-duck", "bossy-crown", "pond-water"):
        gm.act("grant", who=HAZEL, token=token)
    gm.act("grant", who=TINY, token="snail")
    ann.act("drop", who=HAZEL, slot=slot_of(table, "rubber-duck"))
    digest = ok(ann.post("/drawings", {"strokes": [{"colour": 2, "width": 8, "points": [9, 9, 200, 200]}]}))
    ann.act("set_drawing", who=HAZEL, drawing=digest["digest"])
    phone = seat(room, table, ann)
    phone.tap("Got it", "Folio")
    phone.page.get_by_role("button", name="Genuine Magic Water").click()
    phone.sees("Cursed")
    phone.sees("On the ground")
    inspect_at(phone, "rare-curse", (SIDEWAYS, PHONE))
    ask(phone, "cursed-drink", "Drink Genuine Magic Water?", "Drink")
    slot(phone, "Main hand").click()
    ask(phone, "drop", "Drop Trusty Broom?", "Drop")
    ask(phone, "give-weapon", "Give Trusty Broom to Tiny?", "Give", "To Tiny")
    slot(phone, "Pet").click()
    ask(phone, "swap", "Swap Biscuit the Puppy for", "Give", "To Tiny")
    gm.act("adjust", who=HAZEL, gold=30)
    phone.page.locator(".socket.coin").click()
    phone.sees("Pay Tiny")
    phone.inspect("rare-purse")
    phone.tap("Redraw")
    phone.page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    for control in (phone.page.get_by_label("Drawing paper"), phone.button("Undo line")):
        expect(control).to_be_in_viewport(ratio=1)
    inspect_at(phone, "rare-redraw", (SIDEWAYS,))
    ask(phone, "redraw", "Replace the drawing?", "Use the figure")


def test_a_fighter_picks_from_lists_of_spells_potions_and_more_and_fails_epically(room):
    table = begin(room, real_dice=True)
    ann, _, gm = table.players
    for token in ("rubber-duck", "pond-water", "wake-up-potion", "puppy"):
        gm.act("grant", who=HAZEL, token=token)
    ann.act("drop", who=HAZEL, slot=slot_of(table, "rubber-duck"))
    gm.act("adjust", who=HAZEL, hp=-2)
    gm.act("adjust", who=TINY, hp=-99)
    gm.act("summon", card=next(iter(gm.look()["view"]["script"]["monsters"])))
    phone = seat(room, table, ann)
    phone.tap("Got it")
    for button, title, offers in (
        ("Magic", "Cast a spell", ("pet|Puppy",)),
        ("More", "What else?", ("Drink", "Feed", "Pick up")),
    ):
        phone.page.locator(".fight-turn").get_by_role("button", name=button, exact=True).click()
        phone.inspect_dialog(f"rare-list-{button.lower()}", title)
        for offer in offers:
            expect(phone.page.locator(".fight-choices")).to_contain_text(re.compile(offer))
        phone.tap("Close")

    foe = table.view["creatures"][0]
    gm.act("place", who=HAZEL, to=[foe["at"][0] + 2, foe["at"][1]])
    teller, tv = seat(room, table, gm), room.device(TV).open(f"/t/{table.code}/screen")
    teller.tap("Got it")
    tv.catch_up(table.version)
    ann.act("attack", who=HAZEL, target=foe["id"])
    ann.act("enter_dice", sides=[1])
    teller.sees("Use the mishap below")
    tv.page.locator(".dropped-loot").wait_for()
    for device in (tv, teller):
        device.inspect("rare-epic-fail")


def test_the_game_master_is_asked_before_a_blow_a_jump_or_an_ending_that_loses_loot(room):
    table = begin(room)
    ann, _, gm = table.players
    gm.act("adjust", who=HAZEL, hp=1 - table.view["heroes"][0]["sheet"]["hp"])
    teller = seat(room, table, gm)
    teller.tap("Got it", "Hazel")
    teller.page.get_by_text("Pace, flight and turns").click()
    teller.button("Lose a turn").scroll_into_view_if_needed()
    teller.inspect("rare-pace")
    ask(teller, "knock-out", "Knock out Hazel?", "−1 HP")
    ask(teller, "confiscate", "Take Trusty Broom from Hazel?", "Take loot", "Trusty Broom")
    teller.tap("Close", "Close", "Tools")
    ask(teller, "take-gold", "Take 10 gold from everyone?", "Give to everyone", "−10 Gold")
    teller.tap("Close", "Jump to a scene")
    teller.page.locator("dialog dialog .deed").last.click()
    ask(teller, "jump", "Jump to")

    gm.act("show", what="vendor")
    gm.act("adjust", who=HAZEL, gold=99)
    phone = seat(room, table, ann)
    phone.tap("Got it", "Go shopping")
    phone.page.locator(".book-lines li", has_text="Stale Loaf").get_by_role("button").click()
    ask(phone, "buy", "Buy Very Stale Loaf?")

    for _ in range(table.view["brief"]["acts"] - 1):
        gm.act("end_act")
        gm.act("award_xp", xp=300)
        gm.act("proceed")
    for _ in range(10):
        gm.act("grant", who=HAZEL, token="rope")
    gm.act("end_act")
    gm.act("award_xp", xp=300)
    phone.sees("You did it!")
    inspect_at(phone, "rare-last-break", (SIDEWAYS,))
    while table.view["heroes"][0]["folio"]["points"]:
        ann.act("raise", who=HAZEL, ability="WIS")
    phone.catch_up(table.version)
    phone.page.locator(".level-up button").first.click()
    ask(phone, "learn", "Learn")
    teller.catch_up(table.version)
    teller.page.locator(".onwards .deed").first.click()
    ask(teller, "finish", "Finish without making room?")
