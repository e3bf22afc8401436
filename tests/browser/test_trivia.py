import json
import re

from playwright.sync_api import expect

from tests.browser.room import PHONE, TABLET, TV
from tests.support import deck


def seat_friends(room, *names, content=deck.NAME, pace="instant"):
    tv = room.owner()
    room.open_table(tv, "Skull Duel", pace=pace)
    room.command("next_game", game="trivia", content=content)
    return tv, {seat: room.join(name) for seat, name in enumerate(names, 1)}


def start(tv, phones):
    tv.tap("Start the game")
    for phone in phones.values():
        phone.tap("Got it")


def after_tap(room, device, tap):
    """Taps once the device is up to date, and returns the table as the tap left it."""
    version = room.look()["version"]
    device.catch_up(version)
    tap()
    device.catch_up(version + 1)
    return room.look()


def take_turn(room, phones):
    """The awaited player picks level 5, answers rightly, or places a marker."""
    table = room.look()
    phone, view = phones[table["table"]["awaited"][0]], table["view"]
    taps = {
        "level": lambda: phone.tap("Level 5"),
        "question": lambda: phone.type("Your answer", deck.ANSWERS[view["question"]["text"]].upper()),
        "place": lambda: phone.page.locator(".draw button").first.click(),
    }
    return after_tap(room, phone, taps[view["stage"]])


def test_three_phones_play_to_a_winner_through_a_reload_and_a_restart(room):
    tv, phones = seat_friends(room, "Ann", "Björn", "<i>Cy</i>")
    assert not phones[1].page.evaluate("isSecureContext")
    phones[1].tap("Wizard")
    expect(phones[2].button("Wizard")).to_be_disabled()
    tv.sees("<i>Cy</i>")
    with tv.settings():
        tv.tap("Short")
        tv.sees("You are out at 3 wounds.")
    start(tv, phones)

    asked = take_turn(room, phones)["view"]
    answerer = phones[asked["speaker"]]
    answerer.page.reload()
    answerer.sees(asked["question"]["text"])
    take_turn(room, phones)

    def while_down():
        answerer.sees("Offline. Your game is safe.")
        answerer.inspect("offline")

    room.restart_server(while_down)
    for device in (tv, *phones.values()):
        expect(device.page.get_by_text("Offline. Your game is safe.")).to_be_hidden()
    for _ in range(300):
        if outcome := take_turn(room, phones)["outcome"]:
            break
    for device in (tv, *phones.values()):
        device.sees(outcome["text"])
    results = outcome["results"]
    honours = [f"{each['honour']['title']} {each['honour']['feat']}" for each in results]
    expect(tv.page.get_by_role("list", name="Honours").locator(".honour")).to_have_text(honours)
    for each in results:
        own = phones[each["seat"]].page.get_by_role("region", name="Your result")
        expect(own).to_contain_text(each["honour"]["title"])
        expect(own).to_contain_text(each["summary"])
        assert each["summary"] not in tv.page.content()
    expect(tv.page.locator(".evening li b").first).to_have_text("5")
    tv.inspect("victory")
    phones[1].inspect("victory")

    tv.tap("Rematch")
    expect(phones[1].page.locator(".ending")).to_be_hidden()
    assert room.look()["view"]["turn"] == 1
    tv.open("/").tap("Saved games")
    tv.sees("In progress")
    tv.inspect("home")


def test_a_neighbour_reads_the_card_and_the_table_overrules_them(room):
    tv, phones = seat_friends(room, "Ann", "Ben", "Cy")
    with tv.settings():
        tv.tap("A player")
        expect(tv.button("A player")).to_have_attribute("aria-pressed", "true")
        for option in ("Thumbs up or down", "Stopwatch"):
            tv.page.get_by_role("switch", name=option).click()
            expect(tv.page.get_by_role("switch", name=option)).to_be_checked()
    start(tv, phones)
    question = take_turn(room, phones)["view"]["question"]
    qm, answerer, answer = (
        phones[question["qm"]],
        phones[question["answerer"]],
        deck.ANSWERS[question["text"]],
    )
    qm.sees(answer)
    for device in (tv, *phones.values()):
        device.sees(question["text"])
        assert (answer in device.page.content()) == (device is qm)
    qm.tap("I have read it")
    expect(answerer.page.get_by_role("timer")).to_be_visible()
    qm.inspect("qm")
    qm.tap("Wrong")
    answerer.tap("Dispute it")
    qm.sees("Thumbs down")
    qm.inspect("vote")
    tv.inspect("vote")
    for phone in phones.values():
        if phone is not answerer:
            phone.tap("Thumbs up")
    tv.sees("2 up, 0 down: it counts!")


def test_the_host_pauses_undoes_moves_on_and_gives_a_seat_to_a_new_phone(room):
    tv, phones = seat_friends(room, "Ann", "Ben")
    start(tv, phones)
    seat = take_turn(room, phones)["view"]["speaker"]
    name = ("Ann", "Ben")[seat - 1]
    tv.inspect_dialog("undo", "last move?", "Undo")
    tv.tap("Undo anyway")
    phones[seat].sees("Your turn: pick a level")
    tv.tap("Host", "Pause")
    phones[seat].sees("The game is paused.")
    tv.inspect("host")
    tv.inspect_dialog("remove", "Remove Ann?", "Remove")
    tv.tap("Cancel", "Play on", "Close")

    phones[seat].page.close()
    tv.sees(f"Waiting for {name}, who is offline.")
    tv.tap("Move on")
    tv.sees(f"The host moves on without {name}.")

    room.failures_expected = True
    spare = room.device(PHONE).open(f"/t/{room.code}")
    spare.sees(f"I am {name}")
    spare.inspect("join")
    spare.tap(f"I am {name}")
    spare.sees("Waiting for the host")
    spare.inspect("claim")
    tv.button("Allow").wait_for()
    tv.inspect("claim")
    tv.tap("Allow")
    spare.tap("Got it")
    expect(spare.page.locator(".duellist.mine")).to_contain_text(name)


