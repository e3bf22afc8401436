"""Characters that are exported, imported, deleted, or brought to a game in progress."""

import pytest

from skullery.engine import Notice
from skullery.tables.records import drawings
from skullery.tables.service import TableService
from tests.support.client import Device, Table, call, ok, refusal
from tests.support.climb import Climbing, ClimbingUpgraded, ClimbingWithCharacters

DOT = {"strokes": [{"colour": 1, "width": 4, "points": [5, 6]}]}


class Sketching(ClimbingWithCharacters):
    """A diary's `due` stands for its drawing."""

    __module__ = Climbing.__module__  # where its hills are found

    def welcome(self, state, record_id, record):
        state.diaries[record_id] = record
        return [Notice(text="Welcome.")]

    @classmethod
    def drawings_in(cls, record):
        return [record.due] if record.due else []


class SketchingUpgraded(Sketching):
    __module__ = Climbing.__module__
    types = ClimbingUpgraded.types


@pytest.fixture(autouse=True)
def sketching(install):
    install(Sketching)


def as_owner(server, method, tail="", body=None):
    return call(server, method, f"/api/records{tail}", server.owner_key, body)


def saved(server):
    return [record["id"] for record in ok(as_owner(server, "GET"))]


def file(**changes):
    header = {"skullery": "character", "format": 1, "game": "climb", "schema": 1}
    return header | {"character": {"climbs": 7, "due": None}, "drawings": {}} | changes


def imported(server, **changes):
    return ok(as_owner(server, "POST", body=file(**changes)))["id"]


def bring(table, record_id):
    return Device(table, table.server.owner_key).command("bring_record", id=record_id)


def with_drawing(drawing):
    digest, _ = drawings.packed(drawings.Drawing([drawings.Stroke(**each) for each in drawing["strokes"]]))
    return {"character": {"climbs": 7, "due": digest}, "drawings": {digest: drawing}}


def test_a_character_comes_back_from_its_file_with_its_drawing(server, climb):
    original = file(**with_drawing(DOT))
    first = ok(as_owner(server, "POST", body=original))
    server.restart()
    assert ok(as_owner(server, "GET", f"/climb/{first['id']}")) == original
    assert "M5 6" in call(server, "GET", f"/api/drawings/{first['drawing']}").text
    table = climb("Ann")
    ok(bring(table, first["id"]))
    assert table.info["records"][0]["drawing"] == first["drawing"]
    assert table.start().view["climbs"] == 7


def test_importing_a_character_twice_makes_no_twin_and_namesakes_say_where_they_are_from(server, climb):
    first, again = (ok(as_owner(server, "POST", body=file())) for _ in range(2))
    assert again == first | {"was_here": True}
    table = climb("Ann")
    ok(bring(table, first["id"]))
    table.start().players[0].act("climb")
    second = ok(as_owner(server, "POST", body=file()))
    whence = {each["id"]: each["whence"] for each in ok(as_owner(server, "GET"))}
    assert whence == {first["id"]: f"Last at {table.code}", second["id"]: "Imported"}


def test_the_largest_drawing_fits_in_a_file(server):
    points = [[255, 255] * 26] * 149 + [[255, 255] * 126]
    largest = {"strokes": [{"colour": 11, "width": 64, "points": each} for each in points]}
    assert (len(points), sum(map(len, points))) == (drawings.MOST_STROKES, 2 * drawings.MOST_POINTS)
    assert ok(as_owner(server, "GET", f"/climb/{imported(server, **with_drawing(largest))}"))["drawings"]


def test_a_character_whose_drawing_was_never_sent_still_travels(server):
    record_id = imported(server, character={"climbs": 1, "due": "0" * 32})
    assert ok(as_owner(server, "GET", f"/climb/{record_id}"))["drawings"] == {}


