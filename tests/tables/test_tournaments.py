import pytest

from skullery.engine import Refused
from skullery.tables.tournaments import team_changes, tournaments
from tests.support import deck
from tests.support.client import Device, Table, call, ok, refusal
from tests.support.tournament import TEAMS, Heat, Tournament, make


def names(count):
    return [f"Team {number}" for number in range(count)]


def teams_at(line):
    return [team["name"] for team in line["teams"]]


@pytest.fixture
def cup(server):
    return Tournament(server)


def finish(group):
    return group.fill().start().play_noting_questions()


@pytest.mark.rule("T31")
def test_group_winners_meet_unwounded_in_a_final_with_their_own_tokens_and_fresh_questions(server):
    cup = Tournament(server, options={"wounds": 2})
    heard = set().union(*(finish(group) for group in cup.groups))
    winners = [group["winner"] for group in cup.bracket["groups"]]
    assert (winners[0] in TEAMS[:2], winners[1] in TEAMS[2:]) == (True, True)
    for group in cup.groups:
        cup.final.admit(group)
    assert [player.name for player in cup.final.players] == [
        f"{team} {n}" for team in winners for n in (1, 2)
    ]

    cup.final.start()
    assert [(team["life"], team["limit"]) for team in cup.bracket["final"]["teams"]] == [(4, 4), (4, 4)]
    asked = cup.final.play_noting_questions()
    assert asked
    assert not asked & heard or asked | heard == deck.ANSWERS.keys()  # a long final can use up the deck
    assert cup.bracket["final"]["winner"] in winners


@pytest.mark.rule("T31")
def test_each_group_has_its_own_referee_who_runs_that_table_and_no_other(cup):
    first, second = (group.fill() for group in cup.groups)
    pat, sam = first.seat_referee("Pat"), second.seat_referee("Sam")
    assert [group["referee"]["name"] for group in cup.bracket["groups"]] == ["Pat", "Sam"]
    refusal(call(cup.server, "POST", f"{second.path}/start", pat.token), 401)
    refusal(first.players[0].post("/start"), 403)
    for table, referee in ((first, pat), (second, sam)):
        ok(referee.post("/start"))
        table.ask()
        assert referee.look()["view"]["question"]["solution"]["answers"] == [table.answer]
        assert table.answer not in str(table.everything()) + str(cup.bracket)


def test_a_referee_picks_no_character(cup):
    referee = cup.groups[0].seat_referee("Pat")
    assert (
        refusal(referee.send({"type": "pick", "pick": "wizard"}), 409) == "Whoever referees has no character."
    )


def test_a_referee_who_leaves_the_lobby_hands_the_seat_back_to_the_computer(cup):
    pat = cup.groups[0].seat_referee("Pat")
    refusal(pat.send({"type": "pick", "pick": "wizard"}), 409)
    pat.act("leave")
    assert cup.bracket["groups"][0]["referee"]["name"] is None
    refusal(pat.get(), 401)


@pytest.mark.parametrize(
    ("teams", "groups", "sizes"),
    [(3, None, []), (4, None, [2, 2]), (7, None, [4, 3]), (16, None, [4] * 4), (16, 8, [2] * 8), (8, 1, [])],
)
def test_teams_are_dealt_in_order_and_evenly(server, teams, groups, sizes):
    made = ok(make(server, teams=names(teams), groups=groups))
    assert [len(group["teams"]) for group in made["groups"]] == sizes
    assert [name for line in (*made["groups"], made["final"]) for name in teams_at(line)] == names(teams)


