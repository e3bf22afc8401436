"""The calls that the home page makes as it opens. They are answered before the games have been imported."""

import asyncio

from litestar import get, post
from litestar.params import JSONBody

from skullery.games.registry import GAMES
from skullery.server.context import Request, context_of, owners_context
from skullery.server.errors import FAILURES
from skullery.server.routes import bodies
from skullery.server.security.throttle import address_of
from skullery.storage import Damage
from skullery.tables.errors import Forbidden
from skullery.tables.records.records import SavedRecord
from skullery.tables.saves import repair
from skullery.tables.saves.repair import Listed


@post("/pair", status_code=200, summary="Trade a one-time code for the owner key", responses=FAILURES)
async def pair(request: Request, data: JSONBody[bodies.Pairing]) -> bodies.Paired:
    context, address = context_of(request), address_of(request.scope)
    if context.owner.is_guessable:
        context.throttle.refuse_key_guesser(address)  # a code is signed with the key
    try:
        return bodies.Paired(await context.owner.redeem(data.code, context.service.store))
    except Forbidden:
        context.throttle.count_wrong_key(address)
        raise


@get("/catalogue", summary="The games and their content", responses=FAILURES)
async def catalogue(request: Request) -> bodies.Catalogue:
    context = context_of(request)
    is_owner = context.owner.caller(request).is_owner
    entries = await asyncio.to_thread(
        context.service.library.entries, built_in_only=not is_owner, may_skim=True
    )
    return bodies.Catalogue(GAMES.infos(), entries)


@get("/tables", summary="List the tables (owner)", responses=FAILURES)
async def list_tables(request: Request) -> list[Listed]:
    return await owners_context(request).service.listings()


@get("/records", summary="List the saved campaigns and characters (owner)", responses=FAILURES)
async def list_records(request: Request) -> list[SavedRecord]:
    return await owners_context(request).service.saved_records()


@get("/damage", summary="Damage to the saved games, and the backup to restore (owner)", responses=FAILURES)
async def damage(request: Request) -> Damage | None:
    return await repair.find_damage(owners_context(request).service.store)


HANDLERS = (pair, catalogue, list_tables, list_records, damage)
