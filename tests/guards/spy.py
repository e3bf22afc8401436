"""Plays a game whose secrets are markers, and scans all that each role is sent, in each language."""

import base64
import gzip
import json
import logging
import re
from collections import defaultdict
from itertools import count, cycle

import msgspec

from skullery.engine.media import named_in
from skullery.games.trivia.party.answering import card_of
from skullery.games.trivia.party.state import Party
from skullery.library.media.store import read_media
from skullery.tables.saves.codec import encode
from skullery.tables.seats import tokens
from tests.guards.markers import LANGUAGES, MARKER, kind_of, language_of, marker, original_of
from tests.guards.revealed import revealed
from tests.support.client import Device, call
from tests.support.routes import SOCKET, filled, routes_of

UNPLAYED = "zqshelvedqz"  # a file of the user's that no table plays
MOST_STEPS = 3000


class Spy:
    """Holds a socket for each role, and checks each message against the rows saved up to its version."""

    def __init__(self, server, caplog, table, *others):
        self.server, self.caplog, self.table = server, caplog, table
        caplog.set_level(logging.DEBUG, "skullery")
        self.live = server.run(server.app.state.context.service.table(table.code))
        self.devices = [*table.players, table.screen, table.host, Device(table, server.owner_key), *others]
        self.tags = cycle([*LANGUAGES, "en"])
        # The last four are the big screen in every language.
        self.sockets = [(each, self.connect(each)) for each in (*self.devices, *[table.screen] * 4)]
        for _, socket in self.sockets:
            socket.send({"type": "voice", "can_speak": True})
        self.viewers = {device.seat for device in self.devices}
        self.known = [{viewer: set() for viewer in self.viewers}]  # by version
        self.seen, self.languages_seen = defaultdict(set), set()
        self.ids = count()
        self.has_had_ideas, self.unkind_at = set(), []
        store = server.app.state.context.service.library.store.media
        self.media = {
            name: read_media(store, name) for name in named_in(encode(self.live.snapshot.game.content))
        }
        self.media_as_text = {base64.b64encode(data).decode(): name for name, data in self.media.items()}
        self.keys = {device.token for device in self.devices if device.token}
        self.keys |= {tokens.hashed(token) for token in self.keys}
        self.listen()

    def connect(self, device):
        return self.server.connect(f"{self.table.path}/live?language={next(self.tags)}", device.token)

    def call(self, device, method, path, **details):
        return call(
            self.server, method, path, device.token, headers={"Accept-Language": next(self.tags)}, **details
        )

    def catch_up(self):
        while row := self.server.run(self.server.store.row(self.table.code, len(self.known))):
            self.snapshot = now = self.server.run(self.live.saves.open(row))
            self.known.append({seat: self.known[-1][seat] | revealed(now, seat) for seat in self.viewers})
            state = encode((now.table, now.play)).decode()
            self.keys |= set(re.findall(r'"(?:seed|secret|shuffle|key|host_key)":"([^"]{16,})"', state))

    def scan_for_keys(self, text):
        assert [key for key in self.keys if key in text] == []

    def scan(self, device, text, version=-1):
        self.scan_for_keys(text)
        as_sent = set(MARKER.findall(text.lower()))
        found = set(map(original_of, as_sent)) | {
            name for form, name in self.media_as_text.items() if form in text
        }
        leaked = found - self.known[version][device.seat]
        assert not leaked, (
            f"A leak of {sorted(map(kind_of, leaked))} to {device.name}: {leaked} in {text[:300]}"
        )
        self.seen[device.seat] |= found
        self.languages_seen |= set(map(language_of, as_sent))

    def text_of(self, reply):
        """A picture's or a sound's bytes count as its name."""
        is_zipped = reply.headers["content-type"].startswith("application/gzip")
        body = gzip.decompress(reply.content) if is_zipped else reply.content
        names = [name for name, data in self.media.items() if data in body]
        return f"{reply.headers} {names} {body.decode(errors='replace')}"

    def hear(self, device, socket):
        for message in socket.received():
            self.scan(device, json.dumps(message, separators=(",", ":")), message.get("version", -1))

    def listen(self):
        self.catch_up()
        for device, socket in self.sockets:
            self.hear(device, socket)
        # A host reads the terminal, and may be playing.
        self.scan(self.table.host, self.caplog.text)
        self.caplog.clear()

    def read_aloud(self):
        """Whichever device is the narrator tries to pass words on."""
        place = {"type": "reading_at", "version": len(self.known) - 1, "line": 0}
        for _, socket in self.sockets:
            socket.send(place | {"text": marker("relayed")}, place, place | {"line": None})
        self.listen()

    def reload_and_blunder(self):
        blunders = [{"type": kind} for kind in ("take_back", "heal", "end_act", "what")]
        blunders += [{"type": "go_to", "scene": "zq"}, {"type": "summon", "card": "zq"}]
        for device in self.devices:
            self.scan(device, self.call(device, "GET", self.table.path).text)
            again = self.connect(device)
            again.send(*({"id": f"blunder {n}", "action": each} for n, each in enumerate(blunders[::3])))
            for action in blunders[4:]:
                self.scan(device, device.send(action).text)
            self.listen()
            self.hear(device, again)
            again.close()

    def try_every_route(self, only=""):
        began = self.snapshot.table.began
        gaps = {"code": self.table.code, "version": len(self.known) - 1, "began": began, "file": "1.webp"}
        near_miss = {"type": "next_game", "game": "trivia", "content": UNPLAYED[:-1]}
        body = {"command": near_miss, "game": "trivia", "content": UNPLAYED[:-1]}
        for device in self.devices[len(self.table.players) - 1 :]:
            is_owner = device.token == self.server.owner_key
            for route in (each for each in routes_of(self.server.app) if re.search(only, each)):
                method, path = filled(route, **gaps)
                is_a_page = not route.split()[1].startswith("/api/") or route.endswith("openapi.json")
                if method == SOCKET or (is_owner and method != "GET") or (is_a_page and device.token):
                    continue
                details = {"params": {"name": "marked"}, "body": None if method == "GET" else body}
                text = self.text_of(self.call(device, method, path, **details))
                is_for_the_owner = re.search("/library|/catalogue|/file", path) or (
                    "/replays" in path and self.is_over
                )
                if is_owner and is_for_the_owner:
                    self.scan_for_keys(text)
                else:
                    self.scan(device, text)

    def look_back(self):
        """The book is for anyone. The replay shows secrets, but on the TV, so no unkind word."""
        self.try_every_route(only="GET .*/(books|replays|file|media|records)")
        owner = Device(self.table, self.server.owner_key)
        for version in self.unkind_at:
            frame = self.call(owner, "GET", f"{self.table.path}/replays/{version}")
            assert frame.is_success
            assert "unkind" not in map(kind_of, MARKER.findall(frame.text)), (
                "A leak of ['unkind'] in a replay"
            )

    @property
    def is_over(self):
        return self.snapshot.game.outcome(self.snapshot.play) is not None

    def send(self, device, action):
        body = {"id": next(self.ids), "action": msgspec.to_builtins(action)}
        reply = self.call(device, "POST", f"{self.table.path}/actions", body=body)
        self.listen()
        self.scan(device, reply.text)
        return reply.is_success

    def play_out(self, luck):
        for step in range(MOST_STEPS):
            if step % 25 == 2:
                self.reload_and_blunder()
            if step == 4:
                self.try_every_route()
                self.read_aloud()
            if self.is_over:
                self.reload_and_blunder()
                return self.look_back()
            self.whisper()
            self.have_ideas()
            self.take_a_turn(luck)
        raise AssertionError("The game did not end.")

    def whisper(self):
        """Suggestions, guesses and notes."""
        now = self.snapshot
        for player in self.table.players:
            for prompt in now.game.prompts(now.play, player.seat):
                if prompt.form and prompt.kind in ("suggest", "guess"):
                    self.send(player, {"type": prompt.kind, "text": marker(prompt.kind)})
            for hero in now.play.heroes if now.table.game == "story" else ():
                if hero.seat == player.seat and not hero.folio.notes:
                    assert self.send(player, {"type": "set_notes", "who": hero.id, "text": marker("notes")})

    def have_ideas(self):
        """Once in each scene and fight. Some claim to mean what is written for scenes to come."""
        game, tale = self.snapshot.game, self.snapshot.play
        if game.info.name != "story" or (place := (tale.scene, bool(tale.fight))) in self.has_had_ideas:
            return
        asked = ((each, game.prompts(tale, each.seat)) for each in self.table.players)
        for player, prompt in [
            (player, each) for player, some in asked for each in some if each.kind == "idea"
        ][:1]:
            self.has_had_ideas.add(place)
            idea, tapped = prompt.form.action, {"approach": "befriend"}
            for more in ({}, {"meaning": tapped}, {"reading": {"verdict": "sure", "meanings": [tapped]}}):
                assert self.send(player, idea | more | {"text": f"shit {marker('unkind')}"})
                self.unkind_at.append(len(self.known) - 1)
            self.send(player, idea | {"type": "answer", "text": f"shit {marker('unkind')}"})
            self.send(player, idea | {"text": marker("mumble")})
            self.send(player, idea | {"text": f"I give it a big hug {marker('idea')}"})
            for kind in ("reaction", "choice"):
                written = f"{kind}/{game.content.acts[-1].scenes[-1].id}/0"
                self.send(player, idea | {"meaning": tapped | {"written": written}})

    def take_a_turn(self, luck):
        game, play = self.snapshot.game, self.snapshot.play
        for player in luck.shuffled("who", self.table.players):
            for prompt in (each for each in game.prompts(play, player.seat) if each.fallback):
                if game.info.name != "trivia":
                    action = game.bot(game.view(play, player.seat), prompt, luck)
                elif prompt.form and isinstance(play, Party):
                    card = card_of(play, game.piles, player.seat)
                    wrong = {"text": marker("sealed"), "number": "5"}.get(card.kind, card.solution[0])
                    action = {"type": "answer", "text": luck.pick("answer", [card.solution[0], wrong])}
                elif prompt.form:
                    right = game.content.questions[play.question.card].solution[0]
                    action = {"type": "answer", "text": luck.pick("answer", [right, right, "No idea"])}
                else:
                    action = luck.pick("choice", prompt.choices).action
                assert self.send(player, action) or self.send(player, prompt.fallback)
                return
        self.server.pass_time(1)
        self.listen()

    def kinds_seen(self, viewer):
        return set(map(kind_of, self.seen[viewer]))
