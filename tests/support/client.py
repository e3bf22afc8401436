"""Plays through the HTTP calls, against a real server or a simulated one."""

import uuid

import httpx

from tests.support import deck
from tests.support.server import NO_CERTIFICATES, PATIENCE_SECONDS


def call(server, method, path, token=None, body=None, **details):
    if token:
        details["headers"] = details.get("headers", {}) | {"Authorization": f"Bearer {token}"}
    if hasattr(server, "request"):
        return server.request(method, path, json=body, **details)
    details |= {"trust_env": False, "verify": NO_CERTIFICATES, "timeout": PATIENCE_SECONDS}
    return httpx.request(method, server.url + path, json=body, **details)


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response, status):
    """The sentence of an error reply."""
    assert response.status_code == status, response.text
    (sentence,) = response.json().values()
    assert response.json() == {"error": sentence}
    assert sentence.endswith((".", "?"))
    assert not sentence[0].islower()
    assert "`" not in sentence
    return sentence


class Device:
    """Whoever holds one token at a table, or none."""

    def __init__(self, table, token=None, seat=None, name=None):
        self.table, self.token, self.seat, self.name = table, token, seat, name

    def get(self, tail=""):
        return call(self.table.server, "GET", self.table.path + tail, self.token)

    def post(self, tail, body=None):
        return call(self.table.server, "POST", self.table.path + tail, self.token, body)

    def look(self):
        """All but the time of day, so that two looks can be compared."""
        update = ok(self.get())
        del update["now"]
        return update

    @property
    def prompt(self):
        return next(iter(self.look()["prompts"]), None)

    def send(self, action, **envelope):
        return self.post("/actions", {"id": uuid.uuid4().hex, "action": action} | envelope)

    def act(self, kind, **fields):
        return ok(self.send({"type": kind, **fields}))["version"]

    def command(self, kind, **fields):
        return self.post("/host", {"command": {"type": kind, **fields}})

    def connect(self):
        return self.table.server.connect(f"{self.table.path}/live", self.token)


class Table:
    def __init__(self, server, *names, game="trivia", content=deck.NAME, pace="instant", **options):
        body = {"game": game, "content": content, "options": options, "pace": pace}
        made = ok(call(server, "POST", "/api/tables", server.owner_key, body))
        self.server, self.code, self.path = server, made["code"], f"/api/tables/{made['code']}"
        self.host, self.screen = Device(self, made["host_token"]), Device(self)
        self.players = []
        for name in names:
            self.join(name)

    def join(self, name):
        """Once play has begun, the host says yes."""
        reply = self.screen.post("/seats", {"name": name})
        if reply.status_code == 202:
            self.command("answer_claim", claim=reply.json()["claim"], approve=True)
        joined = reply.json() if reply.status_code == 202 else ok(reply)
        self.players.append(Device(self, joined["token"], joined["seat"], name))
        return self.players[-1]

    def claim(self, seat, name=None):
        claimed = ok(self.screen.post("/claims", {"seat": seat, "name": name}))
        return claimed["claim"], Device(self, claimed["token"], seat, name)

    def command(self, kind, **fields):
        return ok(self.host.command(kind, **fields))["version"]

    def start(self):
        ok(self.host.post("/start"))
        return self

    def everything(self):
        return [device.look() for device in (self.screen, *self.players)]

    @property
    def info(self):
        return self.screen.look()["table"]

    @property
    def view(self):
        return self.screen.look()["view"]

    @property
    def version(self):
        return self.screen.look()["version"]

    @property
    def question(self):
        return self.view["question"]["text"]

    @property
    def answer(self):
        return deck.ANSWERS[self.question]

    @property
    def speaker(self):
        return self.player(self.view["speaker"])

    @property
    def others(self):
        speaker = self.speaker
        return [player for player in self.players if player is not speaker]

    def player(self, seat):
        return next(player for player in self.players if player.seat == seat)

    def seat_info(self, seat):
        return next(each for each in self.info["seats"] if each["seat"] == seat)

    def ask(self, level=1):
        """Has the speaker pick a level, and returns them."""
        speaker = self.speaker
        speaker.act("name_level", level=level)
        return speaker

    def step(self):
        """Someone who is awaited types the right answer or takes their first choice. False at the end."""
        update = self.screen.look()
        for player in self.players:
            if player.seat in update["table"]["awaited"] and (prompt := player.prompt):
                action = prompt["choices"][0]["action"]
                if form := prompt.get("form"):
                    # Where everyone passes, nobody is ever wounded.
                    text = deck.ANSWERS.get(update["view"]["question"]["text"], "No idea")
                    action = form["action"] | {form["field"]: text}
                ok(player.send(action, prompt=prompt["id"]))
                break
        return update["outcome"] is None

    def play_out(self):
        # Between players who are always right, markers go to and fro: one duel in thirty passes 500 steps.
        for _ in range(5000):
            if not self.step():
                return self.screen.look()["outcome"]
        raise AssertionError("The game did not end.")
