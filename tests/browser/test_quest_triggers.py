from playwright.sync_api import expect

from skullery.engine import Chance
from skullery.games.dungeon.actions import Rest
from skullery.games.dungeon.content.model import Effect, Trigger, When
from skullery.games.dungeon.state import DEEP, Options
from skullery.library.checking import check_file
from skullery.tools.common.simulator import bot_setup
from skullery.tools.dungeon.drafts.model import Thing
from tests.browser.crawl import likeliest, play
from tests.browser.library import shared_server  # noqa: F401 (a fixture)
from tests.browser.quest_editor import DrawingBoard
from tests.browser.room import TV

SMALLEST = (320, 568)


def played(file, *, dawdles=False):
    """By two bots. If it `dawdles`, nobody does a thing once their feet are wet."""
    game, chance = check_file(file).game, Chance("recipes")
    setup = bot_setup(game, 2, Options())
    state, _ = game.start(setup, chance)
    while not game.outcome(state):
        seats = (player.seat for player in setup.players)
        seat, prompt = next((s, each) for s in seats for each in game.prompts(state, s) if each.fallback)
        if not (dawdles and state.plot.water):
            action = game.bot(game.view(state, seat), prompt, chance)
        else:
            action = Rest(state.waiting[0]) if prompt.kind == "monsters" else prompt.fallback
        game.act(state, seat, action, chance)
    return state


def test_a_lever_and_a_gate_are_built_by_forms_and_played(room):
    board = DrawingBoard.new(room, TV, "The Gatehouse")
    tv = board.device
    board.take("Door", "Gate").click((5, 4))
    tv.sees("No trigger opens the gate here.")
    board.take("Lever", "Lever").click((3, 3))
    board.field("The words on its button").fill("Heave on it")
    board.field("Triggers call it").fill("big lever")
    tv.tap("Say what it does")
    board.field("And then").select_option(label="Read something aloud")
    board.field("Read something aloud").first.fill("Up it goes.")
    tv.sees("Ready to play")
    expect(tv.page.locator(".quest-map .wire.lit")).to_have_count(1)
    tv.inspect("quest-trigger")

    board.take("Select").click((5, 4))
    board.field("Triggers call it").fill("portcullis")
    board.field("Triggers call it").blur()
    tv.sees("Open “portcullis”")
    draft = board.saved("the-gatehouse")
    assert Thing((5, 4), door="gate", tag="portcullis") in draft.things
    steps = (Effect(open="portcullis"), Effect(say="Up it goes."))
    assert draft.triggers == (Trigger(when=When(use="big lever"), do=steps),)

    tv.tap("Play it now")
    tv.page.wait_for_url("**/t/*")
    room.code = tv.page.url.rsplit("/", 1)[1]
    ann = room.join("Ann")
    room.command("start")
    ann.tap("Got it")
    expect(tv.page.locator(".gate:not(.open)")).to_have_count(1)
    expect(likeliest(ann)).to_contain_text("Heave on it")
    play(ann, likeliest(ann).click)
    expect(tv.page.locator(".gate.open")).to_have_count(1)
    assert len(room.look()["view"]["monsters"]) == 1


def test_every_recipe_fires_after_one_tap_on_a_phone(room):
    board = DrawingBoard.new(room, SMALLEST, "Recipes")
    phone = board.device
    board.tab("Triggers")
    phone.inspect("quest-recipes")
    phone.tap("A plate opens a gate")
    assert board.saved("recipes").triggers[0].when == When(step="plate")
    expect(phone.page.locator(".map-corner")).to_have_text("Ready to play")
    by_plate = played(board.file("recipes"))
    assert (by_plate.plot.fired, by_plate.stage) == ([0], "won")
    phone.tap("Undo", "A lever opens a gate", "A countdown", "Rising water", "A monster wants to talk")
    phone.tap("Add a find")
    assert len(board.saved("recipes").triggers) == 5
    expect(phone.page.locator(".map-corner")).to_have_text("Ready to play")
    too_slow = played(board.file("recipes"), dawdles=True)
    assert sorted(too_slow.plot.fired) == [0, 1, 2, 3, 4]
    assert list(too_slow.plot.water.values()) == [DEEP]
    assert str(too_slow.told.text).startswith("The roof comes down")
    board.field("Who speaks").scroll_into_view_if_needed()
    phone.inspect("quest-parley")

    phone.tap("Something else")
    phone.sees("A trigger points at something that is not on the map.")
    board.field("Which one").select_option(label="The way in")
    board.field("What happens").select_option(label="Bring on …")
    phone.sees("Bring on “?”")
    phone.page.get_by_role("combobox", name="Bring on").select_option(label="goblin (The guardroom)")
    assert Thing((9, 4), monster="goblin", tag="goblin", later=True) in board.saved("recipes").things
