import csv
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.cli.common import opened_library
from skullery.engine import Refused
from skullery.games.trivia.content.card import Card
from skullery.library import old_versions, uploads
from skullery.library.errors import Stale, Unwritable
from skullery.library.file_store import FolderStore, revision_of
from skullery.tools.registry.formats import check_bytes, open_library
from skullery.tools.trivia import editor
from skullery.tools.trivia.editor import DeleteCard, PutCard, Rename, page_of
from tests.support import deck

MOAT = Card(1, "What is the ditch called?", ("Moat",))
FAULTY = b"""kind: deck
title: Castles
questions:
  - {level: 2, question: Which tower is strongest, answers: [Keep], category: Towers}
  - {level: 9, question: Too hard, answer: Portcullis, hint: a gate}
  - Just a line
  - {level: 3, question: Which, answers: [C], choices: [A, B]}
"""


@pytest.fixture(params=["folder", "database"])
def library(request, tmp_path):
    with opened_library(
        tmp_path, request.getfixturevalue("database") if request.param == "database" else None
    ) as opened:
        yield opened
    assert request.param == "folder" or not any(tmp_path.iterdir())


def edit(library, name, change):
    held = editor.apply(library, name, library.held(name).revision, change)
    afresh = check_bytes(library.read(held.name), "x.yaml")
    assert [p.message for p in afresh.problems] == [p.message for p in held.checked.problems]
    assert [p.line for p in afresh.problems] == [p.line for p in held.checked.problems]
    assert (afresh.game and afresh.game.content) == (held.checked.game and held.checked.game.content)
    return held.name


def test_a_new_deck_can_be_played_once_it_has_a_card(library):
    name = editor.new_deck(library, "../Ann’s deck").name
    assert list(library.unplayable()) == [name] == ["ann-s-deck"]
    edit(library, name, PutCard(Card(1, " What is the\nditch called? ", ("Moat", "", "Moat"))))
    assert library.open("trivia", name)[1].content.questions == (MOAT,)
    edit(library, name, DeleteCard(0))
    assert list(library.unplayable()) == [name]


@pytest.mark.parametrize("more", [b"", b"  - Just a line\n"])
def test_an_edited_deck_keeps_its_language(library, more):
    data = (
        b"kind: deck\ntitle: Burgen\nlanguage: de\nquestions:\n  - {level: 1, question: Wo, answers: [Da]}\n"
    )
    name = library.add(data + more, "burgen.yaml", check_bytes(data + more, "burgen.yaml"))
    assert edit(library, name, PutCard(MOAT)) == edit(library, name, Rename("Türme")) == name
    assert library.open("trivia", name)[1].content.language == "de"


def test_faulty_cards_are_kept_whole_until_they_are_mended(library):
    name = library.add(FAULTY, "castles.yaml")
    assert edit(library, name, PutCard(MOAT, 0, insert=True)) == name
    assert all(word in library.read(name) for word in (b"a gate", b'"9"', b"Just a line"))
    faulty = page_of(library, name, only_faulty=True).cards
    assert [(each.index, each.card.answers) for each in faulty] == [
        (2, ("Portcullis",)),
        (3, ()),
        (4, ("C",)),
    ]
    assert (faulty[0].card.level, faulty[0].left_over) == (0, {"level": "9", "hint": "a gate"})
    with pytest.raises(Refused, match="level"):
        edit(library, name, PutCard(faulty[0].card, 2))
    edit(library, name, PutCard(replace(faulty[0].card, level=1), 2))
    assert (page_of(library, name).faulty, page_of(library, name).levels) == (2, [2, 1, 0, 0, 0])


@pytest.mark.parametrize(
    "more",
    [b"# Ask Bo for more\n", b"author: Ann\n", b"  - {level: 1, level: 2, question: Q, answers: [A]}\n"],
)
def test_a_file_with_more_than_the_editor_can_keep_is_copied(library, more):
    name = library.add(FAULTY + more, "castles.yaml")
    assert page_of(library, name).copies
    copy = edit(library, name, PutCard(Card(1, "Who is #1?", ("Me",))))
    assert (copy, library.read(name)) == ("castles-copy", FAULTY + more)
    assert edit(library, copy, Rename("Mine")) == copy


