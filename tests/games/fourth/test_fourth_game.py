"""A game that src/ has never heard of needs only its line in the registry."""

import json

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.engine import Notice, Refused, verbatim
from skullery.engine.capabilities import HasMemory
from skullery.tables.snapshot import OPENING_SECONDS
from tests.games.contract import Breach, check, subject_of
from tests.games.fourth import subject
from tests.games.fourth.game import HighBone
from tests.games.test_contract import CHECKED
from tests.support.client import Table, call, ok, refusal
from tests.support.registering import register


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    register(monkeypatch, "fourth", HighBone)


@pytest.fixture
def skullery(tmp_path):
    def run(*words, status=0):
        result = CliRunner().invoke(app, [*words, "--json", "--data", str(tmp_path)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    return run


def test_it_keeps_the_contract_with_every_kind_of_check():
    tally = check(subject_of("fourth"))
    assert [what for what in CHECKED if not tally[what]] == []


class ShowsAHand(HighBone):
    def view(self, state, viewer):
        return super().view(state, 0 if viewer is None else viewer)


class TellsWhatIsLeft(HighBone):
    def act(self, state, seat, action, chance):
        return [
            *super().act(state, seat, action, chance),
            Notice(text=verbatim(f"Left: {state.hands[seat].bones}.")),
        ]


class TellsANewcomer(HighBone):
    def reseat(self, state, players, chance):
        return [
            *super().reseat(state, players, chance),
            Notice(text=verbatim(f"Ann holds {state.hands[0].bones}.")),
        ]


class RefusesTooHelpfully(HighBone):
    def act(self, state, seat, action, chance):
        if seat != 0 and action.bone not in state.hands[seat].bones:
            raise Refused(verbatim(f"Ann holds {state.hands[0].bones}."))
        return super().act(state, seat, action, chance)


@pytest.mark.parametrize(
    ("leaky", "complaint"),
    [
        (ShowsAHand, "a view or prompt leaks"),
        (TellsWhatIsLeft, "an event leaks"),
        (TellsANewcomer, "an event leaks"),
        (RefusesTooHelpfully, "a refusal leaks"),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, leaky, complaint):
    monkeypatch.setattr(subject, "HighBone", leaky)
    with pytest.raises(Breach, match=complaint):
        check(subject.SUBJECT)


class ForgetsABaseClass(HighBone):
    def rewind(self, earlier, later, chance):
        return []


class ForgetsAShape(HighBone, HasMemory):
    def memory(self, state):
        return state.round


@pytest.mark.parametrize(
    ("game", "complaint"),
    [(ForgetsABaseClass, "needs the base class Rewinds"), (ForgetsAShape, "HasMemory and its shape")],
)
def test_half_a_capability_is_caught(monkeypatch, game, complaint):
    monkeypatch.setattr(subject, "HighBone", game)
    with pytest.raises(Breach, match=complaint):
        check(subject.SUBJECT)


def test_it_is_in_the_catalogue_where_each_game_shows_its_capabilities(server):
    catalogue = ok(call(server, "GET", "/api/catalogue"))
    flags = {
        game["title"]: (game["record_kind"], game["has_tournaments"], game["mixes_content"])
        for game in catalogue["games"]
    }
    assert flags == {
        "Skull Duel": (None, True, True),
        "Dungeon Crawl": ("campaign", False, False),
        "Story Adventure": ("character", False, False),
        "High Bone": (None, False, False),
    }


def test_it_has_nothing_to_print(server):
    reply = call(server, "POST", "/api/library/print?name=old-bones", server.owner_key, {})
    assert refusal(reply, 400) == "High Bone has nothing to print."


def lay_highest(player):
    ok(player.send(player.prompt["choices"][-1]["action"]))


def test_a_person_and_a_bot_play_it_through_an_undo_and_a_restart_and_it_is_replayed(server):
    table = Table(server, "Ann", game="fourth", content=None, rounds=4)
    (ann,) = table.players
    assert refusal(table.host.post("/start"), 409) == "High Bone needs two players."
    table.command("add_bot")
    table.start()
    dealt = ann.look()["view"]
    assert (len(dealt["your_bones"]), dealt["points"]["Ann"]) == (4, 0)
    assert table.view["your_bones"] == []

    lay_highest(ann)
    assert table.view["rounds_left"] == 3
    refusal(table.host.command("undo"), 409)  # the bot's bone has been seen
    table.command("undo", even_if_revealed=True)
    assert ann.look()["view"] == dealt

    lay_highest(ann)
    before = ann.look()["view"]
    server.restart()
    assert ann.look()["view"] == before

    for _ in range(3):
        lay_highest(ann)
    end = table.screen.look()
    points = list(end["view"]["points"].values())
    seats = [seat["seat"] for seat in end["table"]["seats"]]
    assert sum(points) >= 4
    assert end["outcome"]["winners"] == [
        seat for seat, won in zip(seats, points, strict=True) if won == max(points)
    ]

    (replay,) = ok(call(server, "GET", f"{table.path}/replays", server.owner_key))
    first, last = (
        ok(call(server, "GET", f"{table.path}/replays/{replay[step]}", server.owner_key))
        for step in ("first", "last")
    )
    assert (first["view"]["rounds_left"], first["outcome"]) == (4, None)
    assert (last["view"], last["outcome"]) == (end["view"], end["outcome"])


def test_a_seat_that_is_away_is_waited_for_until_its_time_runs_out(server, monkeypatch):
    away, reseat = set(), HighBone.reseat

    def noting(game, state, players, chance):
        away.update(player.name for player in players if player.away)
        return reseat(game, state, players, chance)

    monkeypatch.setattr(HighBone, "reseat", noting)
    table = Table(server, "Ann", "Ben", game="fourth", content=None).start()
    ann, ben = table.players
    lay_highest(ann)
    ben.connect().close()
    server.pass_time(50)
    assert "Ben" in away
    assert table.info["awaited"] == [ben.seat]
    server.pass_time(15)
    assert table.view["rounds_left"] == 2


def test_the_commands_list_check_and_simulate_it(skullery, tmp_path):
    assert ("bag", "old-bones") in [(each["kind"], each["name"]) for each in skullery("list")]
    assert skullery("check", "old-bones") == {"kind": "bag", "problems": [], "bones": 9}

    (tmp_path / "few.yaml").write_text("kind: bag\ntitle: Few\nbones: [1, 2]\n")
    problems = skullery("check", str(tmp_path / "few.yaml"), status=1)["problems"]
    assert problems == [{"line": 3, "message": "“bones” must have at least 5 entries."}]

    figures = skullery("sim", "fourth", "--games", "10", "--players", "2", "--option", "rounds=5")
    assert (figures["games"], figures["unfinished"], figures["mean_turns"]) == (10, 0, 5)


def test_its_first_countdown_starts_after_the_opening_and_its_winners_score_for_the_evening(server):
    table = Table(server, "Ann", "Bo", game="fourth", content=None, pace="normal", rounds=2).start()
    assert table.info["countdown"]["ends_at"] == pytest.approx(server.wall_time + OPENING_SECONDS + 60)
    table.step(), table.step()
    assert table.info["countdown"]["ends_at"] == pytest.approx(server.wall_time + 60)
    winners = table.play_out()["winners"]
    points = {each["seat"]: each["points"] for each in table.info["evening"]["seats"]}
    assert points == {seat: 5 if seat in winners else 1 for seat in (1, 2)}
