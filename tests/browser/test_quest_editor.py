import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from skullery.games.dungeon.content.model import Treasure
from skullery.tools.dungeon.drafts.model import Thing
from skullery.tools.registry.formats import check_bytes
from tests.browser.library import owner_at, shared_server  # noqa: F401 (a fixture)
from tests.browser.quest_editor import DrawingBoard
from tests.browser.room import PHONE, TABLET, TV
from tests.support.client import call, ok


def test_a_quest_is_drawn_by_pointer_then_weighed_and_played(room):
    board = DrawingBoard.new(room, TV, "The Ogre’s Larder")
    tv = board.device
    tv.tap("Zoom out")
    board.take("Room").drag((5, -2), (10, 0))
    board.field("Name").fill("The larder")
    board.field("Read aloud on the way in").fill("Hams: hundreds of them. <b>Big</b> ones.")
    board.field("Note for the game master").fill("He is asleep.")
    board.take("Room").click((-2, -2), (1, 0))
    tv.sees("2 problems")
    board.take("Corridor").drag((1, -1), (5, -1))
    expect(tv.page.locator(".quest-page .listing button")).to_contain_text(["The larder", "no name"])
    board.take("Door", "Locked door").click((7, 1))
    tv.tap("1 problem")
    tv.tap("1 The door here needs “iron key”, which you have not hidden yet.")
    assert board.square_of(tv.page.locator(".quest-map .flag")) == (7, 1)
    tv.inspect("quest-problem")
    board.click((9, 4))  # the key is in hand
    board.tab("Details")
    board.take("Select").drag((7, 1), (8, 1))
    board.field("The name of its key").fill("ham key")
    board.take("Door", "Open arch").click((4, -1))
    board.take("Way out").click((0, -1))
    board.take("Trap", "Pit").click((3, -1))
    board.take("Monster", "Ogre").click((8, -1))
    board.field("Its own name").fill("Big Ned")
    board.field("Life").fill("30")
    tv.page.get_by_role("switch", name="Boss").click()
    board.take("Select").drag((8, -1), (9, -2))
    board.take("Erase").drag((-2, -2), (-2, 0))
    board.click((11, 2))
    tv.tap("Undo", "Undo", "Redo")
    tv.sees("Ready to play")
    board.take("Monster", "Ogre").click((9, -2))
    tv.inspect("quest-monster")

    draft = board.saved("the-ogre-s-larder")
    assert draft.cells == (
        "###############",
        "#...###......##",
        "#.>...:......##",
        "#...###......##",
        "##########.####",
        "########......#",
        "####...#......#",
        "####.@........#",
        "####...#......#",
        "########......#",
        "###############",
    )
    assert draft.things == (
        Thing((12, 2), monster="ogre", name="Big Ned", life=30, goal=True),
        Thing((5, 3), door="plain"),
        Thing((6, 3), trap="pit"),
        Thing((11, 5), door="locked", key="ham key"),
        Thing((14, 6), furniture="chest", treasure=Treasure(gold=20)),
        Thing((8, 8), door="plain"),
        Thing((12, 8), monster="goblin", treasure=Treasure(key="ham key")),
    )
    larder = draft.rooms[-1]
    assert (larder.name, larder.note) == ("The larder", "He is asleep.")
    assert larder.text == "Hams: hundreds of them. <b>Big</b> ones."

    board.take("Select").click((6, -1))
    board.drag((6, -1), (6, 3))
    tv.sees("The room does not fit there.")
    board.drag((6, -1), (8, -3))
    moved = board.saved("the-ogre-s-larder")
    assert moved.cells[:8] == (
        "################",
        "#########......#",
        "#########......#",
        "#...###........#",
        "#.>...:.##.#####",
        "#...######.#####",
        "##########.#####",
        "########......##",
    )
    assert Thing((14, 2), monster="ogre", name="Big Ned", life=30, goal=True) in moved.things
    assert Thing((11, 7), door="locked", key="ham key") in moved.things
    assert moved.rooms[-1].name == "The larder"
    tv.sees("Ready to play")
    tv.tap("Undo")
    assert board.saved("the-ogre-s-larder") == draft

    board.tab("Balance")
    board.field("Games for each size of party").select_option("20")
    tv.tap("Test the balance")
    falls = tv.page.locator(".quest-map .fall")
    expect(falls.first).to_be_attached()
    worst = max(falls.all(), key=lambda fall: int(fall.text_content()))
    column, row = board.square_of(worst)
    assert column in range(5, 11)
    assert row in range(-2, 3), "heroes fall in the larder, or at its door"
    tv.inspect("quest-balance")

    tv.tap("Play it now")
    tv.page.wait_for_url("**/t/*")
    room.code = tv.page.url.rsplit("/", 1)[1]
    ann = room.join("Ann")
    room.command("start")
    ann.sees("Got it")
    ann.tap("Got it")
    ann.tap("Quest")
    ann.sees("Clear out the monsters.")
    assert room.look()["view"]["brief"]["title"] == "The Ogre’s Larder"


