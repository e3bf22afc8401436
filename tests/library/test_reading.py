import pytest

from skullery.library import files
from skullery.library.checking import check_file
from skullery.tools.registry.formats import check_bytes

HEAD = "kind: deck\ntitle: Zoë’s quiz\nquestions:\n"
CARD = "  - level: 1\n    question: Which ditch?\n    answers: [Moat]\n"
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.fixture
def check(tmp_path):
    def checked(content):
        path = tmp_path / "deck.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return check_file(path, check_bytes)

    return checked


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_deck_reads_the_same_however_it_was_saved(check, encoding, line_end):
    checked = check((HEAD + CARD).replace("\n", line_end).encode(encoding))
    assert (checked.game.content.title, checked.problems) == ("Zoë’s quiz", [])
    assert checked.game.content.questions[0].answers == ("Moat",)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *(("cp1252", f"Who is it?,{name}") for name in ("Brontë", "Gaudí", "Tromsø", "Noël", "Pelé")),
        *(("cp1252", f"Question,Answer\n{row}\n") for row in ("How much?,£5", "Three × two?,6")),
        ("cp1252", "Question,Answer\nDanish brand town?,Århus\n"),
        ("cp1254", "Türkiye’nin en yüksek dağı?;Ağrı Dağı"),
        ("mac-roman", "Où est né Napoléon ?;Ajaccio"),
        ("utf-8", '<?xml version="1.0" encoding="windows-1252"?><q>Beyoncé</q>'),
        ("utf-8", "a,b\n" * 100_000 + "é"),
        ("utf-8", "+ADw-,~{"),
        ("utf-8-sig", 'What is <meta charset="iso-8859-2">?,é'),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_text_with_few_accents_is_not_garbled(encoding, text):
    assert files.decode(text.encode(encoding)) == text


def test_answers_stay_as_they_were_typed(check):
    answers = ("007", "No", "1.10", "null", "1066-10-14", "0x1F", "12:30", "Who?")
    checked = check(HEAD + CARD.replace("Moat", ", ".join(answers)))
    assert checked.game.content.questions[0].answers == answers


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", None, "empty"),
        (b"PK\x03\x04\0\0", None, "damaged"),
        (bytes(range(32)), None, "not a text file"),
        ("Dear diary", 1, "kind: deck"),
        ("kind: deck\nformat: 2\n", 2, "format 2"),
        (HEAD + CARD + "---\nkind: deck\n", 8, "second YAML document"),
        (HEAD + CARD.replace("Which", "Quick: which"), 5, "put quotes"),
        (HEAD + CARD.replace("Which ditch?", "Noon: 12:30"), 5, "put quotes around text that holds a colon"),
        (HEAD + CARD.replace("  - ", "\t- "), 4, "not tabs"),
        ("```yaml\n" + HEAD + CARD + "```\n", 1, "```"),
        ((HEAD + CARD).replace("kind: ", "kind:\u00a0"), 2, "no-break"),
        (HEAD + CARD.replace("Which ", "Which\x0b"), 5, "U+000B"),
        (HEAD + CARD.replace("Which ditch?", r'"\ud800"'), 5, "not valid YAML"),
        (HEAD + CARD.replace("Moat", "*Moat"), 6, "refers to nothing"),
        ("a: &a [*a]\n", 1, "refers to nothing"),
        ("[a]: b\nkind: deck\n", 1, "plain text"),
        ("a: " + "[" * 5000 + "]" * 5000, 1, "nested more than 30"),
        (ALIAS_BOMB, 15, "repeat too much"),
        (" " * (files.MOST_BYTES + 1), None, "20 MB"),
    ],
    ids=lambda value: ascii(value[:24]) if isinstance(value, str | bytes) else None,
)
def test_an_unusable_file_is_told_the_line_and_the_cause(check, content, line, cause):
    checked = check(content)
    (problem,) = checked.problems
    assert (checked.game, problem.line) == (None, line)
    assert cause in str(problem.message)


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        (CARD.replace("Which ditch?", "Who is #1?"), 5, "stops after “Who is”"),
        (CARD.replace("Moat", "5,000"), 6, "“5,000” is read as two"),
        (CARD + "    level: 2\n", 7, "given twice"),
    ],
)
def test_text_that_yaml_would_quietly_lose_is_reported(check, typed, line, cause):
    (problem,) = check(HEAD + typed).problems
    assert problem.line == line
    assert cause in str(problem.message)


def test_comments_lists_of_numbers_and_quoted_text_raise_no_doubts(check):
    card = CARD.replace("1", "1 # easy").replace("Moat", '100, 200, "5,000", "No #1"')
    assert check(HEAD + card).problems == []


def test_a_python_tag_runs_nothing(check, tmp_path):
    check(f"kind: deck\ntitle: !!python/object/apply:os.mkdir ['{tmp_path / 'ran'}']\n")
    assert not (tmp_path / "ran").exists()
