"""The HTTP calls. docs/api.md says which of them are promised to last."""

import asyncio

from litestar import Router, delete, get, post
from litestar.params import FromPath, JSONBody

from skullery.engine import say
from skullery.library.models import ModelStatus
from skullery.server.context import Request, context_of, owners_context
from skullery.server.errors import FAILURES
from skullery.server.routes import bodies, books, home, languages, links, records, replays, seats, tournaments
from skullery.server.routes.library import library_api
from skullery.server.routes.media import show_media
from skullery.server.security.throttle import address_of
from skullery.storage import StoreError
from skullery.tables.commands import commands
from skullery.tables.errors import read_request
from skullery.tables.saves.repair import Listed
from skullery.tables.sync.updates import Update

HEALTH_SECONDS = 3.0


@get("/health", summary="Whether the store reads and writes", responses=FAILURES)
async def health(request: Request) -> bodies.Health:
    store = context_of(request).service.store
    try:
        async with asyncio.timeout(HEALTH_SECONDS):
            await store.latest("")
            is_writable = await store.is_writable()
    except (StoreError, TimeoutError):
        # The store's own words could name its address.
        raise StoreError(say("The store of saved games is not answering.")) from None
    if not is_writable:
        raise StoreError(say("The store of saved games cannot be written to."))
    return bodies.Health("ok")


@post("/tables", status_code=200, summary="Make a table (owner)", responses=FAILURES)
async def make_table(request: Request, data: JSONBody[bodies.NewTable]) -> bodies.TableMade:
    context = owners_context(request)
    code, token = await context.service.create(*data.to_play())
    context.throttle.allow_codes(address_of(request.scope), code)
    return bodies.TableMade(code, token)


@delete("/tables/{code:str}", status_code=200, summary="Delete a table (owner)", responses=FAILURES)
async def delete_table(request: Request, code: FromPath[str]) -> list[Listed]:
    """Replies with those that are left."""
    context = owners_context(request)
    await context.service.delete_table(code)
    return await context.service.listings()


@post("/tables/{code:str}/repair", status_code=200, summary="Mend a table (owner)", responses=FAILURES)
async def repair_table(request: Request, code: FromPath[str]) -> bodies.Saved:
    return bodies.Saved(await owners_context(request).service.repair(code))


@get("/tables/{code:str}", summary="See a table (seat, host or none)", responses=FAILURES)
async def look(request: Request, code: FromPath[str]) -> Update:
    context = context_of(request)
    return await context.service.look(code, context.owner.caller(request))


@get("/tables/{code:str}/model", summary="The download of the table’s model", responses=FAILURES)
async def model_status(request: Request, code: FromPath[str]) -> ModelStatus:
    """Asking also tries a failed download again, at most once a minute."""
    return await context_of(request).service.model_status(code)


@post("/tables/{code:str}/start", status_code=200, summary="Start the game (host)", responses=FAILURES)
async def start(request: Request, code: FromPath[str]) -> bodies.Saved:
    context = context_of(request)
    return bodies.Saved(await context.service.command(code, context.owner.caller(request), commands.Start()))


@post("/tables/{code:str}/host", status_code=200, summary="Run the table (host)", responses=FAILURES)
async def host(request: Request, code: FromPath[str], data: JSONBody[bodies.Commanding]) -> bodies.Saved:
    context = context_of(request)
    command = read_request(data.command, commands.HostCommand, say("the command"))
    command_id = None if data.id is None else str(data.id)
    caller = context.owner.caller(request)
    async with context.throttle.limit_action(code, caller):
        return bodies.Saved(await context.service.command(code, caller, command, command_id))


@post("/tables/{code:str}/actions", status_code=200, summary="Act (seat)", responses=FAILURES)
async def act(request: Request, code: FromPath[str], data: JSONBody[bodies.Acting]) -> bodies.Saved:
    context = context_of(request)
    caller = context.owner.caller(request)
    async with context.throttle.limit_action(code, caller):
        return bodies.Saved(await context.service.act(code, caller, str(data.id), data.action, data.prompt))


@post("/pairings", status_code=200, summary="A one-time link to the owner key (owner)", responses=FAILURES)
async def make_pairing(request: Request) -> bodies.Link:
    context = owners_context(request)
    return links.link_to(f"{await context.phone_origin(request)}/#pair={context.owner.new_pairing()}")


api = Router(
    "/api",
    route_handlers=[
        *(*home.HANDLERS, health, make_table, delete_table, repair_table, look, start, host, act),
        *(*seats.HANDLERS, *links.HANDLERS, *records.HANDLERS, *tournaments.HANDLERS, *replays.HANDLERS),
        *(*books.HANDLERS, library_api, make_pairing, show_media, model_status),
        languages.table_languages,
    ],
)