def test_one_person_plays_bots_on_a_phone_and_a_double_tap_acts_once(room):
    phone = room.owner(PHONE)
    phone.sees("Saved games")
    phone.inspect("home")
    room.open_table(phone, "Skull Duel", "Play with bots")
    phone.sees("Start the game")
    phone.inspect("host-lobby")
    phone.tap("Start the game")
    phone.sees("Got it")
    phone.inspect("how-to-play")
    phone.tap("Got it")
    phone.sees("Your turn: pick a level")
    version = room.look()["version"]
    phone.tap("Level 1")
    phone.page.locator(".categories button").first.evaluate("(button) => { button.click(); button.click(); }")
    phone.sees("Pass")
    assert room.look()["version"] == version + 1


def test_ten_long_names_and_the_longest_question_fit_every_screen(room):
    choices = [letter * 40 for letter in "ABCDEFGH"]
    question = "Which of these wandering beasts is it?! " * 25
    card = {"level": 1, "question": question, "answers": choices[:1], "choices": choices}
    (room.server.data_folder / "library/long.yaml").write_text(
        json.dumps({"kind": "deck", "title": "Long", "questions": [card | {"explanation": question}]})
    )
    tv, phones = seat_friends(room, "Wilhelmina Wolfenbüttel", content="long")
    phones[2] = room.join("Maximilian Hufflebottom", TABLET)
    for _ in range(8):
        room.command("add_bot")
    room.command("set_option", key="cutthroat", value=True)
    room.command("set_option", key="wounds", value=12)

    def inspect(name, *devices):
        for device in devices:
            device.catch_up(room.look()["version"])
            device.inspect(f"crowd-{name}")

    def assert_stage_is_clear_of_characters():
        tv.catch_up(room.look()["version"])
        scene, cards = (tv.page.locator(part).bounding_box() for part in (".scene", ".duellists"))
        assert scene["y"] + scene["height"] <= cards["y"]

    inspect("lobby", tv, phones[1])
    start(tv, phones)
    expect(tv.page.get_by_role("heading", level=1)).to_contain_text(re.compile("Wilhelmina|Maximilian"))
    inspect("level", tv, phones[1])
    speaker = phones[take_turn(room, phones)["view"]["speaker"]]
    (voter,) = (phone for phone in phones.values() if phone is not speaker)
    inspect("question", tv, speaker, voter)
    assert_stage_is_clear_of_characters()
    after_tap(room, speaker, lambda: speaker.tap(choices[1]))
    inspect("dispute", speaker)
    own_size = speaker.page.viewport_size
    # A laptop shrinks the card, but not its buttons.
    speaker.page.set_viewport_size({"width": 1280, "height": 720})
    speaker.page.locator(".table.wide").wait_for()
    inspect("laptop", speaker)
    speaker.page.set_viewport_size(own_size)
    after_tap(room, speaker, lambda: speaker.tap("Dispute it"))
    assert_stage_is_clear_of_characters()
    assert after_tap(room, voter, lambda: voter.tap("Thumbs up"))["view"]["stage"] == "place"
    inspect("place", speaker)
    assert_stage_is_clear_of_characters()

    room.command("next_game", game="trivia", content="long")
    room.command("set_option", key="teams", value=True)
    for _ in range(20 - len(room.look()["table"]["seats"])):
        room.command("add_bot")
    inspect("pairs-lobby", tv, speaker)
    tv.tap("Start the game")
    expect(tv.page.locator(".duellist")).to_have_count(10)
    expect(tv.page.get_by_role("heading", level=1)).to_contain_text(re.compile("Wilhelmina|Maximilian"))
    inspect("pairs-level", tv, speaker, voter)
    partner = phones[3 - take_turn(room, phones)["view"]["speaker"]]
    inspect("pairs-question", tv)
    assert_stage_is_clear_of_characters()
    after_tap(room, partner, lambda: partner.tap(choices[1]))
    expect(partner.page.locator(".backers").first).to_be_visible()
    inspect("pairs-suggestion", speaker, voter)


def test_the_markers_come_out_one_by_one_on_the_big_screen(room):
    host, phones = seat_friends(room, "Ann", "Ben", pace="normal")
    screen = room.device(TV, animated=True).open(f"/t/{room.code}/screen")
    screen.sees("The host will start it")
    screen.inspect("screen-lobby")
    start(host, phones)
    host.page.close()
    speaker = phones[room.look()["view"]["speaker"]]
    expect(screen.page.get_by_role("region", name="The pool").get_by_role("listitem")).to_have_text(
        ["Ann6", "Ben6"]
    )
    question = take_turn(room, phones)["view"]["question"]["text"]
    screen.sees(question)
    speaker.inspect("typed-question")
    screen.page.evaluate("""() => {
      window.held = [];
      const count = () => document.querySelectorAll(".hand .marker").length;
      new MutationObserver(() => count() && count() !== held.at(-1) && held.push(count()))
        .observe(document.body, { childList: true, subtree: true });
    }""")
    speaker.type("Your answer", deck.ANSWERS[question])
    screen.page.locator(".hand .marker").nth(4).wait_for()
    screen.photograph("draw")
    speaker.photograph("draw")
    assert screen.page.evaluate("held")[:5] == [1, 2, 3, 4, 5]
