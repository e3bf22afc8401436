from playwright.sync_api import expect

from tests.browser.room import PHONE, TABLET, TV
from tests.browser.test_trivia import after_tap, take_turn
from tests.support import deck
from tests.support.client import call, ok
from tests.support.tournament import TEAMS, Tournament

_CUT_SHORT = """[...document.querySelectorAll("html, h1, .bracket > *, .team b")]
  .filter((e) => e.scrollWidth > e.clientWidth + 1 ||
    (!e.matches("h1, b") && e.scrollHeight > e.clientHeight + 1))
  .map((e) => e.textContent)"""


def enter_teams(room):
    organiser = room.owner()
    organiser.tap("More", "Run a tournament")
    page = organiser.page
    page.get_by_label("Title").fill("Winter <Cup>")
    page.get_by_role("textbox", name="Teams").fill("\n".join(TEAMS).replace("bears", "baers"))
    organiser.inspect("new-tournament")
    quick = {"pace": "instant", "content": deck.NAME, "options": {"wounds": 1}}
    page.route("**/api/tournaments", lambda r: r.continue_(post_data=r.request.post_data_json | quick))
    organiser.tap("Make the tournament")
    organiser.tap("Teams", "Rename Owlbaers")
    organiser.inspect("teams")
    organiser.type("New name", "Owlbears")
    organiser.sees("Owlbears")
    organiser.tap("Close")
    return organiser, page.url.rsplit("/", 1)[1]


def arrive(room, code, name, size=PHONE):
    device = room.device(size).open(f"/cup/{code}")
    device.page.get_by_label("Your name").fill(name)
    return device


def sit_at(room, device, devices):
    """Turns the room to that device's table, and finds the others there by name."""
    device.page.wait_for_url("**/t/*")
    room.code = device.page.url.rsplit("/", 1)[1]
    return {seat["seat"]: devices.get(seat["name"]) for seat in room.look()["table"]["seats"]}


def play_out(room, phones, referee=None):
    """The questions that were asked."""
    asked = set()
    while not (table := room.look())["outcome"]:
        if table["view"]["stage"] == "question":
            if referee and not asked:
                referee.catch_up(table["version"])
                referee.inspect("team-question")
            asked.add(table["view"]["question"]["text"])
        if table["view"]["stage"] == "question" and referee:
            after_tap(room, referee, lambda: referee.tap("Right"))
        else:
            take_turn(room, phones)
    return asked


def test_two_groups_play_through_a_restart_to_a_final(room):
    organiser, code = enter_teams(room)
    tv = room.device(TV).open(f"/cup/{code}/screen")
    players = {f"{team[:3]} {number}": team for team in TEAMS for number in (1, 2)}
    devices = {}
    for name, team in players.items():
        if name == "Lic 2":  # comes late
            organiser.sees("Lic 1")
            organiser.inspect_dialog("fill-with-bots", "Add 1 bot", "Fill with bots")
            organiser.tap("Add bots")
        devices[name] = arrive(room, code, name)
        if name == "Owl 1":
            devices[name].tap("Mimics")
            devices[name].sees("(you)")
            devices[name].tap("Change team")
        if name == "Mim 2":
            devices[name].inspect("pick-a-team")
        devices[name].tap(team)
        if name == "Lic 2":
            organiser.sees("Lic 2 asks to take over from the bot")
            organiser.tap("Allow")
        devices[name].sees("(you)")
    pat = arrive(room, code, "Pat", TABLET)
    pat.page.get_by_text("I am a Question Master").click()
    pat.tap("Group A")
    organiser.sees("Pat asks to be Question Master")
    organiser.inspect("organiser")
    organiser.tap("Allow")
    pat.sees("(you)")
    pat.inspect("group-lobby")

    pat.tap("Start the game")
    organiser.tap("Start Group B")
    for device in (pat, *devices.values()):
        device.tap("Got it")
    heard = play_out(room, sit_at(room, pat, devices), referee=pat)
    tv.sees("Winners")
    room.restart_server()
    heard |= play_out(room, sit_at(room, devices["Kob 1"], devices))

    room.code = code
    organiser.sees("Start the final")
    finalists = [seat["name"] for seat in room.look()["table"]["seats"] if seat["team"]]
    devices[finalists[0]].sees("On to the final")
    devices[finalists[0]].inspect("group-won")
    devices[finalists[0]].tap("On to the final")
    devices[finalists[0]].sees("(you)")
    # An undo in their group takes them back to it.
    pat.tap("Undo")
    if pat.button("Undo anyway").count():
        pat.tap("Undo anyway")
    devices[finalists[0]].sees("Group A plays on")
    heard |= play_out(room, sit_at(room, pat, devices), referee=pat)
    room.code = code
    devices[finalists[0]].tap("On to the final")
    devices[finalists[0]].sees("(you)")
    devices[finalists[1]].open(f"/cup/{code}").page.get_by_role("link", name="Back to the final").click()
    organiser.tap("Start the final")
    for name in finalists:  # the others are fetched
        devices[name].page.wait_for_url(f"**/t/{code}")
    tv.page.wait_for_url(f"**/t/{code}/screen")
    beaten = next(device for name, device in devices.items() if name not in finalists)
    beaten.page.get_by_role("link", name="See the bracket").click()
    beaten.sees("Watch the final")
    beaten.inspect("bracket")

    asked = play_out(room, sit_at(room, devices[finalists[0]], devices))
    assert asked
    assert not asked & heard
    champions = next(
        s["team"] for s in room.look()["table"]["seats"] if s["seat"] in room.look()["outcome"]["winners"]
    )
    expect(organiser.page.get_by_role("region", name="Champions")).to_contain_text(champions)
    organiser.inspect("champions")
    organiser.tap("Play again")
    organiser.sees("Start Group A")
    for device in (pat, beaten, devices[finalists[0]]):  # nobody scans again
        device.sees("(you)")
        code = device.page.url.rsplit("/", 1)[1]
        settings = ok(call(room.server, "GET", f"/api/tables/{code}"))["view"]["settings"]
        assert {each["key"]: each["value"] for each in settings}["wounds"] == 1
    organiser.open("/").tap("Saved games")
    organiser.sees("Winter <Cup>")


def test_sixteen_teams_with_long_names_fit_the_big_screen(room):
    teams = [f"The Gelatinous Cubes {number:03}" for number in range(16)]
    screen = room.owner()
    cups = [Tournament(room.server, teams=teams, groups=n, team_size=6, title="W" * 40) for n in (2, 3, 8)]
    for cup in cups:
        screen.open(f"/cup/{cup.code}/screen").sees(teams[-1])
        assert screen.page.evaluate(_CUT_SHORT) == []
    screen.inspect("sixteen-screen")
    screen.open(f"/cup/{cup.code}").tap("Options")
    screen.inspect("sixteen-options")
    screen.tap("Close")
    screen.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    expect(screen.page.locator(".tournament.spread")).to_have_count(0)
    screen.inspect("sixteen-organiser")
    screen.tap("Join a team")
    screen.inspect("sixteen-join")
    cups[0].groups[0].join("Ann", teams[0])
    screen.open(f"/cup/{cups[0].code}").inspect_dialog("remove-team", "Remove", "Teams", f"Remove {teams[0]}")
