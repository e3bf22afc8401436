"""One way through: an action is checked, saved once, and only then told."""

import json

import pytest

from tests.support import deck
from tests.support.client import Table, ok, refusal

LEVEL_ONE = {"type": "name_level", "level": 1}


@pytest.fixture
def table(server):
    return Table(server, "Ann", "Bo", "Cy").start()


def test_each_saved_action_raises_the_version_by_one(table):
    before = table.version
    assert ok(table.speaker.send(LEVEL_ONE)) == {"version": before + 1}
    assert table.version == before + 1


def test_the_same_id_acts_once_even_when_the_action_would_be_legal_again(server):
    table = Table(server, "Ann")
    (ann,) = table.players
    first = ok(ann.send({"type": "pick", "pick": "rogue"}, id="tap"))
    ann.act("pick", pick="wizard")
    before = table.everything()
    assert ok(ann.send({"type": "pick", "pick": "rogue"}, id="tap")) == first
    assert table.everything() == before


@pytest.mark.parametrize("between", ["nothing", "restart", "undo"])
def test_a_repeat_gets_the_first_reply(server, table, between):
    speaker = table.speaker
    envelope = {"id": "tap", "prompt": speaker.prompt["id"]}
    first = ok(speaker.send(LEVEL_ONE, **envelope))
    if between == "restart":
        server.restart()
    elif between == "undo":
        table.command("undo", even_if_revealed=True)
    before = table.everything()
    assert ok(speaker.send(LEVEL_ONE, **envelope)) == first
    assert table.everything() == before


def test_two_seats_may_use_the_same_id(server):
    ann, bo = Table(server, "Ann", "Bo").players
    first = ok(ann.send({"type": "pick", "pick": "rogue"}, id=1))
    assert ok(bo.send({"type": "pick", "pick": "priest"}, id=1))["version"] == first["version"] + 1


def test_a_refused_id_can_be_used_again(table):
    refusal(table.speaker.send({"type": "pass"}, id="tap"), 409)
    ok(table.speaker.send(LEVEL_ONE, id="tap"))
    assert table.view["stage"] == "question"


def test_an_answer_to_a_prompt_that_has_passed_is_refused_though_it_is_legal_now(server):
    table = Table(server, "Ann", "Bo").start()
    speaker, stale = table.speaker, table.speaker.prompt["id"]
    table.step()
    while (table.view["stage"], table.speaker) != ("level", speaker):
        table.step()
    before = table.everything()
    assert "Too late" in refusal(speaker.send(LEVEL_ONE, prompt=stale), 409)
    assert table.everything() == before


def test_a_prompt_keeps_its_id_while_others_act_and_over_a_restart(server, table):
    prompt = table.speaker.prompt
    table.others[0].act("rename", name="Di")
    server.restart()
    ok(table.speaker.send(LEVEL_ONE, prompt=prompt["id"]))


def test_no_prompt_id_is_used_twice_in_a_game_and_its_rematch(server):
    table = Table(server, "Ann", "Bo", wounds=2).start()
    ids = []
    for _ in range(2):
        while awaited := table.info["awaited"]:
            ids.append(table.player(awaited[0]).prompt["id"])
            table.step()
        table.command("rematch")
    assert len(ids) == len(set(ids)) > 4


@pytest.mark.parametrize(
    ("action", "status"),
    [
        ({"type": "pass"}, 409),
        ({"type": "wound", "character": -1}, 409),
        ({"type": "pick", "pick": "rogue"}, 409),
        ({"type": "take_back"}, 409),
        ({"type": "name_level", "level": 6}, 400),
        ({"type": "name_level", "level": "1"}, 400),
        ({"type": "name_level", "level": True}, 400),
        ({"type": "name_level", "level": 10**30}, 400),
        ({"type": "name_level", "level": 1, "seat": 2}, 400),
        ({"type": "name_level"}, 400),
        ({"type": "start"}, 400),
        ({"type": ["name_level"]}, 400),
        ({"type": "rename", "name": None}, 400),
        ({}, 400),
        ([], 400),
        ("pass", 400),
        (None, 400),
    ],
)
def test_an_illegal_or_malformed_action_gets_a_sentence_and_changes_nothing(table, action, status):
    before, socket = table.everything(), table.screen.connect()
    socket.received()
    refusal(table.speaker.send(action), status)
    assert table.everything() == before
    assert socket.received() == []


def test_a_move_out_of_turn_is_told_whose_turn_it_is(table):
    assert table.speaker.name in refusal(table.others[0].send(LEVEL_ONE), 409)


def test_a_person_cannot_roll_for_an_answer_as_a_bot_does(table):
    assert "bot" in refusal(table.ask().send({"type": "attempt"}), 409)


def test_no_move_is_taken_before_the_start_or_after_the_end(server):
    table = Table(server, "Ann", "Bo", wounds=1)
    assert "not started" in refusal(table.players[0].send(LEVEL_ONE), 409)
    table.start().play_out()
    assert "over" in refusal(table.players[0].send(LEVEL_ONE), 409)


def test_a_form_takes_a_typed_answer(table):
    speaker = table.ask(3)
    form = speaker.prompt["form"]
    ok(speaker.send(form["action"] | {form["field"]: table.answer.upper()}))
    assert f"{speaker.name} says" in next(
        line for line in table.screen.connect().received()[0]["log"] if "Right!" in line
    )


