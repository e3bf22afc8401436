"""A table for each way to play, with people who move at random and note what they are told."""

import asyncio
import json
import shutil
import tempfile
import time
import uuid
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from skullery.storage.sqlite.store import FILE_NAME, SqliteStore
from skullery.tables.commands import seat_commands
from tests.durability import audit, library
from tests.support import deck
from tests.support.client import Table
from tests.support.server import NO_CERTIFICATES, PATIENCE_SECONDS

_CUT_OFF = (httpx.TransportError, WebSocketException, OSError, EOFError)
# At httpx's own 5 seconds, it can pick a connection just as the server closes that for being idle.
SHORT_KEEP_ALIVE = httpx.Limits(max_connections=100, keepalive_expiry=1.5)
_TRIGGERED = "La sopa se desborda."
_QUEST = f"""
kind: quest
title: The Soup Kitchen
goal: {{kind: special, text: Last until the soup is served.}}
map: |
  ##########
  #..p###..#
  #.@.+.+.G#
  #...###.w#
  ##########
legend:
  G: {{monster: goblin}}
  p: {{plate: scales}}
  w: {{monster: wolf, tag: wolves, later: true}}
triggers:
  - do: [say: The soup boils over.]
    parley:
      who: The cook
      face: goblin
      text: Who ordered soup?
      choices:
        - {{label: We did, do: [set: ordered]}}
        - {{label: Nobody, do: [arrive: wolves]}}
  - {{when: {{step: scales}}, if: [ordered], do: [arrive: wolves]}}
  - {{when: {{rounds: 1}}, repeat: true, do: [say: The soup boils over.]}}
  - {{when: {{rounds: 4, countdown: Soup}}, do: [win: Soup is served.]}}
translations:
  es:
    - {{from: The soup boils over., to: {_TRIGGERED}}}
"""
_IDEAS = {
    "de": ("Ich erzähle der Ziege einen Witz", "Ich schleiche mich vorbei", "Ich baue ein Floß"),
    "es": ("Le cuento un chiste a la cabra", "Paso de puntillas", "Construyo una balsa"),
    "en": ("I tell the goat a joke", "I sneak past", "I build a raft"),
}
TABLES = (
    ("trivia", {"wounds": 2, "stopwatch": True}),
    ("trivia", {"wounds": 2, "qm": "human"}),
    ("trivia", {"wounds": 2, "style": "party"}),
    ("dungeon", {}),
    ("dungeon", {"real_dice": True}),
    ("dungeon", {"content": "the-soup-kitchen", "rules": "advanced"}),
    ("story", {}),
    ("story", {"real_dice": True}),
)


def stocked(data_folder):
    (library.stocked(data_folder) / "library" / "the-soup-kitchen.yaml").write_text(_QUEST, "utf-8")
    return data_folder


