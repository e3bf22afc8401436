"""The big screen's lobby, opening and music."""

from playwright.sync_api import expect

from tests.browser.listening import INSTALLED_VOICE
from tests.browser.room import SMALL_TV
from tests.support.client import Table

# Keeps each note that is started, and each level that is glided to.
_LISTEN = """{
  localStorage["skullery.music"] = localStorage["skullery.music"] > 0 ? localStorage["skullery.music"] : 1;
  Object.assign(window, { notes: 0, levels: [], said: [] });
  const { start } = AudioBufferSourceNode.prototype, { setTargetAtTime } = AudioParam.prototype;
  AudioBufferSourceNode.prototype.start = function (...all) { notes++; start.apply(this, all); };
  AudioParam.prototype.setTargetAtTime = function (...all) {
    levels.push(all[0]);
    return setTargetAtTime.apply(this, all);
  };
  speechSynthesis.speak = (words) => said.push(words);
}"""
_LOADED = "performance.getEntriesByType('resource').map((each) => each.name).join()"


def test_a_remote_control_runs_a_lobby_of_twenty_and_skips_an_opening_that_a_reload_does_not_repeat(room):
    names = [f"{number} {'W' * 21}" if number % 5 == 0 else f"Guest {number}" for number in range(20)]
    table = Table(room.server, *names, pace="normal", teams=True)
    tv = room.owner(SMALL_TV)
    tv.sees("Saved games")
    tv.open(f"/t/{table.code}").sees("Guest 19")
    tv.inspect("show-lobby")
    assert tv.page.locator(".lobby-seats").evaluate("(list) => list.scrollHeight <= list.clientHeight")

    def press(*keys):
        for key in keys:
            tv.page.keyboard.press(key)

    press("ArrowDown", *["ArrowRight"] * 4)
    expect(tv.button("Settings")).to_be_focused()
    press("Enter", *["ArrowDown"] * 20)
    expect(tv.button("Done")).to_be_focused()
    press("Enter")
    expect(tv.button("Settings")).to_be_focused()
    press(*["ArrowLeft"] * 4, "Enter")

    tv.sees("Let the duel begin")
    expect(tv.button("Skip the opening")).to_be_focused()
    press("Enter")
    expect(tv.page.locator(".duel")).to_be_visible(timeout=3000)
    assert table.info["opening"], "Or the reload would prove nothing."
    tv.page.reload()
    tv.page.locator(".table").wait_for()
    assert tv.page.locator(".opening").count() == 0


def test_only_the_big_screen_plays_music_which_ducks_under_speech_and_keeps_its_volume(room):
    room.code = Table(room.server).code
    tv = room.device(SMALL_TV)
    tv.context.add_init_script(INSTALLED_VOICE + _LISTEN)
    tv.open(f"/t/{room.code}/screen").tap("Menu", "Read aloud")
    tv.page.wait_for_function("() => notes > 0")
    tv.page.get_by_role("slider", name="Music").fill("5")
    tv.page.wait_for_function("() => levels.at(-1) === 0.25")
    tv.inspect("show-volume")

    phone = room.join("Ann")
    tv.page.wait_for_function("() => said.some((words) => words.text === 'Ann sits down.')")
    assert tv.page.evaluate("said.at(-1).onstart(), levels.at(-1)") < 0.1
    tv.page.evaluate("said.at(-1).onend()")
    assert tv.page.evaluate("levels.at(-1)") == 0.25
    assert "/player-" in tv.page.evaluate(_LOADED)
    assert "/player-" not in phone.page.evaluate(_LOADED)

    tv.page.reload()
    tv.tap("Menu")
    expect(tv.page.get_by_role("slider", name="Music")).to_have_value("5")
    tv.page.wait_for_function("() => notes > 0")
    tv.tap("Sounds")
    tv.page.wait_for_function("() => levels.at(-1) === 0")
