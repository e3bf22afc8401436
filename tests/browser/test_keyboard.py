"""A turn of each game from the home page, by keys alone, knowing only the focus and what is announced."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crawl import play

MOST_TABS = 15
_LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      const region = target instanceof Element ? target : target.parentElement;
      if (!region?.closest("[aria-live=polite], [role=status]")) continue;
      for (const node of type === "characterData" ? [target] : addedNodes) heard.push(node.textContent);
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture
def real_server(seeded_server):
    return seeded_server


class Keys:
    def __init__(self, device):
        self.device, self.page = device, device.page
        self.focus = self.page.locator(":focus")

    def start_alone(self, title):
        self.device.sees(title)
        self.page.evaluate(_LISTEN)
        self.tab_to(self.page.locator(".box", has_text=title).get_by_role("button"))
        self.press("Enter")
        self.tab_to(self.device.button("Play with bots"))
        self.press("Enter")
        self.tab_to(self.device.button("Got it"))
        self.press("Enter")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def is_on(self, name):
        """The focus gets there by itself."""
        expect(self.focus).to_have_accessible_name(re.compile(f"^(?:{name})"))

    def take(self, name):
        self.is_on(name)
        play(self.device, lambda: self.press("Enter"))

    def tab_to(self, control, key="Tab"):
        control.wait_for()
        for _ in range(MOST_TABS):
            if control.evaluate("(control) => control === document.activeElement"):
                return
            self.press(key)
        raise AssertionError(f"{control} is more than {MOST_TABS} Tabs away.")

    def hears(self, pattern):
        """Returns how many times it has been said."""
        count = "(pattern) => heard.filter((line) => new RegExp(pattern).test(line)).length"
        for _ in range(300):
            if times := self.page.evaluate(count, pattern):
                return times
            self.page.wait_for_timeout(100)
        raise AssertionError(f"“{pattern}” is not among {self.page.evaluate('heard')}")


def without_pauses(rules, route):
    body = route.request.post_data_json
    if body and body["game"] == "trivia":  # a turn of one's own, at a level that is all multiple choice
        body |= {"content": "core", "options": body["options"] | {"style": "classic"}}
    if body and body["game"] == "dungeon":
        body |= {"options": body["options"] | {"rules": rules}}
    route.continue_(post_data=body and body | {"pace": "instant"})


def test_a_turn_of_every_game_is_played_by_keyboard(room):
    owner = room.owner()
    owner.page.route("**/api/tables", lambda route: without_pauses("basic", route))
    keys = Keys(owner)
    for title, turn in (("Skull Duel", duel), ("Dungeon Crawl", crawl), ("Story Adventure", story)):
        keys.start_alone(title)
        turn(keys)
        owner.open("/")


def test_a_door_is_opened_and_a_power_used_by_keyboard_under_the_advanced_rules(room):
    owner = room.owner()
    owner.page.route("**/api/tables", lambda route: without_pauses("advanced", route))
    keys = Keys(owner)
    keys.start_alone("Dungeon Crawl")
    keys.take("Open the door")
    keys.hears("You see an Orc")
    owner.photograph("suggested-power")
    keys.take("Shove|Whirlwind")
    keys.hears("Player uses (Shove|Whirlwind)")


def duel(keys):
    keys.is_on("Level 1")
    keys.hears("Pick a level")
    keys.tab_to(keys.device.button("Jump to your move"), "Shift+Tab")
    keys.press("Enter")
    keys.press("Enter")  # which asks for a category
    keys.tab_to(keys.page.locator(".categories button").first)
    play(keys.device, lambda: keys.press("Enter"))
    expect(keys.focus).to_have_role("button")
    answer = keys.focus.inner_text().splitlines()[-1]
    play(keys.device, lambda: keys.press("Enter"))
    assert keys.hears(f"Player says “{re.escape(answer)}”") == 1
    expect(keys.page.locator("[data-prompt] :focus")).to_have_count(1)


def crawl(keys):
    keys.take("Roll to move")
    keys.hears("Player rolls")
    board = keys.page.get_by_role("application")
    keys.tab_to(board, "Shift+Tab")
    expect(board).to_have_accessible_description(re.compile("A closed door: 3 east"))
    keys.press("ArrowRight", "ArrowRight")
    keys.hears("Move 2 squares$")
    keys.take("The board")
    assert keys.hears("Player goes 2 squares east") == 1
    keys.tab_to(keys.device.button("Go to the door"))
    for step in ("Go to the door", "Open the east door", "Go and attack the"):
        keys.take(step)
    keys.hears("You see an Orc")
    keys.hears("Player attacks the")


def story(keys):
    keys.hears("somebody is screaming in the bakery")
    keys.take("Heave the dresser")
    keys.take(r"\W*Roll!")
    keys.hears(r"rolls \d+, needing")
    keys.is_on("Hit")
    keys.hears("You face 2 Gingerbread Guards")
    keys.tab_to(keys.page.get_by_role("application"), "Shift+Tab")
    keys.press("ArrowRight", "ArrowRight")
    keys.hears(r"\d.* east")
    keys.take("The map")
    keys.tab_to(keys.device.button("Hit"))
    if keys.focus.get_attribute("aria-haspopup"):  # unless the bot has left only one guard
        keys.press("Enter")
        keys.tab_to(keys.page.locator(".fight-targets button").first)
    play(keys.device, lambda: keys.press("Enter"))
    keys.hears("attacks Gingerbread Guard")
