"""Plays whole games whose secrets are markers, and scans all that each role is sent."""

import json
import logging
import random
import re
import secrets
from functools import cache

import pytest
from msgspec.structs import replace

from skullery.engine import Chance, Notice, Refused, verbatim, written
from skullery.games.dungeon.game import Dungeon
from skullery.games.story.game import Story
from skullery.games.trivia.game import Trivia
from skullery.i18n.language import Language
from skullery.i18n.languages import installed
from skullery.library import Library
from skullery.server.context import context_of
from skullery.server.routes import media, replays
from skullery.server.routes.pages import STATIC_FOLDER
from skullery.tables.saves import replays as saved_replays
from skullery.tables.saves.codec import encode
from skullery.tables.sync import narration
from skullery.tools.registry.formats import open_library
from tests.guards import markers
from tests.guards.effort import EFFORT, IS_LONG
from tests.guards.markers import LANGUAGES, marker, marks
from tests.guards.spy import UNPLAYED, Spy
from tests.support import deck
from tests.support.client import Device, Table, call, ok
from tests.support.tournament import Tournament

GAMES = {
    "duel": ("trivia", markers.deck_of_every_kind, {"wounds": 2, "teams": True}),
    "party": ("trivia", markers.deck_of_every_kind, {"wounds": 2, "style": "party"}),
    "quest": ("dungeon", lambda _: markers.quest(), {}),
    "triggers": ("dungeon", lambda _: markers.quest_with_triggers(), {}),
    "story": ("story", lambda _: markers.adventure(), {}),
}


def outsiders(server, table):
    """Another table's seat, and a claim that waits."""
    neighbour = Table(server, "Zed").players[0]
    claimant = table.claim(table.players[0].seat)[1]
    return Device(table, neighbour.token, name="neighbour"), Device(table, claimant.token, name="claimant")


@pytest.fixture(params=range(min(EFFORT, 5)))
def luck(request, server, monkeypatch):
    if not IS_LONG:  # a table's seed comes from here
        monkeypatch.setattr(secrets, "token_bytes", random.Random(1).randbytes)
    markers.shelve(server.data_folder, UNPLAYED, markers.deck() | {"title": marker("title")})
    return Chance(f"leaks {request.param}")


@pytest.fixture
def spy_on(server, caplog):
    def started(name, referee="computer"):
        game, content, options = GAMES[name]
        folder, names = server.data_folder / "library", ["Gem", "Ann", "Bo", *["Cy"] * (name == "duel")]
        markers.shelve(server.data_folder, "marked", markers.translated(content(folder), folder))
        options = options | {"qm": referee} if game == "trivia" else options
        table = Table(server, *names, game=game, content="marked", **options)
        if referee == "human" and game != "trivia":
            table.command("make_gm", seat=table.players[0].seat)
        return Spy(server, caplog, table.start(), *outsiders(server, table))

    return started


@pytest.mark.parametrize("qm", ["computer", "human"])
def test_a_duel_keeps_its_secrets(spy_on, luck, qm):
    spy = spy_on("duel", qm)
    spy.play_out(luck)
    assert spy.kinds_seen(None) >= {"question", "answers", "explanation"}
    assert not spy.kinds_seen(None) & {"suggest", "guess", "source", "file"}
    assert any("suggest" in spy.kinds_seen(player.seat) for player in spy.table.players)
    assert spy.languages_seen == {"en", *LANGUAGES}


@pytest.mark.parametrize("qm", ["computer", "human"])
def test_a_party_keeps_its_secrets(spy_on, luck, qm):
    spy = spy_on("party", qm)
    spy.play_out(luck)
    assert spy.kinds_seen(None) >= {"question", "answers", "explanation", "sealed", "alt"}
    assert spy.languages_seen == {"en", *LANGUAGES}
    assert set() < (asked := spy.seen[None] & spy.media.keys()) < spy.media.keys()
    assert spy.call(spy.table.screen, "GET", f"/api/{min(asked)}").content == spy.media[min(asked)]


