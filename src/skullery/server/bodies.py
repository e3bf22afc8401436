"""The bodies of requests and replies."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from skullery.engine import GameInfo, Seat
from skullery.library import Entry
from skullery.tables.state import Pace

ActionId = Annotated[str, Meta(min_length=1, max_length=100)]


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    content: str | None = None
    options: dict[str, Any] | None = None
    pace: Pace | None = None


class NewTournament(NewTable, kw_only=True, forbid_unknown_fields=True):
    teams: list[str]
    team_size: int
    groups: int | None = None
    title: str | None = None


class TableMade(Struct):
    code: str
    host_token: str


class Imported(Struct):
    code: str


class Joining(Struct):
    name: str
    team: str | None = None  # in a tournament; None is the shortest


class Joined(Struct):
    seat: Seat
    token: str


class Claiming(Struct):
    seat: Seat
    name: str | None = None


class Claimed(Struct):
    claim: int
    token: str


class Acting(Struct):
    id: ActionId | int
    action: dict[str, Any]
    prompt: str | None = None


class Commanding(Struct):
    command: dict[str, Any]
    id: ActionId | int | None = None


class Saved(Struct):
    version: int


class Drawn(Struct):
    digest: str


class Health(Struct):
    status: str


class Failure(Struct):
    error: str


class Link(Struct):
    url: str
    qr: list[str]  # rows of 0 and 1


class Pairing(Struct):
    code: str


class Paired(Struct):
    owner_key: str


class Catalogue(Struct):
    games: list[GameInfo]
    content: list[Entry]  # the user's own is for the owner alone