def test_doors_fit_themselves_and_an_unplayable_draft_comes_back_whole(room):
    board = DrawingBoard.new(room, TABLET, "Doors")
    tablet = board.device
    board.take("Door", "Secret door").touch((8, 4))  # builds a wall across the guardroom
    board.take("Door", "Plain door").touch((3, 6))  # digs a square to lead to
    board.take("Room").touch((4, 6), (4, 7))  # spares the rock beside that door
    wanted = board.point((4, 2))
    board.pinch([(2, 2), (10, 2)], onto=[(4, 2), (8, 2)])  # zooms, and draws nothing
    assert board.point((2, 2)) == pytest.approx(wanted, abs=2)
    board.take("Captive").touch((10, 6))
    board.field("Name").fill("")
    board.tab("Quest")
    tablet.tap("Rescue")
    tablet.page.get_by_role("switch", name="Pursuit").click()
    board.field("Rounds between them").fill("700")
    board.field("The goal, as players see it").fill("")
    tablet.sees("2 problems")
    tablet.inspect("quest-heading")
    draft = board.saved("doors")
    assert draft.cells[1:7] == (
        "#####..#...#",
        "#...#..#...#",
        "#.@........#",
        "#...#..#...#",
        "##.##..#...#",
        "##..########",
    )
    assert [each.name for each in draft.rooms] == ["The way in", "The guardroom"]
    assert (draft.goal.kind, draft.goal.text, draft.pursuit.every) == ("rescue", "", 50)
    tablet.tap("Play it now")
    tablet.sees("This captive needs a name.")

    before = board.file("doors").read_bytes()
    tablet.page.reload()
    tablet.sees("2 problems")
    board.tab("Quest")
    board.field("Title").fill("Changed")
    expect(tablet.page.locator("h1")).to_have_text("Changed")
    assert board.saved("doors").title == "Changed"
    tablet.page.keyboard.press("Control+z")
    expect(tablet.page.locator("h1")).to_have_text("Doors")
    board.saved("doors")
    assert board.file("doors").read_bytes() == before


def test_a_built_in_quest_is_copied_whole_by_its_first_change_even_by_keyboard_on_a_phone(room):
    name = "4-the-wakeful-gaol"
    phone = owner_at(room, PHONE, f"/library/quest/{name}")
    board = DrawingBoard(phone)
    phone.sees("Ready to play")
    phone.inspect("quest-built-in")
    assert not board.file(f"{name}-copy").exists()
    phone.tap("Details", "Your cell")
    for key in ("t", "ArrowLeft", "Enter"):
        phone.page.get_by_role("application").press(key)
    assert Thing((3, 3), trap="pit") in board.saved(f"{name}-copy").things
    assert phone.page.url.endswith(f"/{name}-copy")
    phone.tap("Details")
    phone.inspect("quest-trap")
    assert phone.page.evaluate("document.documentElement.scrollHeight") == PHONE[1]
    phone.page.get_by_role("application").press("Delete")
    assert board.saved(f"{name}-copy").title == "The Wakeful Gaol (my copy)"

    original = call(room.server, "GET", "/api/library/file", room.server.owner_key, params={"name": name})
    copy = board.file(f"{name}-copy").read_bytes().replace(b" (my copy)", b"")
    assert check_bytes(copy, "").game.content == check_bytes(ok(original)["text"].encode(), "").game.content


