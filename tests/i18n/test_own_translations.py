"""A file that carries its own translations, from the library to a table."""

import json

import pytest

from skullery.library import yaml_document
from skullery.library.checking import check_own_format
from skullery.library.coverage import own_translations
from skullery.library.translations import with_translations
from tests.support.client import call, ok, refusal
from tests.support.simulated import SimulatedServer

DECK = """kind: deck
title: Badgers
questions:
  - {level: 1, question: What colour is a badger’s stripe?, answers: [White]}
  - {level: 2, question: What is a badger’s home called?, answers: [A sett]}
"""
OWN = {"es": {"Badgers": "Tejones: #1", "Two\nlines": "Dos\n“líneas”"}}


@pytest.mark.parametrize(
    "text",
    [
        DECK,
        DECK.rstrip(),
        DECK.replace("\n", "\r\n"),
        f"# Mine\n---\n{DECK}# The end\n...\n",
        "".join(f"  {line}\n" for line in DECK.splitlines()),
        DECK.replace("title:", "translations:\n  fr: [{from: Badgers, to: Blaireaux}]\ntitle:"),
        "".join(f"  {line}\n" for line in ["translations:", *DECK.splitlines()]),
        json.dumps(yaml_document.parse(DECK).data),
        json.dumps({"translations": {}} | yaml_document.parse(DECK).data, indent=2),
        json.dumps(yaml_document.parse(DECK).data | {"translations": {}}),
    ],
)
def test_translations_go_into_a_file_however_it_is_laid_out(text):
    once = with_translations(text, OWN)
    checked = check_own_format(once.encode(), "badgers.yaml")
    assert (checked.problems, checked.game.translations) == ([], OWN)
    assert checked.game.content == check_own_format(DECK.encode(), "badgers.yaml").game.content
    assert with_translations(once, OWN) == once
    assert own_translations(checked.game) == {"es": {"fresh": 1, "stale": 1}}
    assert ("# Mine" in once) == ("# Mine" in text)


@pytest.mark.parametrize(
    ("block", "line", "problem"),
    [
        ("  Spanish:\n    - {from: a, to: b}", 7, "Name a language by its code"),
        ("  es:\n    - {from: Badgers}", 8, "has no “to”"),
        ("  es:\n    - {from: Badgers, to: 'Tejones {name}'}", 8, "The original has no {name}"),
        ("  - es", 6, "must be a set of named fields"),
    ],
)
def test_a_faulty_translation_is_named_and_the_rest_plays(block, line, problem):
    checked = check_own_format(f"{DECK}translations:\n{block}\n".encode(), "badgers.yaml")
    assert checked.game is not None
    assert [(each.line, problem in str(each.message)) for each in checked.problems] == [(line, True)]


class Author:
    def __init__(self, server):
        self.server = server

    def __call__(self, method, path, body=None):
        return call(self.server, method, f"/api/library{path}", self.server.owner_key, body)

    def page(self, name):
        return ok(self("GET", f"/translation?name={name}&into=es"))

    def translate(self, name, row, **parts):
        return self("PUT", f"/translation?name={name}&into=es", {"key": row["key"], "parts": parts})


@pytest.fixture
def author(tmp_path):
    (tmp_path / "library").mkdir()
    (tmp_path / "library/badgers.yaml").write_text(DECK, "utf-8")
    with SimulatedServer(tmp_path) as server:
        author = Author(server)
        title, stripe, _ = author.page("badgers")["rows"]
        ok(author.translate("badgers", title, **{"": "Tejones"}))
        ok(author.translate("badgers", stripe, question="¿De qué color es la raya?", answer="Blanca"))
        yield author


def in_spanish(server, method, path, token="", body=None):
    headers = {"Accept-Language": "es", "Authorization": f"Bearer {token}"}
    return ok(server.request(method, path, json=body, headers=headers))


