"""A phone that reads a card in another language still answers with the right choice, order and number."""

import os

import pytest
from playwright.sync_api import expect

from skullery.i18n.catalogue_files import Entry, write_entries
from skullery.tools.registry.formats import check_bytes
from tests.browser.room import SMALL_TV
from tests.i18n.catalogues import write_catalogues
from tests.support.client import Table
from tests.support.forked import ForkedServer

DECK = b"""kind: deck
title: Sorts
questions:
  - {level: 1, category: Food, question: Cider, answers: [Apples], choices: [Apples, Pears]}
  - {level: 1, category: Beasts, question: Ham, answers: [Pig]}
  - {level: 2, question: Sizes, order: [Mouse, Dog, Horse]}
  - {level: 3, question: Length, number: 42.195, within: 0, unit: kilometres}
"""
SPANISH = (
    "Surtido",
    "Comida",
    "Animales",
    "@question ¿Con qué se hace la sidra?\n@right Manzanas\n@wrong1 Peras",
    "@question ¿Quién da jamón?\n@answer El cerdo",
    "@question De menor a mayor.\n@item1 Ratón\n@item2 Perro\n@item3 Caballo",
    "@question ¿Cuánto mide un maratón?\n@unit kilómetros",
)


@pytest.fixture
def real_server(tmp_path):
    folder, texts = tmp_path / "catalogues", check_bytes(DECK, "sorts.yaml").game.texts()
    write_catalogues(folder / "es", {"{whole}.{decimals}": "{whole},{decimals}"}, {})
    entries = [Entry(text.source, spanish) for text, spanish in zip(texts, SPANISH, strict=True)]
    write_entries(folder / "es/content/sorts.po", entries)
    (tmp_path / "library").mkdir(exist_ok=True)
    (tmp_path / "library/sorts.yaml").write_bytes(DECK)
    with ForkedServer(tmp_path, env=os.environ | {"SKULLERY_CATALOGUES": str(folder)}) as server:
        yield server


def test_a_spanish_phone_answers_each_kind_of_card_beside_an_english_tv(room):
    table = Table(room.server, "Ann", "Bob", content="sorts", categories=True, thumbs=False, wounds=12)
    ann = table.players[0]
    phone = room.seated(table.code, (320, 568), "es", ann.token)
    tv = room.device(SMALL_TV).open(f"/t/{table.code}/screen")
    table.start()
    phone.tap("Got it")

    def ask(level):
        while (view := table.view)["stage"] != "level" or view["speaker"] != ann.seat:
            table.command("move_on", seat=view["drawer" if view["stage"] == "place" else "speaker"])
        phone.tap(f"Level {level}")

    ask(3)
    phone.tap("4", "2", "Decimal point", "1", "9", "5")
    expect(phone.page.get_by_label("Your number, in kilómetros")).to_have_value("42,195")
    phone.inspect("translated-number")
    phone.tap("Answer")
    tv.sees("“42.195 kilometres”. Right!")
    phone.sees("42,195 kilómetros")

    ask(2)
    for item in ("Ratón", "Perro", "Caballo"):
        phone.page.get_by_role("button", name=item).click()
    phone.tap("Answer")
    tv.sees("“Mouse → Dog → Horse”. Right!")

    ask(1)
    phone.page.get_by_role("dialog").get_by_role("button").filter(has_text="Comida").click()
    tv.sees("Cider")
    phone.inspect("translated-choices")
    phone.page.get_by_role("button", name="Manzanas").click()
    tv.sees("“Apples”. Right!")
