import re

from playwright.sync_api import expect

from skullery.library import yaml_document
from skullery.tools.registry.formats import check_bytes
from tests.browser.library import owner_at, shared_server  # noqa: F401 (a fixture)
from tests.browser.room import PHONE, TV
from tests.browser.test_adventure_editor import saved
from tests.tools.story.test_editor import TEXT as STARTER

OPENING = '"Miaow," says the kitten.\n\nA sign says: KEEP OUT. #1 🐈'
FROM_WORD = "{name} reads:\u00a0“It’s\tmine…”\x0b\uf0b7 line\u2028break\x85 \n  indented\n"


def box(device, label):
    return device.page.get_by_role("textbox", name=label).last


def pick(device, label, option):
    device.page.get_by_role("combobox", name=label).last.select_option(label=option)


def lead_to_a_new_scene(device, title):
    pick(device, "Leads to", "A new scene…")
    device.type("What is the scene called?", title)
    device.tap(f"Open “{title}”")
    expect(box(device, "The scene’s title")).to_have_value(title)


def start(room, size, title, how):
    device = owner_at(room, size, "/library")
    device.tap("New adventure", how)
    device.type("Title", title)
    device.sees("No problems")
    return device


def written(device, name):
    device.page.keyboard.press("Control+s")
    device.sees(f"Saved as {name}")
    return saved(device.room, name)["text"]


def test_a_parent_writes_three_scenes_with_the_forms_alone_and_plays_them(room):
    tv = start(room, TV, "The Lost Kitten", "A blank page")
    page = tv.page
    tv.inspect("forms-blank")
    box(tv, "The scene’s title").fill("no")
    box(tv, "What is read out as they arrive").fill(OPENING)
    tv.tap("Indoors")
    chart = page.get_by_role("button", name="Tap the map")
    size = chart.bounding_box()
    chart.click(position={"x": size["width"] / 2, "y": size["height"] / 2})
    box(tv, "Find a picture").fill("kitten")
    tv.inspect("forms-pictures")
    tv.tap("cat")
    expect(box(tv, "Its name in a sentence")).to_be_focused()
    page.keyboard.type("the kitten")
    box(tv, "What they can choose to do").fill("12")
    box(tv, "What is read out").fill(FROM_WORD)
    pick(tv, "What else happens", "They find an item, or the story remembers something")
    pick(tv, "They find", "A new item…")
    tv.type("What is it?", "A golden key")
    tv.inspect("forms-choice")

    lead_to_a_new_scene(tv, "The Garden")
    box(tv, "What they can choose to do").fill("Unlock the shed")
    pick(tv, "Offer this choice only if", "They have: A golden key")
    lead_to_a_new_scene(tv, "The Shed")
    box(tv, "What is read out as they arrive").fill("There she is, asleep in a welly.")
    box(tv, "What they can choose to do").fill("Carry her home")
    tv.tap("Add a choice")
    page.keyboard.type("Poke the sock pile")
    pick(tv, "Leads to", "A fight…")
    tv.inspect_dialog("forms-monsters", "Who do they fight?")
    tv.tap("Sock Gobbler", "Endings")
    box(tv, "The last words").fill("# And they all had tea.")
    expect(page.locator(".chart-scene")).to_have_count(3)
    story = yaml_document.parse(written(tv, "the-lost-kitten")).data
    tv.sees("No problems")

    first = story["acts"][0]["scenes"][0]
    assert (first["title"], first["aloud"], story["ending"]) == ("no", OPENING, "# And they all had tea.")
    assert (first["choices"][0]["label"], first["choices"][0]["do"][0]["say"]) == ("12", FROM_WORD)
    assert first["things"]["the-cat"] == {
        "name": "the kitten",
        "icon": "cat",
        "kind": "animal",
        "at": ["12", "9"],
    }
    assert not page.evaluate("performance.getEntries().some((each) => each.name.includes('TextPane'))")

    tv.tap("Play it now")
    page.wait_for_url("**/t/*")
    room.code = page.url.rsplit("/", 1)[1]
    ann = room.join("Ann")
    tv.tap("Start the game")
    ann.tap("Got it")
    tv.sees("A sign says: KEEP OUT.")
    ann.tap("12", "Unlock the shed", "Carry her home")
    tv.sees("Everyone earned 100 XP.")


def test_on_a_phone_a_problem_shows_at_its_field_and_a_deletion_is_mended_and_undone(room):
    phone = start(room, PHONE, "Hic", "An example")
    page = phone.page
    phone.inspect("forms-scene")
    phone.tap("Take the path")
    box(phone, "What they can choose to do").fill("")
    expect(page.locator(".field.faulty")).to_contain_text("This cannot be left empty.")
    phone.tap("Cover", "Mind Your Hat This cannot be left empty")
    expect(page.locator(".field.faulty")).to_be_in_viewport()
    phone.inspect("forms-problem")
    phone.tap("Undo")
    box(phone, "What is read out as they arrive").fill("Hic! " * 130)
    phone.sees("words are read out from here")
    page.keyboard.press("Control+z")

    phone.type("Try an idea", "I tickle the mayor")
    phone.sees("Be silly with the mayor")
    phone.inspect("forms-idea")
    phone.tap("Write an answer for it")
    expect(page.locator(".steps-pass textarea").last).to_be_focused()
    page.keyboard.insert_text("His hat giggles.")
    phone.tap("Try it")
    expect(page.locator(".try-idea")).to_contain_text("Your own answerIf it works: His hat giggles.")
    phone.tap("Undo", "Undo")

    phone.tap("Scenes", "None Shall Pass", "Delete this scene")
    phone.sees("What led there now leads to “Poor Ember”.")
    phone.sees("Nothing leads to this scene yet.")
    page.locator(".notice").get_by_role("button", name="Undo").click()
    phone.sees("No problems")
    assert written(phone, "hic") == re.sub(r"(?m)^title: .*", 'title: "Hic"', STARTER)


def test_whatever_the_forms_add_can_be_played_as_it_comes(room):
    tv = start(room, TV, "Everything", "A blank page")

    def is_sound():
        assert check_bytes(written(tv, "everything").encode(), "everything.yaml").problems == []

    tv.tap(
        "Strength", "Add an answer", "Start the scene with a fight", "The Thing Under the Bed", "Add a scene"
    )
    tv.type("What is the scene called?", "Later")
    tv.tap("Shop", "Add a shop", "Endings", "Add an ending", "Add an ending", "Acts", "Add an act")
    tv.tap("Monsters", "The Thing Under", "Add a way", "Add a stage", "Add a special move")
    tv.inspect("forms-monster")
    tv.tap("Puzzle", "Add a puzzle", "Add a word", "Add an answer")
    expect(box(tv, "Answer 2")).to_be_focused()
    tv.page.keyboard.type("flannel")
    expect(box(tv, "Answer 2")).to_have_value("flannel")
    pick(tv, "They come across it in", "The next day")
    is_sound()
    for kind in ("Putting pictures", "Picking the right", "Turning every", "Answering", "Matching"):
        tv.page.get_by_role("combobox", name="It is solved by").select_option(
            tv.page.get_by_role("option", name=kind).get_attribute("value")
        )
        is_sound()
    tv.inspect("forms-puzzle")
    tv.tap("Delete the puzzle", "Shop", "Delete the shop", "Monsters", "The Thing Under")
    tv.page.get_by_role("button", name="Delete", exact=True).last.click()
    is_sound()