class Sender:
    """Holds one message at a time, and sends it again after a crash until it is answered."""

    route = "/actions"

    def __init__(self, ledger, device, luck, language="en"):
        self.ledger, self.device, self.luck, self.language = ledger, device, luck, language
        self.unanswered = None
        self.is_in_flight = False

    async def play(self, http):
        """Returns the error that cut it off."""
        try:
            async with self._connected(http):
                while True:
                    updates = self.ledger.updates
                    if not self.ledger.is_waiting:
                        self.unanswered = self.unanswered or self._choose(await self._look())
                    if self.unanswered:
                        self.is_in_flight = True
                        reply = await self._exchange(self.unanswered)
                        self.ledger.note(self, self.unanswered, reply)
                        self.unanswered, self.is_in_flight = None, False
                    else:
                        await self._wait_for_news(updates)
        except _CUT_OFF as error:
            return error

    async def _wait_for_news(self, updates):
        """Asking again and again would cost more than the moves do."""
        was_waiting = self.ledger.is_waiting
        for _ in range(25):
            await asyncio.sleep(0.02)
            if (self.ledger.updates, self.ledger.is_waiting) != (updates, was_waiting):
                return

    @asynccontextmanager
    async def _connected(self, http):
        self._http = http
        self._headers = {"Authorization": f"Bearer {self.device.token}", "Accept-Language": self.language}
        yield

    async def _look(self):
        reply = await self._http.get(self.device.table.path, headers=self._headers)
        audit.require(reply.is_success, reply.text)
        return reply.json()

    async def _exchange(self, message):
        reply = await self._http.post(
            self.device.table.path + self.route, json=message, headers=self._headers
        )
        audit.require(reply.status_code in (200, 409), reply.text)
        return reply.json()

    def _choose(self, update):
        luck, message = self.luck, {"id": uuid.uuid4().hex}
        prompt = next((each for each in update["prompts"] if each["holds_up_play"]), None)
        if prompt is None:
            return None
        if luck.random() < 0.1 or not prompt["choices"]:
            # Always legal, so nothing but its id stops it from counting twice.
            return message | {"action": {"type": "rename", "name": f"{self.device.name} {message['id'][:8]}"}}
        action, form = luck.choice(prompt["choices"])["action"], prompt.get("form")
        if form and (question := _question_in(update["view"])) in deck.ANSWERS:
            action = form["action"] | {form["field"]: deck.ANSWERS[question]}
        for each in update["prompts"]:
            if (form := each.get("form")) and form["action"]["type"] == "idea" and luck.random() < 0.4:
                prompt, action = each, form["action"] | {form["field"]: luck.choice(_IDEAS[self.language])}
        return message | {"action": action} | luck.choice([{}, {"prompt": prompt["id"]}])


def _question_in(view):
    face = view["in_play"][0]["face"] if view.get("in_play") else view.get("question")
    return face and face["text"]


class SocketSender(Sender):
    @asynccontextmanager
    async def _connected(self, http):
        table, headers = self.device.table, {"Authorization": f"Bearer {self.device.token}"}
        address = f"ws://127.0.0.1:{table.server.port}{table.path}/live?language={self.language}"
        async with connect(address, proxy=None, additional_headers=headers, max_queue=None) as self._socket:
            self._latest, self._port = None, self._socket.local_address[1]
            yield

    async def _look(self):
        """The latest update, if there is something in it to answer."""
        while not (self._latest and any(each["holds_up_play"] for each in self._latest["prompts"])):
            await self._receive()
        return self._latest

    async def _receive(self):
        message = json.loads(text := await self._socket.recv())
        self.ledger.overhear(self._port, text)
        if message["type"] == "update":
            self._latest, self.ledger.is_over = message, bool(message["outcome"])
            self.ledger.updates += 1
        return message

    async def _exchange(self, message):
        await self._socket.send(json.dumps(message))
        while (reply := await self._receive())["type"] == "update":
            pass
        return reply


class Host(Sender):
    route = "/host"

    async def _look(self):
        return await super()._look() if self.ledger.is_over else {"outcome": None}

    def _choose(self, update):
        return update["outcome"] and {"id": uuid.uuid4().hex, "command": {"type": "rematch"}}


