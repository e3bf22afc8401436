"""A room with a server, a big screen and phones, all driven by tapping.

With SKULLERY_SCREENSHOTS set to a folder, every screen that a test inspects is saved there.
"""

import json
import os
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.client import call, ok

# Not localhost, so that pages run as they do on a phone: outside a secure context.
HOST = "skullery.test"
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
CUT_OFF = Path(__file__).with_name("cut_off.js")

TV, TABLET, PHONE = (1920, 1080), (768, 1024), (360, 640)
SMALL_PHONE = (320, 568)
SMALL_TV = (960, 540)  # as many TVs report themselves

_AXE_RUN = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
  (v) => `${v.id}: ${v.nodes.map((n) => n.target + " " + n.failureSummary).slice(0, 3).join("; ")}`)"""
_OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  if (document.querySelector(".table.wide, .spread") && scrollHeight > innerHeight)
    faults.push("the page scrolls");
  // Nobody touches a TV, which draws each of these pixels as four.
  const smallest = innerWidth === 960 && !matchMedia("(any-pointer: coarse)").matches ? 24 : 43.5;
  const scrolls = (e) => e && (/auto|scroll/.test(getComputedStyle(e).overflow) || scrolls(e.parentElement));
  for (const element of document.querySelectorAll("button, input, select, h1, h2")) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility() || element.closest(".unseen")) continue;
    const name = element.getAttribute("aria-label") ?? element.textContent;
    const below = element.closest(".table.wide") && box.bottom > innerHeight + 1;
    if ((box.left < -1 || box.right > innerWidth + 1 || below) && !scrolls(element))
      faults.push(`“${name}” is off the screen`);
    if (!/^H/.test(element.tagName) && Math.min(box.width, box.height) < smallest)
      faults.push(`“${name}” is too small to tap`);
  }
  return faults;
}"""
# A page measures a new size in one frame, and draws for it in the next.
# An animation runs even while a test holds the clock.
_THREE_FRAMES = """async () => {
  for (let frame = 0; frame < 3; frame++) await document.body.animate([], 1).finished;
}"""
_SETTLED = """() => Promise.allSettled([document.fonts.ready, ...document.getAnimations()
  .filter((each) => each.effect.getTiming().iterations !== Infinity).map((each) => each.finished)])"""

