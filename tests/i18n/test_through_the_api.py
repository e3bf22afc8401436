"""Each caller is answered in its own language."""

import gzip
import json
import pickle
from pathlib import Path

import pytest

from skullery.engine import say
from skullery.i18n.languages import Languages
from skullery.library.errors import Stale
from skullery.library.files import Unreadable
from skullery.storage import Damaged
from skullery.tables.errors import Malformed
from skullery.tables.saves.documents import TooNew
from skullery.tables.saves.repair import BUG
from tests.i18n.catalogues import write_catalogues
from tests.support.client import Table, call, ok, refusal
from tests.support.deck import put_in_library
from tests.support.simulated import SimulatedServer

FORMAT_1_TABLE = Path(__file__).parents[1] / "fixtures/saves/0.1.0/more/finished-duel.skullery"
GERMAN = {
    "Pick a level": "Wähle eine Stufe",
    "Level {level}": "Stufe {level}",
    "Level {level}: {question}": "Stufe {level}: {question}",
    "{name}’s turn.": "{name} ist dran.",
    "{name} sits down.": "{name} setzt sich.",
    "Wizard": "Zauberer",
    "Not now: {speaker} has to pick a level.": "Erst wählt {speaker} eine Stufe.",
    "There is no table with the code {code}.": "Es gibt keinen Tisch {code}.",
    "This table has come from a file.": "Dieser Tisch kommt aus einer Datei.",
    str(BUG): "Ein Fehler.",
}
IN_GERMAN = {"Accept-Language": "de-AT, en;q=0.5"}


@pytest.fixture
def server(tmp_path):
    write_catalogues(tmp_path / "languages" / "de", GERMAN, {})
    with SimulatedServer(put_in_library(tmp_path), Languages(tmp_path / "languages")) as simulated:
        yield simulated


def in_german(server, method, path, token=None, body=None):
    return server.request(
        method, path, json=body, headers=IN_GERMAN | {"Authorization": f"Bearer {token or ''}"}
    )


def german_socket(server, path, token=None):
    return server.connect(f"{path}/live?language=de", token)


def german_log(server, code):
    (update,) = german_socket(server, f"/api/tables/{code}").received()
    return update["log"]


def test_a_calls_prompts_follow_accept_language_and_are_english_without_it(server):
    speaker = Table(server, "Ann", "Ben").start().speaker
    (german,) = ok(in_german(server, "GET", speaker.table.path, speaker.token))["prompts"]
    assert (german["title"], german["choices"][1]["label"]) == ("Wähle eine Stufe", "Stufe 2")
    assert (speaker.prompt["title"], speaker.prompt["choices"][1]["label"]) == ("Pick a level", "Level 2")


def test_a_calls_errors_follow_accept_language_and_are_english_without_it(server):
    table = Table(server, "Ann", "Ben").start()
    (other,), name, action = table.others, table.speaker.name, {"type": "name_level", "level": 1}
    reply = in_german(server, "POST", f"{table.path}/actions", other.token, {"id": 1, "action": action})
    assert refusal(reply, 409) == f"Erst wählt {name} eine Stufe."
    assert refusal(other.send(action), 409) == f"Not now: {name} has to pick a level."
    assert refusal(in_german(server, "GET", "/api/tables/AAAA"), 404) == "Es gibt keinen Tisch AAAA."


def test_two_sockets_at_one_table_each_get_their_own_view_and_events(server):
    table = Table(server, "Ann")
    english, german = table.screen.connect(), german_socket(server, table.path)
    table.join("Ben")
    for socket, wizard, event in (
        (english, "Wizard", "Ben sits down."),
        (german, "Zauberer", "Ben setzt sich."),
    ):
        update = socket.received()[-1]
        assert update["view"]["characters"][0]["name"] == wizard
        assert [each["text"] for each in update["events"]] == [event]


@pytest.mark.parametrize("restart", [False, True])
def test_two_sockets_of_one_seat_each_get_their_own_log_errors_and_events(server, restart):
    table = Table(server, "Ann", "Ben").start()
    (other,), name = table.others, table.speaker.name
    if restart:
        server.restart()
    english, german = other.connect(), german_socket(server, table.path, other.token)
    assert english.received()[0]["log"][-1] == f"{name}’s turn."
    assert german.received()[0]["log"][-1] == f"{name} ist dran."
    for socket in (english, german):
        socket.send({"id": 1, "action": {"type": "name_level", "level": 1}})
    assert english.received()[-1]["error"] == f"Not now: {name} has to pick a level."
    assert german.received()[-1]["error"] == f"Erst wählt {name} eine Stufe."
    table.ask(3)
    assert english.received()[-1]["events"][0]["text"] == f"Level 3: {table.question}"
    assert german.received()[-1]["events"][0]["text"] == f"Stufe 3: {table.question}"


def imported(server, file):
    return ok(call(server, "POST", "/api/table-files", server.owner_key, content=file))["code"]


def test_an_exported_tables_log_can_still_be_read_in_any_language(server):
    table = Table(server, "Ann", "Ben").start()
    file = call(server, "GET", f"{table.path}/file", server.owner_key).content
    log = german_log(server, imported(server, file))
    assert log[-2:] == [f"{table.speaker.name} ist dran.", "Dieser Tisch kommt aus einer Datei."]


def test_an_event_saved_by_format_1_keeps_its_english(server):
    file = FORMAT_1_TABLE.read_bytes()
    lines = map(json.loads, gzip.decompress(file).splitlines())
    saved = [event["text"] for line in lines for event in line.get("events", ()) if event.get("text")]
    *earlier, newest = german_log(server, imported(server, file))
    assert any(text.endswith("’s turn.") for text in earlier)
    assert set(earlier) <= set(saved)
    assert newest == "Dieser Tisch kommt aus einer Datei."


def test_a_tables_fault_is_translated_unless_it_was_stored_as_plain_text(server):
    old, new = Table(server, "Ann"), Table(server, "Ben")
    server.run(server.store.note_fault(old.code, str(BUG)))

    async def meet_a_bug():
        (await server.app.state.context.service.table(new.code)).tell_owner(BUG)

    server.run(meet_a_bug())
    server.settle()
    tables = ok(in_german(server, "GET", "/api/tables", server.owner_key))
    faults = {each["code"]: each["fault"]["text"] for each in tables}
    assert faults == {old.code: str(BUG), new.code: "Ein Fehler."}


@pytest.mark.parametrize("kind", [Malformed, Damaged, TooNew, Stale, Unreadable])
def test_an_error_from_another_process_can_still_be_translated(server, kind):
    error = pickle.loads(pickle.dumps(kind(say("Level {level}", level=2))))
    assert (type(error), str(error)) == (kind, "Level 2")
    assert server.languages.best_for("de").text(error.message) == "Stufe 2"
