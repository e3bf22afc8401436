"""A server, a big screen that hosts, and one phone."""

from urllib.parse import urlsplit

from tests.engines.device import SMALL_TV, TV
from tests.engines.programs import until
from tests.support.client import call, ok

_MOST_TURNS = 80


class Room:
    def __init__(self, server, tv, phone):
        self.server, self.tv, self.phone = server, tv, phone
        self.game = self.code = None
        self.faults = []  # kept for the end, so that one fault does not hide the next
        self._inspected = set()

    def open_table(self, game, content):
        """From the home page to a lobby in which Ann has sat down."""
        self.game = game
        link = ok(call(self.server, "POST", "/api/pairings", self.server.owner_key))["url"]
        self.tv.open(f"/#{urlsplit(link).fragment}")
        self.tv.sees("Saved games")
        self.faults += self.tv.faults("home")
        self.tv.tap("Play", among=f"[aria-describedby=box-{game}]")
        self.tv.catch_up(0)
        self.code = self.tv.window.evaluate("location.pathname").rsplit("/", 1)[1]
        self.phone.open("/")  # page.js comes after the load, and so misses less of this page than of a table
        self.phone.type("Table code", self.code)
        self.phone.tap("Join")
        self.phone.type("Your name", "Ann")
        self.faults += self.phone.faults("join")
        self.phone.tap("Sit down")
        self.phone.sees("(you)")
        self.tv.sees("Ann")
        self.command("next_game", game=game, content=content)
        if game == "trivia":
            self.command("set_option", key="style", value="classic")

    def command(self, kind, **fields):
        body = {"command": {"type": kind, **fields}}
        ok(call(self.server, "POST", f"/api/tables/{self.code}/host", self.server.owner_key, body))

    def look(self):
        """What anyone who watches is told."""
        return ok(call(self.server, "GET", f"/api/tables/{self.code}"))

    def start(self):
        self.inspect("lobby")
        self.tv.tap("Start the game")
        self.phone.tap("Got it")

    def await_ann(self):
        """Lets the computer play, until the game is over or waits for the phone alone."""

        def at_rest():
            update = self.look()
            people = [seat["seat"] for seat in update["table"]["seats"] if not seat["bot"]]
            return (update["outcome"] or update["table"]["awaited"] == people) and update

        update = until(at_rest, "Play never came round.")
        self.phone.catch_up(update["version"])
        return update

    def play_out(self, take_turn, on_the_tv=list):
        """Calls `take_turn` with the view whenever the phone is awaited. Returns the last update."""
        for _ in range(_MOST_TURNS):
            update = self.await_ann()
            if update["outcome"]:
                self.inspect("end")
                return update
            take_turn(update["view"])
            self.phone.catch_up(update["version"] + 1)
        raise AssertionError("The game did not end.")

    def inspect(self, moment, on_the_tv=list):
        """Notes the faults of both screens, the first time that this kind of moment comes up."""
        if moment in self._inspected:
            return
        self._inspected.add(moment)
        name, version = f"{self.game}-{moment}", self.look()["version"]
        self.phone.catch_up(version)
        self.faults += self.phone.faults(name)
        self.tv.catch_up(version)
        for size in (TV, SMALL_TV):
            self.tv.resize(size)
            self.faults += self.tv.faults(name)
            self.faults += [f"{name} at {size[0]}: {fault}" for fault in on_the_tv()]

    def assert_no_faults(self):
        errors = [error for each in (self.tv, self.phone) for error in each.window.evaluate("journey.errors")]
        assert not errors + self.faults, "\n".join(errors + self.faults)
