"""Each reader of files gets damaged copies of valid ones."""

import contextlib
import json
import tempfile
from functools import cache, partial
from pathlib import Path

import pytest
from hypothesis import given, note

from skullery.engine import Refused, say
from skullery.engine.dice import parse_dice
from skullery.i18n.catalogue_files import Entry, write_entries
from skullery.i18n.languages import Languages
from skullery.library import yaml_document
from skullery.library.media import pictures
from skullery.library.media.finder import converted
from skullery.server.client_text import script_in
from skullery.storage import StoreError
from skullery.storage.backups.backup import back_up
from skullery.storage.backups.restore import restore
from skullery.tables.saves.codec import encode
from skullery.tools.registry.formats import check_bytes, open_library
from skullery.tools.story.routes import STARTER
from skullery.tools.trivia.formats import own_csv
from tests.durability.library import EVERY_KIND_OF_CARD, WITH_A_BOSS, WITH_TRIGGERS, stocked_for_the_soak
from tests.guards import markers
from tests.guards.effort import examples, within_bounds
from tests.guards.fuzzing import RANDOMS, check_file, let_bots_play, no_complaints  # noqa: F401
from tests.guards.mutations import damaged, mutated, overwritten, scrambled, with_a_damaged_part
from tests.support import deck, maps, media
from tests.support.client import Table
from tests.tools.dungeon.test_map_import import HALLS
from tests.tools.trivia import test_formats as texts
from tests.tools.trivia import test_layouts as layouts
from tests.tools.trivia.test_documents import DOCUMENTS_FOLDER, MOODLE, NOTES, as_apkg
from tests.tools.trivia.test_imported_media import QUIZ, workbook
from tests.tools.trivia.test_quiz_files import FILES as QUIZZES
from tests.tools.trivia.test_spreadsheets import ROWS, as_csv, as_xlsx