def test_cards_are_searched_filtered_and_paged(library):
    rows = "".join(f"Question {n}?,Ann’s {n},{n % 5 + 1},{'Odd' if n % 2 else 'Even'}\n" for n in range(100))
    name = uploads.import_file(
        library, f"Question,Answer,Level,Category\n{rows}".encode(), "q.csv", None
    ).name

    def found(**filters):
        return [each.index for each in page_of(library, name, **filters).cards]

    assert found(page=2) == list(range(24, 48))
    assert found(page=99) == [96, 97, 98, 99]
    assert found(level=1, category="Odd") == list(range(5, 100, 10))
    assert found(search="ANN'S 42") == [42]


def test_of_edits_made_at_once_to_one_revision_exactly_one_counts(tmp_path):
    library = open_library(tmp_path)
    held = editor.new_deck(library, "Race")

    def add(number):
        try:
            return editor.apply(library, "race", held.revision, PutCard(Card(1, "Who?", (str(number),))))
        except Stale:
            return None

    with ThreadPoolExecutor(8) as pool:
        (winner,) = filter(None, pool.map(add, range(8)))
    assert revision_of(library.read("race")) == winner.revision


def test_a_failed_write_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    library = open_library(tmp_path)
    name = library.add(FAULTY, "castles.yaml")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Unwritable, match="No space left"):
        edit(library, name, PutCard(MOAT))
    assert [path.read_bytes() for path in library.folder.iterdir()] == [FAULTY]
    assert page_of(library, name).matches == 4


def test_the_folder_keeps_every_deleted_file_and_makes_none_outside(tmp_path):
    store = FolderStore(tmp_path / "library")
    for data in (b"one", b"two"):
        assert store.create("quiz", data)
        assert not store.delete("quiz", revision_of(b"other"))
        assert store.delete("quiz", revision_of(data))
    with pytest.raises(Unwritable):
        store.create("../quiz", b"three")
    assert store.listed() == {}
    assert store.read("deleted/quiz") is None
    assert sorted(path.read_bytes() for path in tmp_path.rglob("*.yaml")) == [b"one", b"two"]


@pytest.mark.parametrize("kind", ["deck", "quest", "adventure"])
def test_what_an_upload_replaces_is_kept_and_comes_back_beside_it(library, kind):
    built_in = next(entry.name for entry in library.entries() if entry.kind == kind)
    new = FAULTY if kind == "deck" else library.read(built_in)
    first = uploads.import_file(library, b"# The first\n" + new, "quiz.yaml", "Mine")
    before = library.read("quiz")
    uploads.import_file(library, new, "quiz.yaml", "Mine", over=("quiz", first.revision))
    after = library.read("quiz")
    ((copy, checked),) = old_versions.everything(library)
    assert (copy.revision, checked.kind, checked.title) == (first.revision, kind, "Mine")

    back = old_versions.bring_back(library, copy.revision)
    assert (back.name, back.checked.title, library.read("quiz")) == ("quiz-2", "Mine (earlier)", after)
    assert library.read("quiz-2") == before.replace(b'"Mine"', b'"Mine (earlier)"')


def test_a_deleted_draft_comes_back_as_it_was_once_and_is_then_not_offered(library):
    name = library.add(b"kind: [", "draft.yaml")
    revision = library.held(name).revision
    library.delete(name, revision)
    assert [old_versions.bring_back(library, revision).name for _ in range(2)] == ["draft", "draft"]
    assert (library.read("draft"), list(old_versions.everything(library))) == (b"kind: [", [])
    with pytest.raises(Refused, match="no longer kept"):
        old_versions.bring_back(library, "../draft")


def test_nothing_is_replaced_if_its_copy_cannot_be_kept(tmp_path):
    library = open_library(tmp_path)
    first = uploads.import_file(library, FAULTY, "quiz.yaml", None)
    (library.folder / "deleted").touch()
    with pytest.raises(Unwritable):
        uploads.import_file(
            library, b"Question,Answer\nWho?,Bo", "quiz.csv", None, over=("quiz", first.revision)
        )
    assert library.read("quiz") == FAULTY