def test_only_the_question_master_is_sent_the_answer(server):
    table = Table(server, "Ann", "Bo", "Cy", qm="human").start()
    devices = [table.screen, table.host, *table.players]
    sockets = [device.connect() for device in devices]
    table.ask()
    qm = table.player(table.view["question"]["qm"])
    for device, socket in zip(devices, sockets, strict=True):
        sent = json.dumps([socket.received(), device.look(), device.connect().received()])
        assert [answer for answer in deck.ANSWERS.values() if answer in sent] == [table.answer] * (
            device is qm
        )


def test_a_private_action_pushes_nothing_to_others(server):
    table = Table(server, "Ann", "Bo", "Cy", "Di", teams=True).start()
    speaker = table.ask()
    partner = next(player for player in table.others if player.prompt)
    outsiders = [table.screen, table.host, *(player for player in table.others if player is not partner)]
    sockets = {device: device.connect() for device in [speaker, partner, *outsiders]}
    for socket in sockets.values():
        socket.received()
    before = [device.look() for device in outsiders]
    version = partner.act("suggest", text="xylophone")
    assert "xylophone" in json.dumps(sockets[speaker].received())
    assert [sockets[device].received() for device in outsiders] == [[]] * len(outsiders)
    assert [device.look() for device in outsiders] == [each | {"version": version} for each in before]
    server.restart()
    assert "xylophone" in str(speaker.connect().received()[0]["log"])
    assert "xylophone" not in json.dumps([device.connect().received() for device in outsiders])


def test_a_failed_write_changes_nothing_and_play_resumes(server, table):
    speaker, socket = table.speaker, table.screen.connect()
    before, envelope = table.everything(), {"id": "tap", "prompt": speaker.prompt["id"]}
    socket.received()
    server.store.disk_full = True
    refusal(speaker.send(LEVEL_ONE, **envelope), 503)
    refusal(table.screen.post("/seats", {"name": "Di"}), 503)
    refusal(table.host.command("pause", paused=True), 503)
    assert table.everything() == before
    assert socket.received() == []
    server.store.disk_full = False
    assert ok(speaker.send(LEVEL_ONE, **envelope))["version"] == before[0]["version"] + 1


def test_nobody_is_told_before_the_write_is_done(server, table):
    phone, screen = table.speaker.connect(), table.screen.connect()
    phone.received(), screen.received()
    server.store.may_return.clear()
    phone.send({"id": "tap", "action": LEVEL_ONE})
    assert phone.received() == screen.received() == []
    server.store.may_return.set()
    server.settle()
    assert [message["type"] for message in phone.received()] == ["update", "saved"]


def test_an_action_is_pushed_to_all_though_its_socket_dies_while_it_is_saved(server, table):
    speaker = table.speaker
    _second_tab, phone, screen = speaker.connect(), speaker.connect(), table.screen.connect()
    screen.received()
    server.store.may_return.clear()
    phone.send({"id": "tap", "action": LEVEL_ONE})
    phone.drop()
    server.settle()
    server.store.may_return.set()
    server.settle()
    assert [event["type"] for update in screen.received() for event in update["events"]] == ["asked"]


def test_a_game_keeps_its_deck_when_the_library_changes(server, table):
    (server.data_folder / "library" / f"{deck.NAME}.yaml").unlink()
    server.restart()
    table.ask()
    assert table.question in deck.ANSWERS


def test_a_table_left_for_an_hour_is_as_it_was(server, table):
    table.ask()
    before = table.everything()
    server.pass_time(3600)
    assert table.everything() == before


def test_a_new_game_starts_a_new_log(server):
    table = Table(server, "Ann", "Bo", wounds=2).start()
    table.play_out()
    ending = table.screen.connect().received()[0]["log"][-1]
    assert "wins" in ending
    table.command("rematch")
    log = table.screen.connect().received()[0]["log"]
    assert log
    assert ending not in log
    server.restart()
    assert table.screen.connect().received()[0]["log"] == log


def test_what_changes_nothing_is_answered_but_not_saved(server):
    table = Table(server, "Ann", "Bo")
    ann, _ = table.players
    version = ann.act("pick", pick="rogue")
    again = {"id": "again", "action": {"type": "pick", "pick": "rogue"}}
    assert ok(ann.post("/actions", again))["version"] == version
    assert ann.act("rename", name="Ann") == table.command("lock", locked=False) == table.version == version
    ann.act("pick", pick="priest")
    assert ok(ann.post("/actions", again))["version"] == version
    assert table.version == version + 1
    saved = {"id": "saved", "action": {"type": "pick", "pick": "wizard"}}
    first = ok(ann.post("/actions", saved))
    table.command("add_bot")
    server.restart()
    assert ok(ann.post("/actions", saved)) == first


def test_the_same_guess_twice_is_saved_once_and_keeps_its_prompt(server):
    table = Table(server, "Ann", "Bo").start()
    late = table.join("Cy")
    table.ask(1)
    version, prompt = late.act("guess", text="Merlin"), late.prompt
    assert (late.act("guess", text="Merlin"), late.prompt) == (version, prompt)


def test_watchers_are_sent_the_same_but_for_their_language_and_a_newcomers_log(server, table):
    def watcher(query=""):
        return server.connect(f"{table.path}/live{query}")

    early, other, german = watcher(), watcher(), watcher("?language=de")
    table.ask(1)
    late = watcher()
    (first,) = late.received()
    assert first["log"][-1].startswith("Level 1")
    for each in (early, other, german):
        assert ["log" in update for update in each.received()] == [True, False]
    table.step()
    (update,), (in_german,) = early.received(), german.received()
    assert other.received() == late.received() == [update]
    assert in_german["version"] == update["version"]
    assert in_german["events"] != update["events"]