def test_the_usual_title_is_in_the_readers_language_and_a_typed_one_is_not(server):
    for title, shown in ((None, "Der Schädelpokal"), ("The final", "The final")):
        code, german = ok(make(server, title=title))["code"], {"headers": {"Accept-Language": "de"}}
        assert ok(call(server, "GET", f"/api/tournaments/{code}", **german))["title"] == shown
        assert (
            ok(call(server, "GET", f"/api/tables/{code}", **german))["table"]["tournament"]["title"] == shown
        )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"teams": names(17)}, "2 to 16 teams"),
        ({"teams": names(1)}, "2 to 16 teams"),
        ({"teams": ["Owls", " owls "]}, "Two teams are called"),
        ({"teams": ["Owls", " "]}, "team’s name"),
        ({"teams": ["Owls", "x" * 25]}, "at most 24"),
        ({"team_size": 7}, "1 to 6 players"),
        ({"groups": 3}, "4 teams make 1 to 2 groups"),
        ({"teams": names(9), "groups": 1}, "9 teams make 2 to 4 groups"),
        ({"title": "x" * 41}, "at most 40"),
        ({"game": "dungeon", "content": None}, "no tournaments"),
    ],
)
def test_a_bad_entry_list_is_refused_and_makes_no_table(server, body, cause):
    assert cause in refusal(make(server, **body), 400)
    assert ok(call(server, "GET", "/api/tables", server.owner_key)) == []


def test_only_the_owner_makes_a_tournament_and_only_a_final_has_a_bracket(server, cup):
    refusal(make(server, token="a-guess"), 403)
    for code in (cup.groups[0].code, Table(server).code):
        assert "no tournament" in refusal(call(server, "GET", f"/api/tournaments/{code}"), 404)


@pytest.mark.rule("T24")
def test_a_table_starts_only_when_its_teams_are_equal(cup):
    group = cup.groups[0]
    group.join("Ann", "Owlbears")
    group.join("Ben", "Owlbears")
    assert "is full" in refusal(group.screen.post("/seats", {"name": "Cy", "team": "Owlbears"}), 409)
    assert "no team called" in refusal(group.screen.post("/seats", {"name": "Cy", "team": "Liches"}), 409)
    assert group.seat_info(group.join("Cy").seat)["team"] == "Mimics"
    assert "1 more player, for Mimics" in refusal(group.host.post("/start"), 409)
    group.command("add_bot")
    group.start()
    assert "full" in refusal(group.screen.post("/seats", {"name": "Di"}), 409)


def test_the_final_waits_for_every_group_and_takes_no_stranger(cup):
    assert "winners" in refusal(cup.final.screen.post("/seats", {"name": "Gatecrasher"}), 409)
    watcher = cup.final.screen.connect()
    finish(cup.groups[0])
    assert len(watcher.received()[-1]["table"]["tournament"]["teams"]) == 1
    assert refusal(cup.final.host.post("/start"), 409) == "The final waits for Group B."


def test_an_undo_takes_winners_back_from_the_final_until_it_has_begun(cup):
    first, second = cup.groups
    finish(first)
    first.command("undo", even_if_revealed=True)
    cup.final.admit(first)
    assert (cup.final.players, cup.bracket["final"]["teams"]) == ([], [])
    first.play_out()
    finish(second)
    cup.final.start()
    assert "final has begun" in refusal(first.host.command("undo", even_if_revealed=True), 409)
    assert "one game" in refusal(first.host.command("rematch"), 409)
    assert "one game" in refusal(cup.final.host.command("next_game", game="dungeon"), 409)


def test_finalists_with_the_same_name_are_told_apart(server):
    cup = Tournament(server, team_size=1)
    for group in cup.groups:
        group.join("Sam")
        group.join("SAM 2")
        group.start().play_out()
    seated = [team["players"][0].casefold() for team in cup.bracket["final"]["teams"]]
    assert len(set(seated)) == 2


def test_sixteen_teams_of_bots_play_through_to_one_champion(server):
    cup = Tournament(server, teams=names(16), team_size=3, groups=2, content="core")
    for group in cup.groups:
        for _ in range(8 * 3):
            group.command("add_bot")
        group.start()
    assert all(group["winner"] for group in cup.bracket["groups"])
    cup.final.start()
    final = cup.bracket["final"]
    assert [team["name"] for team in final["teams"] if team["life"]] == [final["winner"]]