def test_half_a_card_is_refused(author):
    home = author.page("badgers")["rows"][2]
    assert "@answer" in refusal(author.translate("badgers", home, question="¿Dónde vive?"), 400)


def test_mending_a_card_marks_its_translation_as_stale_and_keeps_the_others(author):
    revision = ok(author("GET", "/deck?name=badgers"))["revision"]
    card = {"level": 1, "question": "What colour is a badger’s middle stripe?", "answers": ["White"]}
    edit = {"type": "put_card", "index": 0, "card": card}
    assert (
        ok(author("POST", "/deck/edits?name=badgers", {"revision": revision, "edit": edit}))["name"]
        == "badgers"
    )
    page = author.page("badgers")
    assert [row["state"] for row in page["rows"]] == ["done", "stale", "missing"]
    parts = {part["name"]: part["translation"] for part in page["rows"][1]["parts"]}
    assert parts == {"question": "¿De qué color es la raya?", "answer": "Blanca"}
    assert ok(author.translate("badgers", page["rows"][1], **parts)) == {"done": 2, "stale": 0}
    assert ok(author("GET", "/file?name=badgers"))["text"].count("Blanca") == 1


def test_the_quest_editor_keeps_a_translation(author):
    name = ok(author("POST", "/quest", {"title": "Sett"}))["name"]
    ok(author.translate(name, author.page(name)["rows"][0], **{"": "Tejonera"}))
    opened = ok(author("GET", f"/quest?name={name}"))
    assert not opened["must_copy"]
    assert "Tejonera" in ok(author("POST", "/quest/text", opened["draft"]))["text"]


def test_the_lobby_says_what_is_not_translated_and_a_table_keeps_what_is(author):
    server, wish = author.server, {"game": "trivia", "content": "badgers"}
    table = "/api/tables/" + ok(call(server, "POST", "/api/tables", server.owner_key, wish))["code"]
    assert ok(call(server, "GET", f"{table}/languages")) == {"notices": [], "content_in": "en"}
    in_spanish(server, "POST", f"{table}/seats", body={"name": "Ana"})
    assert ok(call(server, "GET", f"{table}/languages"))["notices"] == [
        "1 of 2 cards are translated into Spanish, and come first. The rest show in English."
    ]
    for tag, name in (("fr", "Luc"), ("de", "Jörg")):
        ok(server.request("POST", f"{table}/seats", json={"name": name}, headers={"Accept-Language": tag}))
    absent, _ = ok(call(server, "GET", f"{table}/languages"))["notices"]
    assert absent == "“Badgers” is not translated into German or French, so it shows in English."
    revision = ok(author("GET", "/file?name=badgers"))["file"]["revision"]
    ok(author("DELETE", f"/file?name=badgers&revision={revision}"))
    exported = call(server, "GET", f"{table}/file", server.owner_key).content
    owner = {"Authorization": f"Bearer {server.owner_key}"}
    copy = (
        "/api/tables/"
        + ok(server.request("POST", "/api/table-files", content=exported, headers=owner))["code"]
    )
    for each in (table, copy):
        assert in_spanish(server, "GET", each)["table"]["content_title"] == "Tejones"
        assert server.connect(f"{each}/live?language=es").received()[0]["table"]["content_title"] == "Tejones"
        assert ok(call(server, "GET", each))["table"]["content_title"] == "Badgers"


def test_the_computers_seat_is_named_in_the_readers_language(author):
    server = author.server
    table = (
        "/api/tables/" + ok(call(server, "POST", "/api/tables", server.owner_key, {"game": "story"}))["code"]
    )
    in_spanish(server, "POST", f"{table}/seats", body={"name": "Wizard"})
    ok(call(server, "POST", f"{table}/start", server.owner_key))
    for seen, computer in (
        (in_spanish(server, "GET", table), "La computadora"),
        (ok(call(server, "GET", table)), "The computer"),
    ):
        assert {seat["name"] for seat in seen["table"]["seats"]} == {computer, "Wizard"}
