import json
import re
from pathlib import Path

from playwright.sync_api import expect

from skullery.tools.registry.formats import check_bytes
from tests.browser.room import PHONE, TABLET, TV
from tests.support import deck
from tests.support.client import Table

FIXTURES = Path(__file__).parents[1] / "fixtures"
TYPED = (FIXTURES / "quizzes/markdown.md").read_text("utf-8")
MESSY = "\r\n".join(
    [
        "Granny’s birthday quiz;;;;",
        "",
        "QUESTION;Correct Answer;Wrong 1;Wrong 2;Topic",
        "What is the café called?;The Rusty Kettle;;;Places",
        "Which bus goes to the castle?;07;12;X4;Places",
        "Who forgot the answer?;;;;People",
        "What is <b>Granny’s</b> cat called?;Biscuit;Gravy;Mr Tibbs;Pets",
    ]
).encode("cp1252")

COUNTED = """Frage;A;B;C;D;Lösung
Welcher Planet ist rot?;Venus;Mars;Erde;Saturn;1
Welcher Fluss fließt durch Wien?;Elbe;Rhein;Donau;Po;2"""

_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
_DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def open_library(room, size):
    owner = room.owner(size)
    owner.page.get_by_role("link", name="Library").click()
    owner.sees("Fantasy and D&D")
    return owner


def edit(owner, title):
    owner.page.get_by_role("link", name=f"Edit {title}").click()
    expect(owner.page.locator("h1")).to_have_text(title)


def field(device, label):
    return device.page.get_by_role("textbox", name=re.compile(f"^{label}"))


def own_files(room):
    return sorted(path.stem for path in (room.server.data_folder / "library").glob("*.yaml"))


def test_a_messy_spreadsheet_is_dropped_previewed_saved_edited_and_played(room):
    tv = open_library(room, TV)
    tv.page.evaluate(_DROP, ["quiz.csv", list(MESSY)])
    tv.sees("Line 6: The question needs an answer.")
    tv.sees("What is Granny’s cat called?")
    assert own_files(room) == [deck.NAME]
    field(tv, "Title").fill("Granny’s quiz")
    tv.tap("Save")
    tv.sees("It is on the shelf")
    tv.tap("Close")

    saved = room.server.data_folder / "library/quiz.yaml"
    first = saved.read_text()
    tv.page.evaluate(_DROP, ["quiz.csv", list(MESSY)])
    tv.page.get_by_role("combobox", name="Topic").select_option("source")
    tv.inspect("library-preview")
    tv.tap("Replace it instead", "Replace it")
    tv.sees("It is on the shelf")
    assert saved.read_text() == first.replace("category:", "source:") != first
    tv.inspect("library-saved")
    tv.tap("Undo")
    expect(tv.page.get_by_role("dialog")).to_have_count(0)
    assert (saved.read_text(), own_files(room)) == (first, sorted([deck.NAME, "quiz"]))

    edit(tv, "Granny’s quiz")
    tv.page.get_by_role("searchbox").fill("CAFÉ")
    tv.sees("1 of 3 cards")
    tv.tap("Edit card 1")
    field(tv, "Answer").fill("The Copper Pot")
    tv.tap("Save the card")
    tv.sees("The card is saved.")
    room.code = Table(room.server, game="story", content=None).code
    phones = [room.join("Ann"), room.join("Bo")]
    tv.tap("Play it")
    tv.sees(f"Still at table {room.code}: Ann and Bo.")
    tv.inspect("same-players")
    tv.tap("Yes")
    tv.page.wait_for_url(f"**/t/{room.code}")
    tv.sees("Aim a skull at a friend.")

    with tv.settings():
        tv.tap("Classic")
    tv.tap("Start")
    expect(tv.page.locator(".lobby")).to_have_count(0)
    speaker = phones[room.look()["view"]["speaker"] - 1]
    for phone in phones:
        phone.catch_up(room.look()["version"])
    if speaker.page.locator("dialog[open]").count():
        speaker.tap("Close")
    speaker.tap("Level 1")
    tv.sees("What is the café called?")
    speaker.type("Your answer", "copper pot")
    tv.sees("The Copper Pot")