def test_nobody_can_tell_what_another_has_sealed_or_that_they_changed_it(server):
    table = Table(server, "Ann", "Bo", "Cy", style="party").start()
    writer = table.ask()
    right = deck.ANSWERS[table.view["in_play"][0]["face"]["text"]]
    others = [table.screen, *(each for each in table.players if each is not writer)]
    writer.act("answer", text=right)
    sockets, before = [each.connect() for each in others], [each.look() | {"version": 0} for each in others]
    assert all(socket.received() for socket in sockets)
    for change in ({"type": "answer", "text": "A wrong one"}, {"type": "pass"}):
        ok(writer.send(change))
        assert [each.look() | {"version": 0} for each in others] == before
        assert [socket.received() for socket in sockets] == [[], [], []]


def test_a_tournament_keeps_its_secrets(server, caplog, luck):
    markers.shelve(server.data_folder, "marked", markers.deck())
    cup = Tournament(server, content="marked", teams=["Owlbears", "Mimics"])
    table = cup.final.fill()
    table.players.insert(0, table.seat_referee("Quin"))
    spy = Spy(server, caplog, table.start())
    spy.play_out(luck)
    spy.scan(table.screen, json.dumps(cup.bracket))
    assert spy.snapshot.table.tournament.secret in spy.keys
    assert "answers" in spy.kinds_seen(table.players[0].seat)


@pytest.mark.parametrize("gm", ["computer", "human"])
@pytest.mark.parametrize(
    ("name", "for_all", "for_the_gm"),
    [
        ("quest", {"name", "text"}, {"note", "trap"}),
        ("triggers", {"say", "who", "label", "win"}, {"tag", "name"}),
        ("story", {"aloud", "say", "ending", "idea"}, {"secret", "guide", "solution", "notes"}),
    ],
    ids=["quest", "triggers", "story"],
)
def test_a_quest_or_story_keeps_its_secrets(spy_on, luck, gm, name, for_all, for_the_gm):
    spy = spy_on(name, gm)
    spy.play_out(luck)
    # The scan does find markers where they belong.
    assert spy.kinds_seen(None) >= for_all
    assert spy.snapshot.table.seed in spy.keys
    assert gm == "computer" or spy.kinds_seen(spy.table.players[0].seat) >= for_the_gm
    assert marks(spy.snapshot.game.content) - spy.seen[None]
    assert spy.languages_seen == {"en", *LANGUAGES}
    assert name != "story" or any("mumble" in spy.kinds_seen(each.seat) for each in spy.table.players)


def _after(owner, name, change):
    """A plant, which passes a function's result and its arguments through `change`."""
    real = getattr(owner, name)
    return owner, name, lambda *arguments, **named: change(real(*arguments, **named), *arguments)


def _in_a_party_view(secret):
    def change(view, game, party, _):
        return replace(view, category=verbatim(str(secret(game.content.questions, party))))

    return _after(Trivia, "view", change)


def _sealed_words(_, party):
    return party.stage == "answer" and [each for each in party.round.sealed.values() if "sealed" in each]


def _with_an_idea(kind, deed):
    def change(events, game, tale, seat, action, chance):
        return [*events, *deed(action.text)] if f"zq{kind}" in getattr(action, "text", "") else events

    return _after(Story, "act", change)


def _blurt(text):
    return [Notice(text=verbatim(text))]


def _log(text):
    logging.getLogger("skullery").debug("Heard: %s", text)
    return []


def _refuse_with_the_note(game, *_):
    raise Refused(written(game.content.areas[-1].note))


def _with_the_last_words(view, game, *_):
    return replace(view, plot=replace(view.plot, goal=written(game.content.triggers[-1].do[0].say)))


def _german_that_says_too_much(text, language, *_):
    return f"{text} {_notes_in(language)}" if language.tag == "de" else text


@cache
def _notes_in(language):
    return [each for each in language.content.values() if each.startswith("zqnote")]


def _relay_everything(self, listener, message, now):
    listener.send(encode(message))


