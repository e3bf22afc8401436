"""What the judge takes from dictionaries and from a card's language."""

import subprocess
import sys
from pathlib import Path

import pytest

from skullery import judge_answer
from skullery.games.english import sorted_lines, table
from skullery.games.trivia.judge import language, reference
from skullery.library import Library

SECTIONS = dict(
    section.split("]\n")
    for section in (Path(__file__).parent / "judge_answers.txt").read_text("utf-8").split("\n[")[1:]
)


@pytest.mark.parametrize("heading", SECTIONS)
def test_each_answer_is_ruled_as_it_is_labelled_unless_it_is_marked(heading):
    surprises = []
    for line in SECTIONS[heading].strip().splitlines():
        question, accepted, right, wrong = line.split(" | ")
        for label, answers in ((True, right), (False, wrong)):
            for typed in answers.split("; "):
                ruling = judge_answer(typed.removeprefix("!"), accepted, question, heading.split()[0])
                if (ruling == label) == typed.startswith("!"):
                    surprises.append((typed, accepted))
    assert surprises == []


@pytest.mark.parametrize(
    ("typed", "accepted", "tag", "right"),
    [
        ("86400", "86.400", "de-AT", True),
        ("86400", "86.400", "en", False),
        ("86400", "86,400", "es-MX", True),
        ("86400", "86,400", "es", False),
        ("4/7", "4 July", "en-GB", True),
        ("4/7", "4 July", "en-US", False),
        ("ventuno", "21", "it", True),
        ("ventuno", "21", "en", False),
        ("twenty-one", "21", "tlh", True),
        ("twenty-one", "21", "../en", True),
    ],
)
def test_numbers_and_dates_follow_the_language_and_its_region(typed, accepted, tag, right):
    assert judge_answer(typed, accepted, language=tag) == right


@pytest.mark.parametrize(
    ("accepted", "whole", "part"),
    [
        ("AC/DC", "acdc", "ac"),
        ("1/2", "a half", "1"),
        ("1,000", "1000", "1"),
        ("What Is Love", "what is love!", "love"),
    ],
)
def test_an_answer_that_only_looks_like_several_stays_whole(accepted, whole, part):
    assert judge_answer(whole, accepted)
    assert not judge_answer(part, accepted)


@pytest.mark.parametrize(
    ("code", "word", "slip"),
    [
        ("en", "photon", "photn"),
        ("es", "fision", "fisyon"),
        ("fr", "elephant", "elefant"),
        ("de", "grosse", "grohse"),
    ],
)
def test_a_word_is_found_in_its_dictionary_without_its_accents(code, word, slip):
    assert reference.is_in_dictionary(word, code)
    assert not reference.is_in_dictionary(slip, code)


def test_once_a_deck_is_opened_for_play_a_ruling_reads_no_file(tmp_path, monkeypatch):
    (tmp_path / "library").mkdir()
    (tmp_path / "library" / "tiere.yaml").write_text(
        "kind: deck\ntitle: Tiere\nlanguage: de\nquestions: [{level: 1, question: Wer, answers: [Pferd]}]\n"
    )
    for cached in (
        reference.our_lists,
        sorted_lines.sorted_lines,
        reference._spelling_dictionary,
        table.english,
        language.language_for,
    ):
        cached.cache_clear()
    Library(tmp_path).open("trivia", "tiere+core")
    monkeypatch.setattr(Path, "open", lambda path, *_, **__: pytest.fail(f"{path} was read."))
    assert judge_answer("ein nilferd", "Das Nilpferd", language="de")
    assert not judge_answer("mund", "Mond", language="de")
    assert judge_answer("breast bone", "Sternum")
    assert not judge_answer("gnat", "Goat")


def test_the_command_starts_without_the_judge_or_its_data():
    script = "import skullery.cli.commands, skullery.server.app, sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [each for each in modules if ".judge" in each] == ["skullery.games.trivia.judge"]
    assert {"unicode_rbnf", "babel.units", "spellchecker"}.isdisjoint(modules)