def test_a_quiz_is_pasted_mended_and_saved_as_its_owner_reads_it(room):
    phone = open_library(room, (320, 568))
    phone.inspect_dialog("library-paste", "Paste a quiz", "Paste a quiz")
    field(phone, "The questions").fill("Liebes Tagebuch")
    phone.inspect_dialog("library-paste-refusal", "This text cannot be used", "Read it")
    phone.tap("Change the text")
    expect(field(phone, "The questions")).to_have_value("Liebes Tagebuch")
    field(phone, "The questions").fill(COUNTED)
    phone.tap("Read it")
    phone.sees("Are the choices counted from 0 or from 1?")
    phone.inspect("library-doubt")
    language = phone.page.get_by_role("combobox", name="Language")
    expect(language).to_have_value("de")
    phone.tap("The first choice is 0")
    language.select_option("nl")
    phone.tap("Save")
    phone.sees("It is on the shelf")
    saved = check_bytes((room.server.data_folder / "library/pasted-quiz.yaml").read_bytes(), "").game.content
    assert (saved.language, [card.answers for card in saved.questions]) == ("nl", [("Mars",), ("Donau",)])

    laptop = open_library(room, (1280, 720))
    laptop.page.evaluate(_PASTE, TYPED)
    laptop.sees("4 questions, ready to play")
    laptop.inspect("library-pasted")


def test_another_quiz_of_the_same_name_replaces_only_when_asked_and_the_old_one_comes_back(room):
    def drop(question):
        phone.page.evaluate(_DROP, ["quiz.csv", list(f"Question,Answer\n{question},Yes".encode())])

    phone = open_library(room, PHONE)
    drop("First?")
    phone.tap("Save", "Edit the cards")
    drop("Second?")
    phone.sees("Saving keeps both.")
    phone.inspect("library-same-name")
    phone.page.locator("dialog .primary").click()
    phone.sees("Quiz (new)")
    phone.tap("Close")
    phone.sees("First?")

    drop("Third?")
    phone.inspect_dialog("library-replace", "Replace “Quiz”?", "Replace it instead")
    phone.tap("Replace it", "Edit the cards")
    expect(phone.page.locator(".card-face .asks")).to_have_text(["Third?"])

    phone.page.get_by_role("link", name="Library").click()
    phone.tap("Replaced and deleted")
    phone.sees("Bringing one back replaces nothing.")
    phone.inspect("library-kept")
    phone.tap("Bring back Quiz")
    edit(phone, "Quiz (earlier)")
    phone.sees("First?")


def test_a_quest_or_an_adventure_that_is_replaced_inside_its_editor_is_shown_afresh(room):
    tv = open_library(room, TV)
    for kind, name in (("quest", "the-broom-cupboard"), ("adventure", "the-lost-bell")):
        text = (FIXTURES / "content" / f"{name}.yaml").read_text()
        (room.server.data_folder / "library" / f"{name}.yaml").write_text(text)
        tv.open(f"/library/{kind}/{name}").sees("Play it now")
        tv.page.evaluate(_DROP, [f"{name}.yaml", list(text.encode())])
        field(tv, "Title").fill("Afresh")
        tv.tap("Replace it instead", "Replace it", "Edit it")
        expect(tv.page.locator("h1")).to_have_text("Afresh")


def test_a_backup_a_character_and_a_table_are_known_for_what_they_are(room):
    phone = open_library(room, PHONE)
    files = [FIXTURES / "saves/0.1.0" / name for name in ("backup.zip", "character.json", "table.skullery")]
    phone.page.locator("input[type=file]").set_input_files(files)
    phone.inspect_dialog("library-backup", "A backup")
    phone.tap("Close", "Import the character")
    phone.sees("is now among your characters")
    phone.inspect_dialog("library-table-file", "A saved table", "Close")
    phone.tap("Import the table")
    phone.page.wait_for_url("**/t/*")


