"""Says beforehand who at a table will meet words that they may not read."""

from asyncio import to_thread

from litestar import get
from litestar.params import FromPath
from msgspec import Struct

from skullery.engine import Message
from skullery.i18n.caller import caller_language, read_content_of
from skullery.library import coverage
from skullery.server.context import Request, context_of
from skullery.server.errors import FAILURES


class TableLanguages(Struct):
    notices: list[Message]
    content_in: str  # the language in which the caller gets the content, or most of it


@get("/tables/{code:str}/languages", summary="What is not translated for this table", responses=FAILURES)
async def table_languages(request: Request, code: FromPath[str]) -> TableLanguages:
    context, reader = context_of(request), caller_language.get()
    table = await context.service.table(code)
    async with table as snapshot:
        game, tags = snapshot.game, dict.fromkeys([reader.tag, *snapshot.languages])
    read_content_of(game)

    def work() -> TableLanguages:
        notices = list(coverage.notices(game, map(context.languages.best_for, tags), reader))
        is_translated = coverage.is_written_in(game, reader.tag) or coverage.coverage(game, reader).is_begun
        return TableLanguages(notices, reader.tag if is_translated else coverage.language_of(game))

    return await to_thread(work)
