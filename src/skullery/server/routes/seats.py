"""The calls that take a seat, ask for one, and withdraw the request."""

import contextlib
from collections.abc import AsyncIterator

from litestar import Response, delete, post
from litestar.openapi.datastructures import ResponseSpec
from litestar.params import FromPath, JSONBody

from skullery.server.context import Request, context_of
from skullery.server.errors import FAILURES
from skullery.server.routes import bodies
from skullery.server.security.limits import Limited
from skullery.server.security.throttle import address_of
from skullery.tables.errors import Forbidden

_WAITING = {202: ResponseSpec(bodies.Joined, generate_examples=False, description="The host must say yes.")}


@contextlib.asynccontextmanager
async def _arrival(
    request: Request, code: str, kind: str, given_id: str | int | None
) -> AsyncIterator[str | None]:
    """Paces what writes a row without a token. A flood of claims leaves joining alone."""
    throttle, address = context_of(request).throttle, address_of(request.scope)
    try:
        async with Limited(throttle.joins, (address, code.strip().upper()[:16], kind)):
            yield None if given_id is None else str(given_id)
    except Forbidden:
        if given_id is not None:
            throttle.count_wrong_key(address)  # at a locked table, it may be a guess at another's id
        raise


@post("/tables/{code:str}/seats", status_code=200, summary="Join a table", responses=FAILURES | _WAITING)
async def join(
    request: Request, code: FromPath[str], data: JSONBody[bodies.Joining]
) -> Response[bodies.Joined]:
    context = context_of(request)
    async with _arrival(request, code, "join", data.id) as request_id:
        arrival = await context.service.join(
            code, context.owner.caller(request), data.name, data.team, request_id
        )
    return Response(bodies.Joined(*arrival), status_code=200 if arrival.claim is None else 202)


@post("/tables/{code:str}/claims", status_code=200, summary="Ask the host for a seat", responses=FAILURES)
async def claim(request: Request, code: FromPath[str], data: JSONBody[bodies.Claiming]) -> bodies.Joined:
    async with _arrival(request, code, "claim", data.id) as request_id:
        return bodies.Joined(*await context_of(request).service.claim(code, data.seat, data.name, request_id))


@delete(
    "/tables/{code:str}/claims", status_code=200, summary="Withdraw a request (its token)", responses=FAILURES
)
async def withdraw_claim(request: Request, code: FromPath[str]) -> bodies.Saved:
    context = context_of(request)
    return bodies.Saved(await context.service.withdraw_claim(code, context.owner.caller(request)))


HANDLERS = (join, claim, withdraw_claim)