def test_a_tournament_survives_a_restart_even_between_a_win_and_its_report(server, cup, monkeypatch):
    async def crash(*_):
        pass

    finish(cup.groups[0])
    with monkeypatch.context() as patch:
        patch.setattr(tournaments.Tournaments, "report", crash)
        finish(cup.groups[1])
    server.restart()
    assert len(cup.final.info["tournament"]["teams"]) == 1
    cup.final.start()
    before = cup.bracket
    server.restart()
    assert cup.bracket == before
    for group in cup.groups:
        cup.final.admit(group)
    assert len(cup.final.play_out()["winners"]) == 2


def test_a_renamed_team_keeps_its_players_and_wins_under_its_new_name(cup):
    first = cup.groups[0].fill()
    for team in TEAMS[:2]:
        ok(cup.amend("rename_team", team=team, name=f" The  {team} "))
    (team, _) = cup.bracket["groups"][0]["teams"]
    assert (team["name"], team["players"]) == ("The Owlbears", ["Owlbears 1", "Owlbears 2"])
    first.start().play_out()
    assert teams_at(cup.bracket["final"]) in (["The Owlbears"], ["The Mimics"])
    assert "has started" in refusal(cup.amend("rename_team", team="The Mimics", name="Imps"), 409)
    assert "has started" in refusal(cup.amend("resize_teams", team_size=3), 409)
    assert cup.bracket["team_size"] == 2


def test_a_late_team_is_added_and_one_that_is_dropped_loses_its_seats(cup):
    first = cup.groups[0]
    ann = first.join("Ann", "Mimics")
    ok(cup.amend("add_team", table=first.code, name="Imps"))
    assert teams_at(ok(cup.amend("drop_team", team="Mimics"))["groups"][0]) == ["Owlbears", "Imps"]
    refusal(ann.get(), 401)
    finish(first)
    assert cup.bracket["groups"][0]["winner"] in ("Owlbears", "Imps")


def test_teams_shrink_by_their_bots_and_never_by_a_person(cup):
    first, second = cup.groups
    first.command("add_bot", team="Mimics")
    first.join("Ann", "Mimics")
    sam = [second.join(name, "Liches") for name in ("Bo", "Sam")][1]
    assert "“Liches” already has 2 players" in refusal(cup.amend("resize_teams", team_size=1), 409)
    assert cup.bracket["groups"][0]["teams"][1]["bots"] != []
    sam.act("leave")
    mimics = ok(cup.amend("resize_teams", team_size=1))["groups"][0]["teams"][1]
    assert (mimics["players"], mimics["bots"]) == (["Ann"], [])
    for group in cup.groups:
        group.command("add_bot")
        group.start().play_out()
    assert cup.final.start().info["stage"] != "lobby"


def test_a_resize_that_was_cut_short_starts_no_group_until_it_is_repeated(cup, monkeypatch):
    resize = team_changes.resize

    def fail_at_the_last(snapshot, size):
        if snapshot.table.tournament.group == 1:
            raise Refused("Cut short.")
        return resize(snapshot, size)

    with monkeypatch.context() as patch:
        patch.setattr(team_changes, "resize", fail_at_the_last)
        refusal(cup.amend("resize_teams", team_size=1), 409)
    first = cup.groups[0].fill()
    assert "differ in size" in refusal(first.host.post("/start"), 409)
    ok(cup.amend("resize_teams", team_size=1))
    first.start()


def test_a_change_to_the_teams_keeps_to_the_limits_and_is_the_owners_alone(server, cup):
    large = Tournament(server, teams=names(15), groups=2)
    full, roomy = (group.code for group in large.groups)
    assert "at most 8" in refusal(large.amend("add_team", table=full, name="Imps"), 409)
    ok(large.amend("add_team", table=roomy, name="Imps"))
    assert "at most 16" in refusal(large.amend("add_team", table=roomy, name="Orcs"), 409)
    before = cup.bracket
    for reply, status, cause in [
        (cup.amend("rename_team", team="Mimics", name="liches"), 400, "Two teams"),
        (cup.amend("rename_team", team="Mimics", name="M" * 25), 400, "M” has 25"),
        (cup.amend("rename_team", team="Orcs", name="Imps"), 409, "no team called"),
        (cup.amend("add_team", table=cup.code, name="Imps"), 409, "No team can be entered"),
        (cup.amend("drop_team", team="Mimics"), 409, "needs two teams"),
        (cup.amend("resize_teams", team_size=7), 400, "1 to 6"),
    ]:
        assert cause in refusal(reply, status)
    assert cup.bracket == before
    referee = cup.groups[0].seat_referee("Pat")
    refusal(cup.amend("resize_teams", referee.token, team_size=1), 403)


