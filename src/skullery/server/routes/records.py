"""The calls for what outlives a table: campaigns, characters and drawings."""

from typing import Any

from litestar import Response, delete, get, post
from litestar.params import FromPath, JSONBody

from skullery.server.context import Request, context_of, owners_context
from skullery.server.errors import FAILURES
from skullery.server.routes import bodies
from skullery.tables.records import campaigns, character_files, character_sheets, drawings
from skullery.tables.records.records import SavedRecord

_RECORD = "/records/{game:str}/{record_id:str}"


@get("/tables/{code:str}/records", summary="What may be brought here (seat or host)", responses=FAILURES)
async def table_records(request: Request, code: FromPath[str]) -> list[SavedRecord]:
    context = context_of(request)
    return await context.service.records_for(code, context.owner.caller(request))


@get(_RECORD, summary="Export a character (owner)", responses=FAILURES)
async def export_character(
    request: Request, game: FromPath[str], record_id: FromPath[str]
) -> character_files.CharacterFile:
    return await character_files.export(owners_context(request).service.store, game, record_id)


@post(f"{_RECORD}/continue", status_code=200, summary="Seat a campaign’s party (owner)", responses=FAILURES)
async def continue_campaign(
    request: Request, game: FromPath[str], record_id: FromPath[str]
) -> bodies.Continued:
    context = owners_context(request)
    return bodies.Continued(
        *await campaigns.resume(context.service, context.owner.caller(request), game, record_id)
    )


@post("/records", status_code=200, summary="Import a character (owner)", responses=FAILURES)
async def import_character(request: Request, data: JSONBody[Any]) -> SavedRecord:
    context = owners_context(request)
    return await character_files.import_character(context.service.store, context.service.library, data)


@get(f"{_RECORD}/sheet", summary="A saved character’s sheet (owner)", responses=FAILURES)
async def show_sheet(request: Request, game: FromPath[str], record_id: FromPath[str]) -> Any:
    return await character_sheets.view(owners_context(request).service, game, record_id)


@post(f"{_RECORD}/sheet", status_code=200, summary="Level up a saved character (owner)", responses=FAILURES)
async def change_sheet(
    request: Request, game: FromPath[str], record_id: FromPath[str], data: JSONBody[Any]
) -> Any:
    """Takes one of the game's actions, and replies with the sheet."""
    return await character_sheets.act(owners_context(request).service, game, record_id, data)


@delete(_RECORD, status_code=200, summary="Delete a campaign or character (owner)", responses=FAILURES)
async def delete_record(request: Request, game: FromPath[str], record_id: FromPath[str]) -> list[SavedRecord]:
    """Replies with those that are left."""
    context = owners_context(request)
    await context.service.delete_record(game, record_id)
    return await context.service.saved_records()


@post("/tables/{code:str}/drawings", status_code=200, summary="Save a drawing (seat)", responses=FAILURES)
async def save_drawing(
    request: Request, code: FromPath[str], data: JSONBody[drawings.Drawing]
) -> bodies.Drawn:
    context = context_of(request)
    return bodies.Drawn(await context.service.save_drawing(code, context.owner.caller(request), data))


@get("/drawings/{digest:str}", summary="A drawing, as SVG", media_type="image/svg+xml", responses=FAILURES)
async def show_drawing(request: Request, digest: FromPath[str]) -> Response[str]:
    drawing = await drawings.load(context_of(request).service.store, digest)
    return Response(drawings.as_svg(drawing), headers={"Cache-Control": "max-age=31536000, immutable"})


HANDLERS = (
    *(table_records, export_character, continue_campaign, import_character),
    *(show_sheet, change_sheet, delete_record, save_drawing, show_drawing),
)
