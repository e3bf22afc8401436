"""The calls that make a tournament and show its bracket. Its tables take the usual calls."""

from litestar import get, post
from litestar.params import FromPath, JSONBody

from skullery.server import bodies
from skullery.server.doorman import address_of
from skullery.server.failures import FAILURES
from skullery.server.site import Request, site_of
from skullery.tables.bracket import Bracket


async def _bracket(request: Request, code: str) -> Bracket:
    site = site_of(request)
    found = await site.hall.tournaments.bracket(code)
    site.doorman.introduce(address_of(request.scope), found.code, *(group.code for group in found.groups))
    return found


@post("/tournaments", status_code=200, summary="Make a tournament (owner)", responses=FAILURES)
async def make_tournament(request: Request, data: JSONBody[bodies.NewTournament]) -> Bracket:
    site = site_of(request)
    site.owner.require(request)
    plan = await site.hall.floor.plan(data.game, data.content, data.options or {}, data.pace or "normal")
    code = await site.hall.tournaments.create(plan, data.title, data.teams, data.team_size, data.groups)
    return await _bracket(request, code)


@get("/tournaments/{code:str}", summary="See a tournament’s bracket", responses=FAILURES)
async def bracket(request: Request, code: FromPath[str]) -> Bracket:
    return await _bracket(request, code)


HANDLERS = [make_tournament, bracket]
