from playwright.sync_api import expect

from tests.browser.library import owner_at
from tests.browser.room import PHONE
from tests.support.client import call, ok

DECK = """kind: deck
title: Badgers
questions:
  - {level: 1, question: What is a badger’s home called?, answers: [A sett]}
"""


def test_a_deck_is_translated_and_a_mended_card_is_marked_as_stale(room):
    file = room.server.data_folder / "library/badgers.yaml"
    file.write_text(DECK, "utf-8")
    author = owner_at(room, PHONE, "/library")
    author.page.get_by_role("link", name="Translate Badgers").click()
    author.page.get_by_label("Translate into").select_option("es")
    box = author.page.locator("textarea[lang=es]")
    box.nth(0).fill("Tejones")
    box.nth(1).fill("¿Cómo se llama la casa del tejón?")
    box.nth(2).fill("Tejonera")
    author.sees("Translated: 2 of 2.")

    file.write_text(file.read_text("utf-8").replace("home called", "home named", 1), "utf-8")
    author.page.reload()
    author.page.get_by_label("Translate into").select_option("es")
    author.sees("1 translation is stale")
    author.inspect("library-translate")
    author.tap("It is still right")
    author.sees("Translated: 2 of 2.")
    expect(author.page.get_by_text("Stale", exact=True)).to_have_count(0)
    saved = ok(call(room.server, "GET", "/api/library/file?name=badgers", room.server.owner_key))["text"]
    assert "home called" not in saved
    assert "Tejonera" in saved