def _first_picture(store, name):
    return store.read(min(each for each in store.listed() if each.endswith("webp")))


async def _as_if_finished(*_):
    return True


PLANTS = {  # the game, the kind of secret that the scan must name, and the changes that let it out
    "a sealed answer": (
        "party",
        "sealed",
        _in_a_party_view(_sealed_words),
    ),
    "a picture's name": ("party", "webp", _in_a_party_view(lambda cards, _: cards[0].picture)),
    "a sound's name": ("party", "mp3", _in_a_party_view(lambda cards, _: cards[10].sound)),
    "a number": ("party", "number", _in_a_party_view(lambda cards, _: cards[15].number)),
    "a picture's bytes": ("duel", "webp", (media, "read_media", _first_picture)),
    "a trigger's words": ("triggers", "say", _after(Dungeon, "view", _with_the_last_words)),
    "a translation": ("quest", "note", _after(Language, "text", _german_that_says_too_much)),
    "an idea that is asked about": ("story", "mumble", _with_an_idea("mumble", _blurt)),
    "an unkind idea": ("story", "unkind", _with_an_idea("unkind", _blurt)),
    "in the log": ("story", "unkind", _with_an_idea("unkind", _log)),
    "in a refusal": ("quest", "note", (Dungeon, "act", _refuse_with_the_note)),
    "in a replay of a game in progress": ("quest", "note", (saved_replays, "_finished", _as_if_finished)),
    "in an export": ("quest", "note", (replays, "owners_context", context_of)),
    "in a book": (
        "story",
        "guide",
        _after(Story, "book", lambda book, game, _: replace(book, title=game.content.guide)),
    ),
    "in the catalogue": (
        "quest",
        "title",
        (Library, "entries", lambda self, _real=Library.entries, **_: _real(self)),
    ),
    "in the relay": (
        "quest",
        "relayed",
        (narration, "FromDevice", dict),
        (narration.Narration, "hear", _relay_everything),
    ),
}


@pytest.mark.parametrize("plant", PLANTS)
def test_the_scan_catches_a_planted_leak(spy_on, luck, monkeypatch, plant):
    name, kind, *changes = PLANTS[plant]
    for change in changes:
        monkeypatch.setattr(*change)
    with pytest.raises(AssertionError, match=rf"A leak of \[[^]]*'{kind}'"):
        spy_on(name).play_out(luck)


def test_the_built_client_and_the_descriptions_hold_nothing_of_the_built_in_content(server):
    paths = ("/api/openapi.json", "/adventure.schema.json", "/api/catalogue")
    public = "".join(json.dumps(ok(call(server, "GET", path)), ensure_ascii=False) for path in paths)
    public += "".join(path.read_text(errors="replace") for path in STATIC_FOLDER.rglob("*.js"))
    fields = "question|explanation|note|aloud|secret|solution|guide|victory|ending|say|win|lose|warning"
    games = [held.checked.game for held in open_library(server.data_folder).everything() if held.built_in]
    contents = encode([game.content for game in games]).decode()
    hidden = re.findall(rf'"(?:{fields})":"([^"\\]{{40}})', contents)
    assert len(hidden) > 500
    english = set(hidden)
    sources = [text.source for game in games for text in game.texts()]
    sources = [each for each in sources if each.removeprefix("@question ")[:40] in english]
    for language in map(installed().best_for, LANGUAGES):
        headers = {"Accept-Language": language.tag}
        public += "".join(call(server, "GET", path, headers=headers).text for path in ("/", "/api/catalogue"))
        public += "\n".join(language.client.values())  # from which its scripts are made
        found = (
            language.translation_of(each) or language.translation_of(each, "question") for each in sources
        )
        hidden += (translations := [each[:40] for each in found if each and len(each) >= 40])
        assert len(translations) > 500
    starts = {text[:2] for text in hidden}
    phrases = {public[at : at + 40] for at in range(len(public)) if public[at : at + 2] in starts}
    assert [text for text in hidden if text in phrases] == []