TRIVIA_DB = {"type": "multiple", "difficulty": "hard", "question": "Who?", "correct_answer": "Odin"}
DOCUMENTS = {
    "deck": lambda: {"kind": "deck", "title": "T", "questions": deck.CARDS[::9]},
    "Open Trivia DB": lambda: {"results": [TRIVIA_DB | {"incorrect_answers": ["Thor", "Loki"]}]},
    "quest": markers.quest,
    "adventure": markers.adventure,
    "Watabou": lambda: json.loads(maps.watabou(HALLS, [("B", "A chest with gold.")])),
    "donjon": lambda: json.loads(maps.donjon(HALLS, {"B": {"monster": ["Orc"]}}, [((5, 1), "Locked")])),
}
FILES = {
    **{name: getattr(texts, name).encode for name in ("GIFT", "AIKEN", "OPEN_TRIVIA_QA", "RED", "ANKI")},
    "CSV": as_csv(ROWS).encode,
    "our CSV": lambda: own_csv.write("T", check_bytes(as_csv(ROWS).encode(), "q").game.content.questions),
    "workbook": lambda: as_xlsx(ROWS),
    "YAML": STARTER.read_bytes,
    "Moodle XML": MOODLE.encode,
    "xls": (DOCUMENTS_FOLDER / "rounds.xls").read_bytes,
    "rich text": lambda: rb"{\rtf1\ansi Q: What is 10{\super 3}?\par A: 1000}",
}
ARCHIVES = {  # each with the part that is damaged
    "xl/worksheets/sheet1.xml": (DOCUMENTS_FOLDER / "rounds.xlsx").read_bytes,
    "content.xml": (DOCUMENTS_FOLDER / "rounds.ods").read_bytes,
    "word/document.xml": (DOCUMENTS_FOLDER / "quiz.docx").read_bytes,
    "collection.anki2": lambda: as_apkg(NOTES, is_new=False),
    "collection.anki21b": lambda: as_apkg(NOTES, is_new=True),
}
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><filter id="f"><feGaussianBlur
stdDeviation="1"/></filter><path id="p" d="M1 1L9 9z" stroke="red"
stroke-dasharray="2"/><use href="#p" x="5"/></svg>"""
MEDIA = {
    "picture": [
        SVG.__bytes__,
        *(
            partial(media.picture, kind)
            for kind in ("JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF", "BMP", "TIFF")
        ),
    ],
    "sound": [
        (DOCUMENTS_FOLDER.parent / "media" / "tone.m4a").read_bytes,
        *(partial(media.sound, kind, 0.1) for kind in ("WAV", "MP3", "OGG", "FLAC")),
    ],
}
ZIPS = {
    "deck": lambda: media.zipped(media.folder()),
    "spreadsheet and picture": lambda: media.zipped(
        {"quiz.csv": "Question,Answer,Picture\nWho?,Ann,ann.jpg\n", "ann.jpg": media.picture()}
    ),
    "workbook with pictures": lambda: workbook(QUIZ, [("C2", 20, {})], [("A4", 30, {})]),
}


@cache
def sample(name):
    return (DOCUMENTS | FILES | ARCHIVES)[name]()


@examples(100)
@given(RANDOMS)
def test_dice(random):
    text = scrambled(random.choice([b"2d6+4", b"d20", b"10d10 - 3"]), random).decode(errors="replace")
    with contextlib.suppress(Refused):
        dice = parse_dice(text)
        assert parse_dice(str(dice)) == dice


@pytest.mark.parametrize("name", DOCUMENTS)
@examples(8)
@given(RANDOMS)
def test_documents(name, random):
    check_file(json.dumps(mutated(sample(name), random), indent=1, ensure_ascii=False).encode())


@pytest.mark.parametrize("name", FILES)
@examples(8)
@given(RANDOMS)
def test_files(name, random):
    check_file(random.choice([scrambled, scrambled, overwritten])(sample(name), random))


@pytest.mark.parametrize("part", ARCHIVES)
@examples(9)
@given(RANDOMS)
def test_archives(part, random):
    check_file(with_a_damaged_part(sample(part), random, random.choice([part, part, None])))


@examples(60)
@given(RANDOMS)
def test_layouts(random):
    check_file(scrambled(layouts.laid_out(random.choice(layouts.TYPED + layouts.CHOSEN)).encode(), random))


def test_the_samples_are_valid():
    files = [sample(name) for name in FILES | ARCHIVES] + [
        json.dumps(sample(name)).encode() for name in DOCUMENTS
    ]
    assert all(check_bytes(data, "file").game for data in files)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return open_library(stocked_for_the_soak(tmp_path_factory.mktemp("fuzzing")))


@pytest.mark.parametrize(
    ("names", "fields"),
    [
        ([EVERY_KIND_OF_CARD], ["questions", "translations"]),
        ([WITH_TRIGGERS], ["triggers", "triggers", "legend", "finds", "translations"]),
        (WITH_A_BOSS, ["acts", "monsters", "puzzle", "translations"]),
    ],
    ids=["cards", "triggers", "adventure"],
)
def test_newer_fields_and_translations_play_if_they_are_let_through(library, names, fields):
    documents, played = [yaml_document.parse(library.read(name).decode()).data for name in names], []

    @examples(10)
    @given(RANDOMS)
    def fuzz(random):
        document, field = random.choice(documents), random.choice(fields)
        value = mutated(document[field], random)
        if field == "triggers" and random.random() < 0.5:
            value = [*document[field], *(_another_trigger(random) for _ in range(3))]
        if field != "translations":  # they are most of the file, and slow to read
            document = document | {"translations": {}}
        note(data := json.dumps(document | {field: value}))
        with within_bounds():
            checked = library.check_bytes(data.encode(), "file.yaml")
        assert checked.game or checked.problems
        if checked.game:
            let_bots_play(checked.game, random)
            played.append(field)

    fuzz()
    assert played


def _another_trigger(random):
    """Any cause with any effects, about what the quest has."""
    rooms, figures, flags = ["hall", "vault"], ["guard", "thief", "boss"], ["pulled", "a pass"]
    causes = {"use": ["lever"], "rounds": [1, 2], "slain": figures, "hurt": figures}
    causes |= dict.fromkeys(("step", "hold", "release"), ("plate",)) | dict.fromkeys(
        ("see", "enter", "gather"), rooms
    )
    effects = {"set": flags, "clear": flags, "arrive": ["thief"], "leave": figures, "weaken": figures}
    effects |= {
        "open": ["gate"],
        "shut": ["gate"],
        "flood": rooms,
        "drain": rooms,
        "harm": [1, 9],
        "heal": [1],
    }

    def one_of(kinds):
        kind = random.choice(list(kinds))
        return {kind: random.choice(kinds[kind])}

    start = random.choice([{"when": one_of(causes)}] * 3 + [one_of({"if": [flags[:1], flags[1:]]})])
    return start | {"repeat": random.random() < 0.5, "do": [one_of(effects), one_of(effects)]}


@examples(40)
@given(RANDOMS)
def test_quizzes_as_people_keep_them(random):
    data = random.choice(QUIZZES).read_bytes()
    check_file((with_a_damaged_part if data.startswith(b"PK") else damaged)(data, random))


@pytest.mark.parametrize("kind", MEDIA)
def test_pictures_and_sounds(kind):
    files = [make() for make in MEDIA[kind]]

    @examples(20)
    @given(RANDOMS)
    def fuzz(random):
        note(data := damaged(random.choice(files), random))
        with within_bounds(), contextlib.suppress(Refused):
            assert converted(data, kind)[1]

    fuzz()


@pytest.mark.parametrize(
    "drawing",
    [
        '<pattern id="f" width="9000" height="9000" patternUnits="userSpaceOnUse">'
        '<rect width="9" height="9"/></pattern><rect width="20" height="20" fill="url(#f)"/>',
        "<g>" * 900 + '<rect width="2" height="2"/>' + "</g>" * 900,
        '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="99999"/></filter>'
        '<rect width="20" height="20" filter="url(#f)"/>',
    ],
    ids=["a terabyte", "deep", "hours"],
)
def test_an_svg_that_overwhelms_its_renderer_is_refused(drawing, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_SVG_SECONDS", 0.5 if "Turbulence" in drawing else 15)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">{drawing}</svg>'
    with within_bounds(), pytest.raises(Refused, match="cannot draw this SVG"):
        converted(svg.encode(), "picture")


@pytest.mark.parametrize("name", ZIPS)
def test_zips_with_media(library, name):
    archive = ZIPS[name]()
    assert any(card.picture for card in library.check_upload(archive, "quiz").checked.game.content.questions)

    @examples(6)
    @given(RANDOMS)
    def fuzz(random):
        note(data := random.choice([damaged, with_a_damaged_part, with_a_damaged_part])(archive, random))
        with within_bounds():
            checked = library.check_upload(data, "quiz").checked
        assert checked.game or checked.problems
        encode((checked.summary, checked.problems, checked.notes))

    fuzz()


def test_catalogues(tmp_path):
    """Whatever a translator has done to a language's folder, its readers are still served."""
    english = "{count, plural, one {# life} other {# lives}} for {name}"
    entries = [Entry(english, "{count, plural, one {# vita} other {# vite}} per {name}\n@short {name}")]
    folder, sentence = tmp_path / "it", say(english, count=2, name="Ann")
    for name in ("server.po", "client.po", "content/quest.po"):
        write_entries(folder / name, entries)
    (folder / "language.toml").write_text('name = "Italiano"\njoins = [["di il", "del"]]\n')
    files = {path: path.read_bytes() for path in sorted(folder.rglob("*.*"))}
    assert Languages(tmp_path).best_for("it").text(sentence) == "2 vite per Ann"

    @examples(30)
    @given(RANDOMS)
    def fuzz(random):
        path = random.choice(list(files))
        note(data := scrambled(files[path], random))
        path.write_bytes(data)
        try:
            with within_bounds():
                language = (languages := Languages(tmp_path)).best_for("it")
                assert "it" in languages.names()
                assert language.encode(sentence)
                assert script_in(language, f"/*t*/{json.dumps(english)}").encode()
        finally:
            path.write_bytes(files[path])

    fuzz()


def test_backups(server, tmp_path_factory):
    Table(server, "Ann", "Bo").start()
    out = tmp_path_factory.mktemp("backups") / "backup.zip"
    back_up(server.data_folder, server.data_folder / "library", out)
    archive = out.read_bytes()

    @examples(10)
    @given(RANDOMS)
    def fuzz(random):
        out.write_bytes(
            data := random.choice([damaged, overwritten, *[with_a_damaged_part] * 2])(archive, random)
        )
        check_file(data)
        with tempfile.TemporaryDirectory() as folder, within_bounds():
            try:
                restore(out, Path(folder, "data"))
            except StoreError:
                assert not list(Path(folder).rglob("*.sqlite3"))

    fuzz()