class Ledger:
    """What one table's people have been told."""

    def __init__(self, server, game, options, luck):
        table = Table(server, "Ann", "Bo", game=game, **{"content": library.SHORT[game]} | options)
        table.command("add_bot")
        table.start()
        self.table, self.code, self.game = table, table.code, game
        self._is_party = options.get("style") == "party"
        ann, bo = table.players
        self.senders = [
            Sender(self, ann, luck, "de" if options else "en"),
            SocketSender(self, bo, luck, "es"),
            Host(self, table.host, luck),
        ]
        self.acknowledged, self.refused, self.rows = {}, set(), []
        self.has_done_enough = lambda _: False
        self.updates = self.moves = 0
        self.seen = Counter()
        self.version_at_the_kill = 0
        self.has_played_on = self.is_over = False
        self._unchecked = []

    @property
    def is_waiting(self):
        return self.has_done_enough(self)

    def overhear(self, port, text):
        """Gets each message that the table's socket receives."""
        self.seen["updates with a trigger’s words in Spanish"] += _TRIGGERED in text

    def note(self, sender, message, reply):
        if "error" in reply:
            self.refused.add(message["id"])
            return
        self.acknowledged[message["id"]] = reply["version"]
        if action := message.get("action"):
            self._unchecked.append((message["id"], sender, action))
            is_a_new_move = action["type"] != "rename" and reply["version"] > self.version_at_the_kill
            self.has_played_on |= is_a_new_move
            self.moves += is_a_new_move
            self.seen["answers sealed"] += self._is_party and action["type"] == "answer"
            self.seen[f"ideas typed in {sender.language}"] += action["type"] == "idea" and "text" in action

    async def audit(self, store, tally):
        """Reads the new rows, and the one before them."""
        rows = await store.rows(self.code, max(1, len(self.rows)), 1_000_000)
        tally["moves run again from the row before"] += await audit.check_steps(store, rows)
        self.rows[-1:] = [row._replace(state=hash(row.state), events=hash(row.events)) for row in rows]
        tally["actions that changed nothing"] += await self._excuse_the_needless(store)
        audit.check_rows(self.code, self.rows, self.acknowledged, self.refused)
        tally[f"{self.game} records compared"] += await audit.check_records(store, [self.code])
        self.version_at_the_kill, self.has_played_on = len(self.rows), False

    async def _excuse_the_needless(self, store):
        """An action that changes nothing, such as the same answer sealed again, has no row of its own."""
        excused = 0
        while self._unchecked:
            action_id, sender, action = self._unchecked.pop()
            version = self.acknowledged[action_id]
            if version <= len(self.rows) and audit.sent_id(self.rows[version - 1]) != action_id:
                await audit.check_needless(store, await store.row(self.code, version), _redo(sender, action))
                del self.acknowledged[action_id]
                excused += 1
        return excused


def _redo(sender, data):
    def redo(snapshot):
        in_language = data | {"language": sender.language} if data["type"] == "answer" else data
        action = seat_commands.read_action(snapshot, in_language)
        return seat_commands.act(snapshot, snapshot.table.chair(sender.device.seat), action)

    return redo


@asynccontextmanager
async def playing(server, ledgers, **settings):
    """Gives a task for each sender, which ends when it is cut off. `settings` are for the HTTP client."""
    settings |= {"base_url": server.url, "trust_env": False, "verify": NO_CERTIFICATES, "timeout": None}
    async with httpx.AsyncClient(limits=SHORT_KEEP_ALIVE, **settings) as http:
        phones = [asyncio.create_task(each.play(http)) for ledger in ledgers for each in ledger.senders]
        try:
            yield phones
        finally:
            for phone in phones:
                phone.cancel()
            await asyncio.wait(phones)


def hold(ledgers, has_done_enough):
    """Each table waits once it has, until this is called again."""
    for ledger in ledgers:
        ledger.has_done_enough = has_done_enough


async def until_all_wait(server, ledgers, phones):
    moves = deadline = None
    while busy := [ledger for ledger in ledgers if not ledger.is_waiting]:
        if moves != (moves := [ledger.moves for ledger in busy]):
            deadline = time.monotonic() + PATIENCE_SECONDS
        if time.monotonic() > deadline:
            raise audit.Broken(f"{[each.code for each in busy]} did not play on.\n{server.output}")
        done, _ = await asyncio.wait(phones, timeout=0.02)
        if errors := [phone.result() for phone in done]:
            raise audit.Broken(f"A phone was cut off: {errors}\n{server.output}")


@asynccontextmanager
async def copy_of_the_store(folder):
    """A copy, so that it is the server that must recover from the crash."""
    with tempfile.TemporaryDirectory() as copy:
        for path in folder.glob(f"{FILE_NAME}*"):
            shutil.copy(path, copy)
        store = SqliteStore(Path(copy))
        try:
            await store._run(lambda db: db.execute("PRAGMA synchronous = OFF"))
            yield store
        finally:
            await store.close()
