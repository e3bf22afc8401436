from xml.etree import ElementTree

import pytest

from skullery.tables import drawings
from tests.support.client import Table, call, ok, refusal


def line(**changes):
    return {"colour": 2, "width": 8, "points": [0, 0, 255, 128]} | changes


def draw(device, *strokes):
    return device.post("/drawings", {"strokes": list(strokes)})


@pytest.fixture
def ann(site):
    return Table(site, "Ann").players[0]


def test_a_drawing_is_served_to_anyone_as_an_svg_that_never_changes(site, ann):
    version = ann.table.version
    digest = ok(draw(ann, line(), line(colour=0, points=[7, 9])))["digest"]
    site.restart()
    reply = call(site, "GET", f"/api/drawings/{digest}")
    assert reply.headers["content-type"].startswith("image/svg+xml")
    assert "immutable" in reply.headers["cache-control"]
    _, red, dot = ElementTree.fromstring(reply.text)
    assert red.attrib == {"d": "M0 0 0 0 255 128", "stroke": "#d9382b", "stroke-width": "8"}
    assert dot.attrib["d"] == "M7 9 7 9"
    assert (len(digest), ann.table.version) == (32, version)


def test_only_a_seat_draws(ann):
    refusal(draw(ann.table.screen, line()), 401)
    refusal(draw(ann.table.host, line()), 403)


@pytest.mark.parametrize(
    ("strokes", "cause"),
    [
        ([], "cannot be empty"),
        ([line()] * 151, "at most 150"),
        ([line(points=[1, 2] * 2001)] * 2, "at most 4000 points"),
        ([line(points=[1, 2, 3])], "two numbers"),
        ([line(points=[1, 256])], "at most 255"),
        ([line(points=[1, "<b>"])], "whole number"),
        ([line(colour=12)], "at most 11"),
        ([line(colour="red")], "whole number"),
        ([line(width=0)], "at least 1"),
        ([line(title="<b>")], "no field"),
    ],
)
def test_a_drawing_holds_only_numbers_within_its_limits(ann, strokes, cause):
    assert cause in refusal(draw(ann, *strokes), 400)


def test_a_table_has_room_for_so_many_drawings_and_a_repeat_takes_none(site, ann, monkeypatch):
    monkeypatch.setattr(drawings, "MOST_AT_A_TABLE", 2)
    first, again, second = (ok(draw(ann, line(width=width))) for width in (1, 1, 2))
    assert first == again != second
    assert "room for no more" in refusal(draw(ann, line(width=3)), 409)
    assert ok(draw(ann, line(width=1))) == first
    ok(draw(Table(site, "Bo").players[0], line(width=3)))


def test_a_deck_cannot_be_fetched_as_a_drawing(site, ann):
    deck_hash = site.app.state.site.hall.floor._tables[ann.table.code].sitting.table.content_hash
    assert "no such drawing" in refusal(call(site, "GET", f"/api/drawings/{deck_hash}"), 404)
