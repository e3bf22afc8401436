"""The server gets damaged copies of valid calls. It must accept each, or refuse it with a sentence."""

import gzip
import json
import secrets
from random import Random

import msgspec
import pytest
from hypothesis import given, note
from msgspec import inspect

from skullery.engine import Chance
from skullery.games.registry import GAMES
from skullery.tables.commands import commands
from skullery.tables.saves import table_import
from skullery.tables.state import Source
from skullery.tables.sync import narration
from skullery.tools.story.routes import STARTER
from skullery.tools.trivia.formats.tables.table import ROLES
from tests.durability.library import EVERY_KIND_OF_CARD, WITH_A_BOSS, WITH_TRIGGERS, stocked_for_the_soak
from tests.guards import markers
from tests.guards.effort import IS_LONG, examples, within_bounds
from tests.guards.fuzzing import RANDOMS, check_file, no_complaints, survives  # noqa: F401
from tests.guards.mutations import TEXTS, instance_of, mutated, scrambled, scrambled_text, values_in
from tests.support import deck, ideas
from tests.support.client import Table, call, ok
from tests.tools.trivia.test_quiz_files import FILES as QUIZZES

STEPS = 500 if IS_LONG else 50
STOPPERS = ("leave", "remove", "give_to_bot", "pause", "next_game", "make_gm")  # kept for the last steps
TAGS = ("en", "es", "fr", "de")
WAYS = {game: (game, None, {}) for game in GAMES} | {
    "party": ("trivia", EVERY_KIND_OF_CARD, {"style": "party"}),
    "triggers": ("dungeon", WITH_TRIGGERS, {}),
    "boss": ("story", WITH_A_BOSS[2], {}),
}


def play_a_step(server, table, luck):
    snapshot = server.run(server.app.state.context.service.table(table.code)).snapshot
    for player in luck.shuffled("who", table.players):
        if prompt := snapshot.holding_up(player.seat):
            action = luck.pick("choice", prompt.choices).action
            if not (snapshot.in_lobby or snapshot.table.pending or snapshot.table.game == "trivia"):
                action = snapshot.game.bot(snapshot.game.view(snapshot.play, player.seat), prompt, luck)
            return survives(player.send(msgspec.to_builtins(action)))
    return False


@pytest.mark.parametrize("way", WAYS)
def test_actions_commands_and_socket_messages(server, way, monkeypatch):
    """Each example sends many at a table that plays on in between, from the lobby onwards."""
    game, content, style = WAYS[way]
    if content:
        stocked_for_the_soak(server.data_folder)
    voices = inspect.type_info(narration.FromDevice)
    actions, taken = inspect.type_info(GAMES[game].types.action), []
    asides, orders = inspect.type_info(commands.SeatCommand), inspect.type_info(commands.HostCommand)

    @examples(0.1)
    @given(RANDOMS)
    def fuzz(random):
        monkeypatch.setattr(secrets, "token_bytes", Random(random.random()).randbytes)  # so that it replays
        options = style | ({"qm": "human"} if game == "trivia" else {})
        if "real_dice" in GAMES[game].types.options.__struct_fields__:
            options["real_dice"] = random.random() < 0.2
        table = Table(server, "Gem", "Ann", "Bo", game=game, content=content, **options)
        if content is None or random.random() < 0.4:
            table.host.command("make_gm", seat=1)
        address, luck = f"{table.path}/live?language=", Chance(str(random.random()))
        sockets = [server.connect(address + random.choice(TAGS), player.token) for player in table.players]
        for step in range(STEPS):
            if step == 5:
                table.host.post("/start")
            play_a_step(server, table, luck)
            player, socket = random.choice(list(zip(table.players, sockets, strict=True)))
            seen = player.get().json()
            known = values_in([0, seen])
            offered = [choice["action"] for prompt in seen.get("prompts", ()) for choice in prompt["choices"]]
            voice = instance_of(voices, random, known)
            socket.send(mutated(voice, random) if random.random() < 0.3 else voice)
            shape = random.choice([actions] * 5 + [asides, orders] if step >= 5 else [asides, orders])
            valid = random.choice([instance_of(shape, random, known)] * 2 * (len(offered) or 1) + offered)
            if valid["type"] in STOPPERS and step < 0.8 * STEPS:
                continue
            message = {"id": step, "command" if shape is orders else "action": valid}
            message = mutated(message, random) if random.random() < 0.4 else message
            note(message)
            if shape is orders:
                survives(table.host.post("/host", message))
            elif random.random() < 0.7:
                taken.append(survives(player.post("/actions", message)))
            else:
                text = json.dumps(message).encode()
                socket.send(random.choice([text, scrambled(text, random)]).decode(errors="replace"))
            assert "went wrong" not in str([each.get("error") for each in socket.received()])
        server.restart()
        ok(table.screen.get())
        ok(call(server, "DELETE", table.path, server.owner_key))

    fuzz()
    assert set(taken) == {True, False}