def test_a_deck_is_written_on_a_phone_and_no_slip_loses_anything(room):
    room.failures_expected = True
    phone = open_library(room, PHONE)
    phone.inspect("library")
    phone.page.locator("input[type=file]").set_input_files(
        {"name": "photo.png", "mimeType": "image/png", "buffer": b"\x89PNG\0\0"}
    )
    phone.sees("This is a picture.")
    phone.inspect("library-refusal")
    phone.inspect_dialog("library-new-deck", "A new deck", "Close", "New deck")
    phone.type("Title", "Pets")
    phone.sees("A blank deck.")
    phone.tap("Add a card")
    phone.tap("Save the card")
    phone.sees("The question is empty.")
    field(phone, "Question").fill("Which pet can fly?")
    phone.tap("Multiple choice")
    for number, choice in enumerate(["Hamster", "Budgie", "Goldfish"], 1):
        field(phone, f"Choice {number}").fill(choice)
    phone.tap("Choice 2 is right", "Remove choice 1", "3")
    phone.page.keyboard.press("Escape")
    phone.inspect_dialog("library-throw-away", "Throw away your changes?")
    phone.tap("Cancel")
    phone.inspect("library-card")
    phone.tap("Save the card")
    phone.sees("The card is saved.")
    phone.inspect_dialog("library-rename", "Rename the deck", "Rename")
    phone.inspect_dialog("library-delete-card", "Delete this card?", "Close", "Delete card 1")
    phone.tap("Delete")
    phone.sees("A blank deck.")
    phone.tap("Undo")
    phone.sees("Which pet can fly?")
    phone.inspect("library-deck")

    phone.page.get_by_role("link", name="Library").click()
    phone.inspect_dialog("library-delete", "Delete", "Delete Pets")
    phone.tap("Delete")
    phone.sees("“Pets” is deleted.")
    assert own_files(room) == [deck.NAME]
    phone.tap("Undo")
    edit(phone, "Pets")
    with phone.page.expect_download() as download:
        phone.tap("Export CSV")
    (card,) = check_bytes(download.value.path().read_bytes(), "x").game.content.questions
    assert (card.level, card.answers, card.choices) == (3, ("Budgie",), ("Budgie", "Goldfish"))


def test_two_tabs_do_not_overwrite_each_other_and_a_built_in_deck_is_copied(room):
    room.failures_expected = True
    cards = [*deck.CARDS, {"question": "Why?"}, {"level": 7, "question": "Deep?", "answers": ["Yes"]}]
    faulty = {"kind": "deck", "title": "Faulty", "questions": cards}
    (room.server.data_folder / "library/faulty.yaml").write_text(json.dumps(faulty))
    first, second = open_library(room, TV), open_library(room, TABLET)
    second.inspect("library")
    second.inspect_dialog("library-problems", "Problems in “Faulty”", "See")
    second.tap("Close")
    edit(second, "Faulty")
    second.page.get_by_role("searchbox").fill("Deep")
    second.sees("No level")
    second.tap(f"Edit card {len(deck.CARDS) + 2}", "Save the card")
    second.sees("Pick a level.")
    second.sees("The file also has “level: 7”")
    second.inspect("library-faulty-card")
    second.open("/library")
    for tab, question in ((first, "First?"), (second, "Second?")):
        edit(tab, "Passwords")
        tab.tap("Edit card 1")
        field(tab, "Question").fill(question)
    first.tap("Save the card")
    first.sees("The card is saved.")
    second.tap("Save the card")
    second.sees("changed somewhere else")
    second.tap("Save as a new card")
    second.sees("The card is saved.")
    cards = check_bytes(
        (room.server.data_folder / f"library/{deck.NAME}.yaml").read_bytes(), "x"
    ).game.content
    assert (cards.questions[0].question, cards.questions[-1].question) == ("First?", "Second?")

    first.page.get_by_role("link", name="Library").click()
    edit(first, "Fantasy and D&D")
    first.inspect("library-deck")
    first.tap("Delete card 1", "Delete")
    expect(first.page.locator("h1")).to_have_text("Fantasy and D&D (my copy)")
    first.page.reload()
    expect(first.page.locator("h1")).to_have_text("Fantasy and D&D (my copy)")


def test_the_lobby_mixes_decks_and_a_player_never_loads_the_library(room):
    tv = room.owner()
    room.open_table(tv, "Skull Duel")
    tv.tap("What does the table like?")
    tv.page.get_by_role("checkbox", name="Passwords").click()
    tv.inspect("lobby-mix")
    tv.tap("Done")
    tv.sees("General knowledge + Passwords")
    tv.inspect("lobby-mixed")
    assert room.look()["table"]["content"] == f"core-general+{deck.NAME}"

    phone = room.join("Ann")
    phone.tap("Menu", "Add a player")
    phone.type("Your name", "Bo")
    phone.page.locator(".seat-tabs").wait_for()
    phone.inspect("lobby-shared-device")
    loaded = "performance.getEntriesByType('resource').map((each) => each.name).join()"
    assert "LibraryPage" not in phone.page.evaluate(loaded)
    phone.open("/library").sees("Only the owner")
    phone.inspect("library-guest")
    assert "LibraryPage" in phone.page.evaluate(loaded)
