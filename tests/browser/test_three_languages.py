"""One table plays built-in cards in Spanish, French and German at once, with our own translations."""

from importlib.resources import files

import msgspec
import pytest
from playwright.sync_api import expect

from tests.browser.room import SMALL_PHONE
from tests.support.client import Table, ok
from tests.support.forked import ForkedServer

NAMES = {"es": "Ana", "fr": "Luc", "de": "Jörg"}
RIGHT = {"es": "¡Acertaste!", "fr": "Bonne réponse", "de": "Du hast recht!"}
WRONG = "Diesmal nicht"
# For each level: words that pick out its card, then what each phone reads and answers.
CARDS = {
    1: (
        "outline-new-zealand",
        {
            "es": ("¿Qué país tiene esta forma?", "nueva zelanda"),
            "fr": ("Quel pays a cette forme", "la nouvelle zelande"),
            "de": ("Welches Land hat diese Form?", "Neuseeland"),
        },
    ),
    2: (
        "Put these metals in order of weight",
        {
            "es": ("Ordena estos metales", "Aluminio Hierro Plomo Oro"),
            "fr": ("classe ces métaux", "Aluminium Fer Plomb Or"),
            "de": ("Blöcke dieser Metalle", "Aluminium Eisen Blei Gold"),
        },
    ),
    3: (
        "map-spain",
        {
            "es": ("¿Qué país aparece en rojo?", "España"),
            "fr": ("Quel est le pays en rouge", "L’Espagne"),
            "de": ("Welches Land ist rot markiert?", "Frankreich"),
        },
    ),
}


@pytest.fixture
def real_server(tmp_path):
    """A copy of a built-in card has its translations, whatever its level."""
    general = files("skullery.games.trivia.content") / "core-general.yaml"
    cards = msgspec.yaml.decode(general.read_bytes())["questions"]
    chosen = [
        next(card for card in cards if words in str(card)) | {"level": level}
        for level, (words, _) in CARDS.items()
    ]
    (tmp_path / "library").mkdir(exist_ok=True)
    deck = {"kind": "deck", "title": "General knowledge", "questions": chosen}
    (tmp_path / "library/three.yaml").write_bytes(msgspec.yaml.encode(deck))
    with ForkedServer(tmp_path) as server:
        yield server


def take_first_choices(table, stage):
    """Each player who is awaited, for as long as the stage lasts."""
    while (update := table.screen.look())["view"]["stage"] == stage:
        player = table.player(update["table"]["awaited"][0])
        ok(player.send(player.prompt["choices"][0]["action"]))


def give(phone, kind, answer):
    page = phone.page
    if kind == "text":
        page.get_by_role("textbox").fill(answer)
    else:
        for word in answer.split():
            page.get_by_role("button").filter(has=page.get_by_text(word, exact=True)).click()
    if kind != "choice":
        page.locator("[type=submit]").click()
    page.locator(".targets").wait_for()


def test_three_phones_read_and_answer_the_same_cards_each_in_its_own_language(room):
    table = Table(room.server, *NAMES.values(), content="three", style="party")
    phones = {
        tag: room.seated(table.code, SMALL_PHONE, tag, player.token)
        for tag, player in zip(NAMES, table.players, strict=True)
    }
    table.start()
    for phone, understood in zip(phones.values(), ("Entendido", "Compris", "Alles klar"), strict=True):
        phone.tap(understood)

    for level, (_, turns) in CARDS.items():
        table.ask(level)
        face = table.view["in_play"][0]["face"]
        for tag, (question, answer) in turns.items():
            expect(phones[tag].page.locator("#question-text")).to_contain_text(question)
            assert phones[tag].cut_off() == []
            give(phones[tag], face["kind"], answer)
        take_first_choices(table, "answer")

        for tag, (_, answer) in turns.items():
            verdict = WRONG if answer == "Frankreich" else RIGHT[tag]
            expect(phones[tag].page.locator(".verdict")).to_contain_text(verdict)
            assert face["text"] not in phones[tag].page.content()
            assert phones[tag].cut_off() == []
        take_first_choices(table, "reveal")