def played_groups(server, **body):
    cup = Tournament(server, team_size=1, **body)
    for group in cup.groups:
        group.fill().start().play_out()
    return cup


def winner_of(group):
    return group.player(group.screen.look()["outcome"]["winners"][0])


def finished_cup(server, **body):
    cup = played_groups(server, **body)
    for group in cup.groups:
        cup.final.admit(group)
    cup.final.start().play_out()
    return cup


def go_on(cup, **body):
    return call(cup.server, "POST", f"/api/tournaments/{cup.code}/next", cup.server.owner_key, body)


def test_a_champion_who_leaves_stays_the_champion(server):
    cup = finished_cup(server)
    before = cup.bracket["final"]
    winner_of(cup.final).act("leave")
    after = cup.bracket["final"]
    assert [team["players"] for team in after["teams"]] == [team["players"] for team in before["teams"]]
    assert after["winner"] == before["winner"]


@pytest.mark.parametrize("final_has_begun", [False, True])
def test_a_group_winners_new_phone_works_at_the_final_and_the_old_one_does_not(server, final_has_begun):
    cup = played_groups(server)
    group, old = cup.groups[0], winner_of(cup.groups[0])
    if final_has_begun:
        cup.final.start()
    number, new = group.claim(old.seat)
    group.command("answer_claim", claim=number, approve=True)
    assert cup.final.seat_info(Device(cup.final, new.token).look()["you"])["name"] == old.name
    refusal(Device(cup.final, old.token).get(), 401)


def test_a_finalists_empty_place_needs_the_organisers_yes(server):
    cup = played_groups(server)
    Device(cup.final, winner_of(cup.groups[0]).token).act("leave")
    assert cup.final.screen.post("/seats", {"name": "Stranger"}).status_code == 202
    assert "1 more player" in cup.bracket["final"]["obstacle"]


def test_a_card_mended_before_a_tournament_starts_is_mended_at_every_table(server):
    cup = Tournament(server, team_size=1)
    (path,) = (server.data_folder / "library").iterdir()
    path.write_text(path.read_text().replace("?", ", mended?"))
    for group in cup.groups:
        group.fill().start().ask(1)
        assert group.question.endswith(", mended?")


def test_play_again_keeps_the_settings_and_everyones_seat(server):
    cup = finished_cup(server, title="The Cup", options={"wounds": 1, "cutthroat": True})
    champion = winner_of(cup.final)
    number, new_phone = cup.final.claim(champion.seat)
    cup.final.command("answer_claim", claim=number, approve=True)
    follow_up = ok(go_on(cup))["follow_up"]
    assert ok(go_on(cup, game="story"))["follow_up"] == follow_up
    again = ok(call(server, "GET", f"/api/tournaments/{follow_up['code']}"))
    assert (again["title"], again["content_title"]) == ("The Cup", cup.bracket["content_title"])
    for line, before in zip(again["groups"], cup.groups, strict=True):
        group, settings = (
            Heat(server, line["code"]),
            {each["key"]: each["value"] for each in line["settings"]},
        )
        assert (settings["wounds"], settings["cutthroat"], line["obstacle"]) == (1, True, None)
        for player in before.players:
            token = new_phone.token if player.name == champion.name else player.token
            assert group.seat_info(Device(group, token).look()["you"])["name"] == player.name


def test_a_tournament_leads_to_one_table_with_everyone_seated(server):
    cup = played_groups(server)
    assert "not over" in refusal(go_on(cup, game="story"), 409)
    for group in cup.groups:
        cup.final.admit(group)
    cup.final.start().play_out()
    table = Heat(server, ok(go_on(cup, game="story"))["follow_up"]["code"])
    for group in cup.groups:
        table.admit(group)
    assert (table.info["game"], len(table.players)) == ("story", 4)