def test_an_upload_is_offered_a_title_that_nothing_has(library):
    checked = check_bytes(FAULTY, "castles.yaml")
    for title in ("Castles", "Castles (new)", "Castles (new 2)"):
        assert uploads.free_title(library, checked) == title
        uploads.import_file(library, FAULTY, "castles.yaml", title)


def test_an_export_writes_a_faulty_card_as_it_is_and_it_comes_back_faulty(library):
    more = b"""  - {level: 7, question: Deep, answers: [A]}
  - {level: 2, question: Many, answers: [I], choices: [A, B, C, D, E, F, G, H, I]}
  - {level: 2, question: Typo, answers: [A|B], explaination: Because}
"""
    data = editor.as_csv(library, library.add(FAULTY + more, "castles.yaml"))
    rows = {row["Question"]: row for row in csv.DictReader(data.decode("utf-8-sig").splitlines()[1:])}
    assert [row["Level"] for row in rows.values()] == ["2", "9", "", "3", "7", "2", "2"]
    assert (rows["Many"]["Choice 9"], rows["Typo"]["Unknown field: explaination"]) == ("I", "Because")
    again = check_bytes(data, "castles.csv")
    assert (again.game.content, len(again.problems)) == (library.held("castles").checked.game.content, 6)


@pytest.mark.parametrize("title", ["Old", "'Old' # mine", ">\n  Old\n  one", "&t Old"])
def test_a_new_title_changes_nothing_else_in_a_file_of_ours(library, title):
    rest = "questions:\n  - {level: 1, question: title, answers: [é]} # easy\n"
    held = uploads.import_file(
        library, f"# é 🐉\nkind: deck\ntitle: {title}\n{rest}".encode(), "a.yaml", "New: #1"
    )
    text = library.read(held.name).decode()
    assert check_bytes(text.encode(), "a.yaml").title == "New: #1"
    assert text.startswith("# é 🐉\n")
    assert text.endswith(rest)


def test_a_mix_drops_only_true_repeats_and_an_exact_name_wins(tmp_path):
    library = open_library(tmp_path)
    head = "Question,Answer,Choices\n"
    for name, rows in {
        "a": "Who’s there?,Bo\nWhich is red?,Ruby,Ruby|Jade\nWhat is 2+2?,4",
        "b": "WHO'S  there,Just Bo\nWhich is red?,Rose,Rose|Fern\nWhat is 2-2?,0\nWhich is red?,Ruby",
    }.items():
        uploads.import_file(library, (head + rows).encode(), f"{name}.csv", None)
    name, game = library.open("trivia", "a+b+a")
    assert (name, game.content.title) == ("a+b", "A + B")
    assert [card.answers[0] for card in game.content.questions] == ["Bo", "Ruby", "4", "Rose", "0"]
    assert library.check("a+b").game.content == game.content
    (library.folder / "a+b.yaml").write_bytes(FAULTY)
    assert library.open("trivia", "a+b")[1].content.title == "Castles"
    assert library.open("trivia", "a+b+b")[1].content.title == "Castles + B"


def test_a_mix_that_cannot_be_is_told_why(library):
    quest, other, *_ = (entry.name for entry in library.entries() if entry.kind == "quest")
    for game, name, cause in [
        ("trivia", "core+cor", "Did you mean “core”"),
        ("trivia", "core+", "no deck"),
        ("trivia", f"core+{quest}", "its kind is quest"),
        ("trivia", "+" * 1000, "at most 50"),
        ("dungeon", f"{quest}+{other}", "one quest at a time"),
    ]:
        with pytest.raises(Refused, match=cause):
            library.open(game, name)


def test_the_command_line_simulates_a_mix(tmp_path):
    def sim(content):
        call = ["sim", "trivia", "--games", "2", "--json", "--data", str(tmp_path), "--content", content]
        return CliRunner().invoke(app, call)

    deck.put_in_library(tmp_path)
    assert json.loads(sim(f"core+{deck.NAME}").stdout)["games"] == 2
    assert "Did you mean “passwords”" in sim("core+pasword").stderr
