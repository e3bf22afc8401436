"""The bodies of requests and replies."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from skullery.engine import GameInfo, Message, Seat
from skullery.library import Entry
from skullery.tables.state import Pace

ActionId = Annotated[str, Meta(min_length=1, max_length=100)]
System = Literal["windows", "macos", "linux"]


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    content: str | None = None
    options: dict[str, Any] | None = None
    pace: Pace | None = None

    def to_play(self) -> tuple[str, str | None, dict[str, Any], Pace]:
        return self.game, self.content, self.options or {}, self.pace or "normal"


class NewTournament(NewTable, kw_only=True, forbid_unknown_fields=True):
    teams: list[str]
    team_size: int
    groups: int | None = None
    title: str | None = None


class NextUp(Struct, forbid_unknown_fields=True):
    game: str | None = None  # None is the same tournament again


class TableMade(Struct):
    code: str
    host_token: str


class Imported(Struct):
    code: str
    was_here: bool  # already, from the same file, so nothing was added


class Continued(Struct):
    code: str
    token: str | None  # of a lone player's seat at a new table


class Joining(Struct):
    name: str
    team: str | None = None  # in a tournament; None is the shortest
    id: ActionId | int | None = None


class Joined(Struct, omit_defaults=True):
    seat: Seat
    token: str
    claim: int | None = None  # the number of a request that waits for the host's yes, as its token does


class Claiming(Struct):
    seat: Seat
    name: str | None = None
    id: ActionId | int | None = None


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
    error: Message


class Link(Struct):
    url: str
    qr: list[str]  # rows of 0 and 1


class OtherLink(Struct):
    adapter: str
    is_vpn: bool
    link: Link


class Network(Struct):
    """What a host needs to know when phones cannot connect."""

    others: list[OtherLink]
    system: System
    port: int
    is_local: bool  # it listens only to this computer
    is_public: bool  # the usual link goes through the internet


class Pairing(Struct):
    code: str


class Paired(Struct):
    owner_key: str


class Catalogue(Struct):
    games: list[GameInfo]
    content: list[Entry]  # the user's own is for the owner alone