def test_ideas(server):
    """In any language, typed at a table and tried in the editor."""
    stocked_for_the_soak(server.data_folder)
    typed = [
        text for name in ("test", "test_es", "test_fr", "test_de", "manners") for _, text in ideas.rows(name)
    ]
    luck, taken = Chance("ideas"), []

    @examples(1)
    @given(RANDOMS)
    def fuzz(random):
        table = Table(server, "Ann", "B(o", game="story", content=random.choice(WITH_A_BOSS)).start()
        for _ in range(30):
            text = random.choice([scrambled_text(random.choice(typed), random), random.choice(TEXTS)])
            note(text := (text * random.choice([1, 1, 40]))[: random.choice([100, 200, 9999])])
            player = random.choice(table.players)
            forms = [each["form"] for each in player.look()["prompts"] if each["kind"] in ("idea", "puzzle")]
            with within_bounds():
                for form in forms:
                    words = {"text": text, "language": random.choice([*TAGS, *TAGS, *TEXTS[:8]])}
                    taken.append(survives(player.send(form["action"] | words)))
                if random.random() < 0.1:
                    body = mutated(
                        {"text": STARTER.read_text("utf-8"), "idea": text, "scene": "path"}, random
                    )
                    survives(call(server, "POST", "/api/library/adventure/idea", server.owner_key, body))
            if not play_a_step(server, table, luck):
                server.pass_time(1)

    fuzz()
    assert True in taken


@pytest.fixture
def as_owner(server):
    def send(method, tail, body=None, content=None, **params):
        path = f"/api/library/{tail}"
        return call(server, method, path, server.owner_key, body, params=params, content=content)

    return send


def test_the_translate_page(server, as_owner):
    stocked_for_the_soak(server.data_folder)
    taken = []

    @examples(8)
    @given(RANDOMS)
    def fuzz(random):
        place = {
            "name": random.choice([EVERY_KIND_OF_CARD, WITH_TRIGGERS, WITH_A_BOSS[0], "the-lost-bell"]),
            "into": "es",
        }
        problems = ok(as_owner("GET", "file", name=place["name"]))["problems"]
        row = random.choice(ok(as_owner("GET", "translation", **place, page=random.randint(0, 3)))["rows"])
        body = {"key": row["key"], "parts": {each["name"]: each["source"] for each in row["parts"]}}
        note(body := body | {"parts": mutated(body["parts"], random)})
        with within_bounds():
            taken.append(survives(as_owner("PUT", "translation", body, **place)))
            survives(
                as_owner(
                    "GET", "translation", **place | {random.choice(["into", "page"]): random.choice(TEXTS)}
                )
            )
        assert ok(as_owner("GET", "file", name=place["name"]))["problems"] == problems

    fuzz()
    assert set(taken) == {True, False}


