"""A list for choosing from checks no large file, and is never out of date."""

import json
import os

import pytest

from skullery.cli.common import opened_library
from skullery.engine import Refused
from skullery.library import built_in, labels, yaml_document
from skullery.library import library as library_module
from skullery.library.media import store, sweeping
from skullery.tools.registry.formats import open_library

CARD = {"level": 1, "question": "Who?", "answers": ["Me"], "explanation": "So. " * 200}
CARDS = f"questions:\n{f'  - {json.dumps(CARD)}{chr(10)}' * 400}"
LARGE = f"kind: deck\ntitle: 'Big: deck'\n{CARDS}"
UNCHECKED = "A large file, which is checked when it is chosen."


@pytest.fixture(params=["folder", "database"])
def library(request, tmp_path):
    database = request.getfixturevalue("database") if request.param == "database" else None
    with opened_library(tmp_path, database) as opened:
        yield opened


@pytest.fixture
def parsed(monkeypatch):
    texts, parse = [], yaml_document.parse
    monkeypatch.setattr(yaml_document, "parse", lambda text: texts.append(text) or parse(text))
    return texts


def own(library):
    entries = library.entries(may_skim=True)
    return {each.name: (str(each.title), str(each.summary)) for each in entries if not each.built_in}


def test_a_large_deck_is_read_only_when_it_is_chosen_and_an_edit_is_seen_at_once(library, monkeypatch):
    library.store.create("big", LARGE.encode())
    with monkeypatch.context() as patch:
        patch.setattr(library.store, "read", None)
        assert own(library) == {"big": ("Big: deck", UNCHECKED)}
        library.open("trivia", "core")
    assert len(library.open("trivia", "big")[1].content.questions) == 400
    assert own(library)["big"][1].startswith("400 questions")
    library.store.replace("big", LARGE.replace("Big:", "Bigger:").encode(), library.held("big").revision)
    assert own(library) == {"big": ("Bigger: deck", UNCHECKED)}


@pytest.mark.parametrize("asking", ["open", "unplayable"])
def test_a_faulty_large_deck_is_reported_with_its_line_and_then_no_longer_offered(tmp_path, asking):
    library = open_library(tmp_path)
    library.add(f"{LARGE}  - [unclosed: \n}}".encode(), "big.yaml")
    assert list(own(library)) == ["big"]
    if asking == "open":
        with pytest.raises(Refused, match="Line 405: This is not valid YAML"):
            library.open("trivia", "big")
    else:
        assert library.unplayable()["big"].problems[0].line == 405
    assert own(library) == {}


@pytest.mark.parametrize(
    ("data", "kind", "title"),
    [
        (f"# Ours\r\nkind: Quest\r\ntitle: Ça va\r\n{CARDS}".encode("utf-8-sig"), "quest", "Ça va"),
        (LARGE.encode("utf-16"), "deck", "Big: deck"),
        (f"{CARDS}title: Last\nkind: adventure\n".encode(), "adventure", "Last"),
        (json.dumps({"kind": "deck", "title": "Flow", "questions": [CARD] * 9}).encode(), "deck", "Flow"),
        (f"kind: deck\ntitle: Ça va\n{CARDS}".encode("cp1252"), "deck", "Pub quiz"),
        (b"Question,Answer\n" + b"Who?,Me\n" * 2000, "deck", "Pub quiz"),
        (bytes(range(256)) * 64, "deck", "Pub quiz"),
    ],
    ids=range(7),
)
def test_a_large_file_s_kind_and_title_are_found_at_its_ends(data, kind, title):
    label = labels.skimmed("pub-quiz", data[: labels.END_BYTES], data[-labels.END_BYTES :])
    assert (label.kind, label.title) == (kind, title)


def test_many_middling_decks_are_no_slower_to_list_than_a_few(tmp_path, parsed):
    library, middling = open_library(tmp_path), "\n".join(LARGE.splitlines()[:100])
    for number in range(20):
        library.store.create(f"deck-{number}", middling.encode())
    assert len(own(library)) == 20
    assert 0 < len(middling) * parsed.count(middling) <= library_module._MOST_BYTES_CHECKED


def test_tidying_old_pictures_away_checks_no_deck_that_has_none(tmp_path, parsed):
    library, name = open_library(tmp_path), store.name_for(b"old", "webp")
    library.store.create("big", LARGE.encode())
    library.store.media.put(name, b"old")
    os.utime(next((library.folder / "media").iterdir()), (0, 0))
    assert (sweeping.unused_by_files(library), parsed) == ({name}, [])


def test_an_edited_built_in_file_is_listed_as_it_now_is(tmp_path, monkeypatch, parsed):
    copy, library = tmp_path / "core.yaml", open_library(tmp_path)
    copy.write_bytes(built_in.paths()["core"].read_bytes())
    monkeypatch.setattr(built_in, "paths", lambda: {"core": copy})
    assert (len(library.entries()), parsed) == (1, [])
    copy.write_text("\n".join(LARGE.splitlines()[:4]))
    assert [str(each.title) for each in library.entries()] == ["Big: deck"]
