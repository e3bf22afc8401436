"""For the workshop's journeys. Each works on files of its own, so those of a module share one server."""

import re
from urllib.parse import urlsplit

import pytest

from tests.support.client import call, ok
from tests.support.deck import put_in_library
from tests.support.server import Server


@pytest.fixture(scope="module", name="real_server")
def shared_server(tmp_path_factory):
    with Server(put_in_library(tmp_path_factory.mktemp("data"))) as server:
        yield server


def owner_at(room, size, path):
    """A device that is paired on the way to that page."""
    link = ok(call(room.server, "POST", "/api/pairings", room.server.owner_key))["url"]
    return room.device(size).open(f"{path}#{urlsplit(link).fragment}")


def with_games(device, count):
    """The page's own request, for more games or fewer."""
    device.page.route(
        re.compile("/api/library/(report|handicap)"),
        lambda route: route.continue_(post_data=route.request.post_data_json | {"games": count}),
    )


def inspect_at(device, name, sizes):
    for device.size in sizes:
        device.page.set_viewport_size(dict(zip(("width", "height"), device.size, strict=True)))
        device.inspect(name)