def test_pasted_text_and_the_answers_to_an_import_s_questions(as_owner):
    @examples(15)
    @given(RANDOMS)
    def fuzz(random):
        data = random.choice(QUIZZES).read_bytes()
        note(data := scrambled(data, random) if random.random() < 0.5 else data)
        seen = as_owner("POST", "check", content=data).json()
        roles = [random.choice([each["role"], *ROLES]) for each in seen.get("columns", ())]
        replies = [f"{each['name']}:{random.randrange(2)}" for each in seen.get("doubts", ())]
        params = {"roles": ",".join(roles), "readings": ",".join(replies)}
        params |= {"language": random.choice(["", *TAGS]), "file_name": random.choice(["", "a.csv"])}
        if random.random() < 0.3:
            params[random.choice([*params, "title"])] = random.choice(TEXTS)
        note(params)
        with within_bounds():
            survives(as_owner("POST", random.choice(["check", "imports"]), content=data, **params))

    fuzz()


def test_editors_drafts(as_owner):
    name = ok(as_owner("POST", "quest", {"title": "Mine"}))["name"]
    draft = ok(as_owner("GET", "quest", name=name))["draft"]

    @examples(15)
    @given(RANDOMS)
    def fuzz(random):
        note(damaged := mutated(draft, random))
        if survives(written := as_owner("POST", "quest/text", damaged)):
            check_file(written.json()["text"].encode())
        note(edit := mutated({"type": "put_card", "card": deck.CARDS[0], "index": 1}, random))
        revision = ok(as_owner("GET", "deck", name=deck.NAME))["revision"]
        survives(as_owner("POST", "deck/edits", {"revision": revision, "edit": edit}, name=deck.NAME))

    fuzz()


def played_a_little(server, game):
    table, luck = Table(server, "Ann", "Bo", game=game, content="marked").start(), Chance("files")
    for _ in range(4):
        play_a_step(server, table, luck)
    return table


def test_character_files(server):
    markers.shelve(server.data_folder, "marked", markers.adventure())
    played_a_little(server, "story")
    saved = ok(call(server, "GET", "/api/records", server.owner_key))[0]
    file = ok(call(server, "GET", f"/api/records/story/{saved['id']}", server.owner_key))

    @examples(20)
    @given(RANDOMS)
    def fuzz(random):
        note(damaged := mutated(file, random))
        if (
            survives(reply := call(server, "POST", "/api/records", server.owner_key, damaged))
            and not reply.json()["was_here"]
        ):
            table = Table(server, "Ann", game="story", content="marked")
            bring = {"command": {"type": "bring_record", "id": reply.json()["id"]}}
            ok(call(server, "POST", f"{table.path}/host", server.owner_key, bring))
            survives(table.players[0].send({"type": "pick", "pick": reply.json()["id"]}))
            ok(table.start().players[0].get())

    fuzz()


@pytest.mark.parametrize("game", ["trivia", "dungeon", "story"])  # those with marked content
def test_table_files(server, game, monkeypatch):
    monkeypatch.setattr(
        table_import, "_checked_in_a_process", table_import.checked
    )  # a process is slow to start
    content = {"trivia": markers.deck, "dungeon": markers.quest, "story": markers.adventure}[game]
    markers.shelve(server.data_folder, "marked", content())
    file = call(server, "GET", f"{played_a_little(server, game).path}/file", server.owner_key).content
    lines = [json.loads(line) for line in gzip.decompress(file).splitlines()]
    assert table_import.checked(file, Source("", 1))[0].earlier

    @examples(6)
    @given(RANDOMS)
    def fuzz(random):
        damaged, at = list(lines), random.choice([-2, random.randrange(len(lines))])
        damaged[at] = mutated(lines[at], random)
        data = gzip.compress("\n".join(map(json.dumps, damaged)).encode(), 1)
        if survives(reply := call(server, "POST", "/api/table-files", server.owner_key, content=data)):
            path = f"/api/tables/{reply.json()['code']}"
            for tail in ("", "/replays", "/file"):
                assert call(server, "GET", path + tail, server.owner_key).is_success
            ok(call(server, "DELETE", path, server.owner_key))

    fuzz()
