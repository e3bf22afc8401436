"""A character is made, kitted out, exported and imported, all by tapping."""

import json
import re
from xml.etree import ElementTree

from playwright.sync_api import expect

from skullery.tables.records import drawings
from tests.browser.room import PHONE
from tests.support.client import call


def draw_a_face(child):
    """Returns the colours that the screen offered and drew with."""
    page, paper = child.page, child.page.get_by_role("application")

    def stroke(*spots):
        box = paper.bounding_box()
        for index, (x, y) in enumerate(spots):
            page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"], steps=2)
            if index == 0:
                page.mouse.down()
        page.mouse.up()

    child.tap("Orange", "Huge brush")
    stroke((0.28, 0.22), (0.32, 0.6), (0.5, 0.75), (0.68, 0.6), (0.72, 0.22), (0.55, 0.45), (0.4, 0.45))
    stroke((0.4, 0.58), (0.6, 0.58))
    child.tap("Black", "Thick brush")
    stroke((0.4, 0.48))
    stroke((0.6, 0.48))
    stroke((0.1, 0.5), (0.9, 0.5))
    child.tap("Undo line", "Red")
    for key in ("ArrowDown",) * 4 + ("ArrowLeft", "Space", "ArrowRight", "ArrowRight", "Space"):
        paper.press(key)
    return [path.get_attribute("stroke") for path in paper.locator("path").all()]


def slot(device, name):
    return device.page.get_by_role("button", name=re.compile(f"^{name}: "))


def test_a_character_is_made_drawn_kitted_out_exported_and_imported(room, tmp_path):
    owner = room.owner(PHONE)
    room.open_table(owner, "Story Adventure", "Run it yourself")
    with owner.settings():
        expect(owner.page.get_by_role("switch", name="Real dice")).to_be_checked()
    owner.tap("Start the game")
    owner.sees("Got it")
    owner.tap("Got it", "Add a character", "Make my own", "Critter", "Fox")
    owner.tap("Next", *["More Dexterity"] * 4, "More Strength")
    expect(owner.button("Spend 1 more")).to_be_disabled()
    owner.tap("More Strength")
    owner.sees("To Hit 11: 50% of attacks hit")
    owner.inspect("folio-points")
    owner.tap("Next", "Sling", "Next", "Zap", "Next")
    owner.type("Your character’s name", "Pip <b>")
    inks = owner.page.locator(".inks span").evaluate_all("all => all.map(ink => ink.style.background)")
    assert inks == [f"rgb{tuple(bytes.fromhex(ink[1:]))}" for ink in drawings.PALETTE]
    drawn_with = draw_a_face(owner)
    owner.inspect("folio-drawing")

    owner.page.reload()
    owner.tap("Add a character", "Roll my HP")
    owner.sees("Pip <b> rolls a d4 for HP")
    owner.page.get_by_role("button", name="3", exact=True).click()
    owner.sees("Keep 13")
    owner.tap("Keep 13")
    owner.page.locator(".line-up button").click()
    owner.tap("Folio")
    owner.sees("Sling: ")
    owner.inspect_dialog("folio-redraw", "Draw Pip", "Redraw")
    owner.tap("Close")
    slot(owner, "Main hand").click()
    owner.inspect("folio-tokens")
    owner.tap("Pocket 1: empty. Put it here")
    expect(slot(owner, "Pocket 1")).to_have_accessible_name("Pocket 1: Sling")
    owner.sees("Bare hands: d2")
    owner.page.get_by_role("textbox", name="Notes").fill("Owes the goose a bun.")
    owner.page.get_by_role("textbox", name="Notes").blur()
    slot(owner, "Pocket 1").click()
    owner.tap("Off hand: empty. Put it here")
    expect(slot(owner, "Off hand")).to_have_accessible_name("Off hand: Sling")

    owner.open("/").tap("Saved games", "Characters")
    with owner.page.expect_download() as download:
        owner.tap("Export Pip")
    file = tmp_path / "pip.json"
    download.value.save_as(file)
    folio = json.loads(file.read_text())["character"]
    assert (folio["first_hp"], folio["spells"], folio["notes"]) == (13, ["zap"], "Owes the goose a bun.")
    assert folio["slots"]["off_hand"] == {"token": "sling"}
    picture = ElementTree.fromstring(call(room.server, "GET", f"/api/drawings/{folio['drawing']}").text)
    assert [path.get("stroke") for path in picture[1:]] == drawn_with
    assert drawn_with == [drawings.PALETTE[ink] for ink in (3, 3, 0, 0, 2)]

    def import_it():
        with owner.page.expect_file_chooser() as chooser:
            owner.tap("Import a character")
        chooser.value.set_files(file)

    import_it()
    owner.sees("is here already")
    file.write_text(file.read_text().replace("a bun", "two buns"))
    import_it()
    portraits = owner.page.locator(f"img[src$='{folio['drawing']}']")
    expect(portraits).to_have_count(2)
    owner.inspect("folio-home")
    owner.tap("Close")
    room.open_table(owner, "Story Adventure")
    owner.inspect_dialog("folio-saved", "Saved characters", "Settings", "Bring saved characters")
    owner.page.locator(".offers button").filter(has_not_text="In mid-game").click()
    owner.tap("Done", "Done")
    child = room.join("Ann")
    child.tap("Pip <b>")
    expect(child.button("Pip <b>")).to_have_attribute("aria-pressed", "true")
    owner.tap("Start the game")
    child.sees("Got it")
    assert child.page.locator(f"img[src$='{folio['drawing']}']").count() > 0
    assert room.look()["view"]["heroes"][0]["folio"]["slots"] == folio["slots"]
    room.command("next_game", game="story")
    owner.open("/").inspect_dialog("folio-delete", "Delete", "Saved games", "Characters", "Delete Pip")
    owner.tap("Delete")
    expect(portraits).to_have_count(1)
