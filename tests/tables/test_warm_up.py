import threading

from skullery.games.trivia import judge
from tests.support.client import Table, call, ok
from tests.support.server import wait_until


def test_the_judge_is_readied_off_the_event_loop_when_a_new_language_joins(server, monkeypatch):
    table, readied = Table(server, "Ann"), {}
    monkeypatch.setattr(judge, "prepare", lambda tag: readied.update({tag: threading.current_thread().name}))
    ok(call(server, "POST", f"{table.path}/seats", body={"name": "Bo"}, headers={"Accept-Language": "de"}))
    wait_until(lambda: "de" in readied)
    assert readied["de"] == "warm-up"