def test_a_file_from_an_older_skullery_is_upgraded(server, install):
    install(SketchingUpgraded)
    assert ok(as_owner(server, "POST", body=file()))["label"]["summary"] == "700 climbs"
    assert "missing or damaged" in refusal(as_owner(server, "POST", body=file(character={})), 400)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ([1], 400, "not a character file"),
        ({"name": "Pip"}, 400, "not a character file"),
        ({"skullery": "character", "format": 2, "all": "new"}, 400, "newer Skullery"),
        (file(schema=2, character={"climbs": "new"}), 400, "newer Skullery"),
        (file(game="chess"), 400, "a game called “chess”"),
        (file(game="dungeon"), 400, "a game called “dungeon”"),
        (file(character={"climbs": "lots"}), 400, "“climbs” must be a whole number"),
        (file(character={"climbs": -1}), 400, "less than never"),
        (file(character={"due": "a"}, drawings={"a": DOT}), 400, "changed or damaged"),
        (file(drawings={"a": {"strokes": "<svg>"}}), 400, "must be a list"),
        (file(character={"due": "a" * 70_000}), 413, "larger than 64 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_saves_nothing(server, body, status, cause):
    assert cause in refusal(as_owner(server, "POST", body=body), status)
    assert saved(server) == []


def test_only_the_owner_exports_imports_and_deletes(server, climb):
    table, path = climb("Ann"), f"/api/records/climb/{imported(server)}"
    for token, status in [(None, 401), (table.host.token, 403), (table.players[0].token, 403)]:
        refusal(call(server, "GET", path, token), status)
        refusal(call(server, "DELETE", path, token), status)
        refusal(call(server, "POST", "/api/records", token, file()), status)
    refusal(table.host.command("bring_record", id=saved(server)[0]), 403)


def test_a_campaign_is_deleted_but_not_in_mid_game_and_is_never_exported(server, climb, install):
    install(Climbing)
    table = climb("Ann").start()
    path = f"/climb/{saved(server)[0]}"
    assert "Only a character" in refusal(as_owner(server, "GET", path), 409)
    assert f"mid-game at table {table.code}" in refusal(as_owner(server, "DELETE", path), 409)
    table.command("next_game", game="climb")
    assert ok(as_owner(server, "DELETE", path)) == []
    refusal(as_owner(server, "DELETE", path), 404)
    refusal(as_owner(server, "GET", path), 404)


def test_a_deleted_character_leaves_its_lobby_and_its_pick(server, climb):
    table, record_id = climb("Ann"), imported(server)
    ok(bring(table, record_id))
    table.players[0].act("pick", pick="Veteran")
    ok(as_owner(server, "DELETE", f"/climb/{record_id}"))
    assert table.info["records"] == []
    assert server.app.state.context.service.cache._tables[table.code].snapshot.setup().picks == {}


def test_a_table_that_did_not_hear_cannot_bring_a_deleted_character_back(server, climb, monkeypatch):
    async def say_nothing(*_):
        pass

    monkeypatch.setattr(TableService, "_tell", say_nothing)
    table, record_id = climb("Ann"), imported(server)
    ok(bring(table, record_id))
    ok(as_owner(server, "DELETE", f"/climb/{record_id}"))
    assert "been deleted" in refusal(table.host.post("/start"), 409)
    assert table.start().view["climbs"] == 0
    assert record_id not in saved(server)


def test_a_character_joins_in_mid_game_and_no_undo_erases_it(server, climb):
    # One lucky climb can top the low hill.
    table, record_id = Table(server, "Ann", "Bo", game="climb", content="high-hill").start(), imported(server)
    table.players[0].act("climb")
    ok(bring(table, record_id))
    table.players[1].act("start_diary")
    table.command("undo")
    assert "nothing to undo" in refusal(table.host.command("undo"), 409)
    assert table.view["climbs"] == 8
    assert record_id in saved(server)
    assert "already at this table" in refusal(bring(table, record_id), 409)
    assert "mid-game" in refusal(bring(climb("Cy").start(), record_id), 409)
    assert "before the game starts" in refusal(table.host.command("let_go_record", id=record_id), 409)


def test_a_game_that_welcomes_nobody_leaves_the_character_free(server, climb, install):
    record_id = imported(server)
    install(ClimbingWithCharacters)
    server.restart()
    table = climb("Ann").start()
    assert "before the game starts" in refusal(bring(table, record_id), 409)
    table.players[0].act("climb")
    assert [each["code"] for each in ok(as_owner(server, "GET")) if each["id"] == record_id] == [None]


def story_with_a_rich_hero(server, pick):
    table = Table(server, "Mum", "Ann", game="story", content=None)
    mum, ann = table.players
    table.command("make_gm", seat=mum.seat)
    ann.act("pick", pick=pick)
    table.start()
    if pick == "new":
        ann.act("take_ready_made", name="bramble")
    mum.act("proceed")
    mum.act("adjust", who=None, gold=7)
    return table


@pytest.mark.parametrize("pick", ["new", "ready:bramble"])
def test_the_next_adventure_goes_on_with_the_character_and_not_the_pick_that_made_it(server, pick):
    table = story_with_a_rich_hero(server, pick)
    sheet = table.view["heroes"][0]["folio"]
    table.command("next_game", game="story")
    assert [hero["folio"]["name"] for hero in table.start().view["heroes"]] == [sheet["name"]]
    assert table.view["heroes"][0]["folio"]["gold"] == sheet["gold"]
    assert len(saved(server)) == 1


def test_a_latecomer_plays_a_character_from_a_file_but_not_a_doctored_one(server):
    story_with_a_rich_hero(server, "ready:bramble")
    exported = ok(as_owner(server, "GET", f"/story/{saved(server)[0]}"))
    doctored = exported | {"character": exported["character"] | {"strength": 18}}
    assert "do not add up" in refusal(as_owner(server, "POST", body=doctored), 400)
    exported["character"]["name"] = "Thistle"
    table = story_with_a_rich_hero(server, "ready:pinch")
    record_id = ok(as_owner(server, "POST", body=exported))["id"]
    ok(bring(table, record_id))
    table.join("Bo").act("take_saved", record=record_id)
    assert table.view["heroes"][1]["folio"] == exported["character"]
