"""The table has an idea read outside `act`. With no model here, it is read by its words."""

import asyncio
import threading

import pytest

from skullery.games.story.game import Story
from skullery.games.story.typed_ideas import TypedIdea
from tests.support.client import Table, ok, refusal
from tests.support.server import PATIENCE_SECONDS


@pytest.fixture
def table(server):
    """Under a person who is game master, an idea changes nothing until they answer it."""
    table = Table(server, "Mum", "Ann", game="story", content=None)
    table.command("make_gm", seat=table.players[0].seat)
    table.players[1].act("pick", pick="ready:bramble")
    table.start().players[0].act("proceed")
    return table


@pytest.fixture
def played(monkeypatch):
    """The ideas that reach the rules."""
    ideas, act = [], Story.act

    def noting(game, state, seat, action, chance):
        if hasattr(action, "reading"):
            ideas.append(action)
        return act(game, state, seat, action, chance)

    monkeypatch.setattr(Story, "act", noting)
    return ideas


@pytest.fixture
def slow_reader(monkeypatch):
    class Gate:
        has_begun, may_finish = threading.Event(), threading.Event()

    action = TypedIdea.action

    def slowly(idea, folder):
        Gate.has_begun.set()
        Gate.may_finish.wait(PATIENCE_SECONDS)
        return action(idea, folder)

    monkeypatch.setattr(TypedIdea, "action", slowly)
    yield Gate
    Gate.may_finish.set()


def idea(table, text, **more):
    return {"type": "idea", "who": table.view["heroes"][0]["id"], "text": text, **more}


def begin(device, action, action_id):
    headers = {"Authorization": f"Bearer {device.token}"}
    body = {"id": action_id, "action": action}
    return device.table.server.begin("POST", f"{device.table.path}/actions", json=body, headers=headers)


def test_the_rules_get_the_tables_reading_and_never_the_senders(table, played):
    forged = {"verdict": "sure", "meanings": [{"approach": "magic"}]}
    ok(table.players[1].send(idea(table, "i tikel the baker", reading=forged)))
    assert [each.reading.meanings[0].approach for each in played] == ["amuse"]


def test_an_idea_is_read_in_the_language_of_its_senders_device(server, table, played):
    headers = {"Authorization": f"Bearer {table.players[1].token}", "Accept-Language": "es-MX"}
    body = {"id": "one", "action": idea(table, "me escondo")}
    ok(server.run(server.begin("POST", f"{table.path}/actions", json=body, headers=headers)))
    assert [(each.language, each.reading.meanings[0].approach) for each in played] == [("es", "sneak")]


def test_play_goes_on_during_a_reading_and_the_idea_is_read_against_where_it_has_got_to(
    server, table, played, slow_reader
):
    mum, ann = table.players
    waiting = begin(ann, idea(table, "I look in the pond"), "one")
    server.run(asyncio.to_thread(slow_reader.has_begun.wait, PATIENCE_SECONDS))
    ok(server.run(begin(mum, {"type": "go_to", "scene": "green"}, "two")))
    assert not waiting.done()
    slow_reader.may_finish.set()
    ok(server.run(waiting))
    (heard,) = played
    assert heard.reading.meanings[0].about.endswith("pond")  # the kitchen has none


def test_an_idea_that_is_sent_again_acts_once(server, table, slow_reader):
    ann, action, before = table.players[1], idea(table, "I hug the baker"), table.version
    first, second = begin(ann, action, "same"), begin(ann, action, "same")
    server.run(asyncio.to_thread(slow_reader.has_begun.wait, PATIENCE_SECONDS))
    slow_reader.may_finish.set()
    assert ok(server.run(first)) == ok(server.run(second)) == {"version": before + 1}
    table.players[0].act("go_to", scene="green")
    assert ok(ann.send(action, id="same")) == {"version": before + 1}
    assert table.version == before + 2


def test_an_idea_still_counts_if_the_reader_breaks(table, played, monkeypatch, caplog):
    monkeypatch.setattr(TypedIdea, "action", lambda *_: 1 / 0)
    ok(table.players[1].send(idea(table, "I hug the baker")))
    assert [(each.text, each.reading) for each in played] == [("I hug the baker", None)]
    assert "could not be read" in caplog.text


def test_a_restart_an_undo_and_a_tapped_idea_need_no_reader(server, table, monkeypatch):
    mum, ann = table.players
    ok(ann.send(idea(table, "I hug the baker")))
    seen, readings = mum.look()["view"], []
    monkeypatch.setattr(TypedIdea, "action", lambda *given: readings.append(given))
    ok(ann.send(idea(table, "I sing", meaning={"approach": "amuse"})))
    server.restart()
    table.command("undo", even_if_revealed=True)
    assert (mum.look()["view"], readings) == (seen, [])


def test_an_idea_for_nobody_is_refused(table):
    refusal(table.players[1].send({"type": "idea", "who": 99, "text": "I hug the baker"}), 409)