def test_a_hand_written_file_is_left_alone_and_a_map_stops_at_200_squares(room):
    service = "@" + "." * 198 + ">"
    text = f"kind: quest\ntitle: Long\ncolour: red\ngoal: {{kind: escape, text: Run}}\nmap: |\n  {service}\n"
    (room.server.data_folder / "library" / "long.yaml").write_text(text, encoding="utf-8")
    tv = owner_at(room, TV, "/library/quest/long")
    board = DrawingBoard(tv, size=(200, 1))
    tv.sees("The editor cannot show 1 part of this file.")
    tv.tap("See what")
    tv.inspect("quest-left-out")
    tv.tap("Close")
    board.take("Room").drag((190, 1), (201, 3))
    tv.sees("A map is at most 200 by 200 squares.")
    board.drag((190, 1), (200, 3))
    assert board.saved("long-copy").cells[1:3] == (service, "#" * 189 + "." * 11)
    assert board.file("long").read_text(encoding="utf-8") == text
    tv.tap("Print")
    tv.page.wait_for_url("**/library/print/long-copy")


def test_a_failed_save_or_a_conflict_says_so_and_loses_nothing(room):
    room.failures_expected = True
    board = DrawingBoard.new(room, TV, "Mine")
    tv, saves = board.device, re.compile("/api/library/file.*revision")
    tv.page.on("dialog", lambda dialog: dialog.accept())

    def monsters(name):
        return Counter(thing.monster for thing in board.saved(name).things if thing.monster)

    tv.page.route(saves, lambda route: route.abort())
    board.take("Monster", "Orc").click((7, 2))
    tv.sees("Your changes are kept in this browser")
    tv.page.reload()
    tv.page.unroute(saves)
    tv.tap("Bring them back")
    assert monsters("mine") == {"goblin": 1, "orc": 1}

    def lose_the_answer(route):
        route.fetch(url=route.request.url.replace(room.origin, f"http://127.0.0.1:{room.server.port}"))
        route.abort()

    tv.page.route(saves, lose_the_answer, times=1)
    board.take("Monster", "Orc").click((7, 3))
    tv.sees("Your changes are kept in this browser")
    board.click((7, 4))
    assert monsters("mine") == {"goblin": 1, "orc": 3}

    theirs = board.file("mine").read_text(encoding="utf-8").replace("reward: 30", "reward: 31")
    board.file("mine").write_text(theirs, encoding="utf-8")
    board.click((7, 5))
    tv.sees("was changed in another tab")
    tv.inspect("quest-conflict")
    tv.tap("Save mine as a copy")
    assert monsters("mine-copy") == {"goblin": 1, "orc": 4}
    assert board.file("mine").read_text(encoding="utf-8") == theirs

    board.file("mine-copy").write_text(theirs, encoding="utf-8")
    board.click((7, 6))
    tv.tap("Load the other version")
    assert monsters("mine-copy") == {"goblin": 1, "orc": 3}
    tv.tap("Undo")
    assert monsters("mine-copy") == {"goblin": 1, "orc": 5}


def test_the_goal_follows_what_it_names_when_that_is_renamed_or_erased(room):
    def goal_is(text):
        board.tab("Quest")
        expect(board.field("The goal, as players see it")).to_have_value(text)

    def retype(square, label, name):
        board.take("Select").click(square)
        board.field(label).fill("")
        board.field(label).press_sequentially(name)

    board = DrawingBoard(owner_at(room, TV, "/library/quest/1-the-bone-cellar"), (25, 17))
    retype((19, 3), "Its own name", "The Major")
    board.device.sees("The goal reads: “Find the Major and knock him to pieces.”")
    board.device.inspect("quest-boss")
    draft = board.saved("1-the-bone-cellar-copy")
    assert draft.victory.startswith("The Major comes apart")
    board.take("Erase").click((19, 3))
    board.device.sees("The goal named what you changed")
    goal_is("Clear out the monsters.")
    board.device.tap("Undo")
    goal_is("Find the Major and knock him to pieces.")

    board.field("The goal, as players see it").fill("Stop our Major in the cheese store.")
    retype((9, 4), "Name", "The dairy")
    goal_is("Stop our Major in the dairy.")
    retype((19, 3), "Its own name", "Bob")
    goal_is("Find and defeat Bob.")

    board = DrawingBoard(board.device.open("/library/quest/3-the-tangled-mine"), (36, 22))
    board.take("Erase").click((34, 3))
    board.tab("Quest")
    expect(board.field("The goal, as players see it")).to_have_value(
        re.compile(r"^Free [^,]+ and [^,]+, and get")
    )