# A test taps faster than a person, and would wait half a second whenever two buttons share a spot.
_TAP_THROUGH_THE_SHIELD = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".tap-shield { pointer-events: none }");
  document.adoptedStyleSheets = [sheet];
}"""

# Making music that nobody hears would slow every test.
_NO_MUSIC = 'try { localStorage["skullery.music"] ??= 0 } catch {}'


class Device:
    def __init__(self, room, size, motion, shielded, language):
        self.room, self.size = room, size
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = room.browser.new_context(
            viewport=viewport, has_touch=size not in (TV, SMALL_TV), reduced_motion=motion, locale=language
        )
        if not shielded:
            self.context.add_init_script(_TAP_THROUGH_THE_SHIELD)
        self.context.add_init_script(_NO_MUSIC)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: room.complaints.append(str(error)))
        self.page.on("console", self._note_console)
        self.page.on("request", self._note_request)

    def _note_console(self, message):
        # The browser itself logs each refused request and each failed try at reconnecting.
        if message.type == "error" and not (self.room.failures_expected and _is_network(message.text)):
            self.room.complaints.append(message.text)

    def _note_request(self, request):
        if urlsplit(request.url).hostname != HOST:
            self.room.complaints.append(f"asked another host: {request.url}")

    def open(self, path):
        self.page.goto(self.room.origin + path)
        return self

    def button(self, name):
        """A button whose name starts so, in the topmost dialog if one is open."""
        scope = self.page.locator("body, dialog[open]").last
        return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def tap(self, *names):
        for name in names:
            self.button(name).click()

    @contextmanager
    def settings(self):
        self.tap("Settings")
        yield
        self.tap("Done")

    def pick_level(self, level):
        """And then the first category, if any is on offer."""
        self.tap(f"Level {level}")
        self.page.evaluate(_THREE_FRAMES)
        if (categories := self.page.locator(".categories button")).count():
            categories.first.click()

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label).last
        field.fill(text)
        field.press("Enter")

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def catch_up(self, version):
        """Waits until the page shows this version of the table, or a later one."""
        shown = self.page.locator(".table[data-version]:not([data-playing])")
        while (now := int(shown.get_attribute("data-version"))) < version:
            expect(shown).not_to_have_attribute("data-version", str(now))

    def settle(self):
        """Waits until nothing on the screen is still on its way."""
        self.page.evaluate(_THREE_FRAMES)
        self.page.evaluate(_SETTLED)

    def change_language(self, tag):
        """By tapping, and without reading a word. `room.device(size, language=tag)` starts in one."""
        link = self.page.locator(f"a[hreflang={tag}]")
        self.page.locator("a[hreflang], .language-button, .top-bar").first.wait_for()
        if not link.count():
            globe = self.page.locator(".language-button")
            (globe if globe.count() else self.page.locator(".top-bar .tools > button")).first.click()
        link.click()
        self.page.locator(f"html[lang={tag}] main").wait_for()

    def cut_off(self):
        """The text on the screen, or in its open dialog, that is clipped, spills over or breaks in a word."""
        self.settle()
        return self.page.evaluate(CUT_OFF.read_text("utf-8"))

    def inspect(self, name):
        """The screen fits, can be tapped, and passes axe-core."""
        self.settle()
        self.photograph(name)
        faults = self.page.evaluate(_OVERFLOW)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {AXE.read_text()} }}")
        faults += self.page.evaluate(_AXE_RUN)
        assert not faults, f"{name}: {faults}"

    def inspect_dialog(self, name, title, *taps):
        """Inspects the dialog with this title, which the taps open."""
        self.tap(*taps)
        self.page.get_by_role("dialog", name=title).last.wait_for()
        self.inspect(name)

    def photograph(self, name):
        if folder := os.environ.get("SKULLERY_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}-{self.size[0]}.png")


def _is_network(text):
    return text.startswith(("Failed to load resource", "WebSocket connection"))


class Room:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.devices, self.complaints = [], []
        self.failures_expected = False
        self.code = None

    @property
    def origin(self):
        return f"http://{HOST}:{self.server.port}"

    def device(self, size, *, animated=False, shielded=False, language="en-US"):
        motion = "no-preference" if animated else "reduce"
        self.devices.append(Device(self, size, motion, shielded, language))
        return self.devices[-1]

    def owner(self, size=TV, language="en-US"):
        """A device on the home page, paired through a one-time link."""
        link = ok(call(self.server, "POST", "/api/pairings", self.server.owner_key))["url"]
        return self.device(size, language=language).open(f"/#{urlsplit(link).fragment}")

    def open_table(self, owner, title, how="Play", *, pace="instant", style="classic", rules="basic"):
        """`how` may also be “Play with bots” or “Run it yourself”."""
        options = {"Skull Duel": {"style": style}, "Dungeon Crawl": {"rules": rules}}.get(title, {})

        def as_asked(route):
            body = route.request.post_data_json
            route.continue_(post_data=body and body | {"pace": pace, "options": body["options"] | options})

        owner.page.route("**/api/tables", as_asked)
        if how == "Run it yourself":
            owner.tap("More", f"{how}: {title}")
        else:
            owner.page.locator(".box", has_text=title).get_by_role("button").click()
        owner.page.wait_for_url("**/t/*")
        owner.page.unroute("**/api/tables")
        self.code = owner.page.url.rsplit("/", 1)[1]
        if how == "Play with bots":
            owner.tap(how)
            owner.sees("Got it")
            owner.tap("Close")  # and stays in the lobby

    def seated(self, code, size, language, *tokens, host=None, script=None):
        """A device that holds these seats, or the host's token. With neither it is the big screen."""
        device = self.device(size, language=language)
        if script:
            device.context.add_init_script(script)
        keys = json.dumps({code: {"host": host, "seats": tokens}})
        device.context.add_init_script(
            f"try {{ localStorage['skullery.tables'] ??= {json.dumps(keys)} }} catch {{}}"
        )
        return device.open(f"/t/{code}{'' if tokens or host else '/screen'}")

    def join(self, name, size=PHONE):
        device = self.device(size).open(f"/t/{self.code}")
        if size == TV:
            device.tap("Play on this device")
        device.type("Your name", name)
        device.sees("(you)")
        return device

    def look(self):
        """What anyone who watches is told."""
        return ok(call(self.server, "GET", f"/api/tables/{self.code}"))

    def command(self, kind, **fields):
        body = {"command": {"type": kind, **fields}}
        return ok(call(self.server, "POST", f"/api/tables/{self.code}/host", self.server.owner_key, body))

    def restart_server(self, while_down=lambda: None):
        self.failures_expected = True
        self.server.kill()
        while_down()
        self.server.start()

    def close(self):
        for device in self.devices:
            device.context.close()
