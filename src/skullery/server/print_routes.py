"""The owner's call for the print page."""

from asyncio import to_thread

from litestar import post
from litestar.params import FromQuery, JSONBody

from skullery.engine import Refused
from skullery.games.dungeon.quest.model import Quest
from skullery.games.story.game import Story
from skullery.games.story.state import Folio
from skullery.games.trivia.deck import Deck
from skullery.server.failures import FAILURES
from skullery.server.site import Request, site_of
from skullery.tables.codec import decode
from skullery.tables.hall import Hall
from skullery.tables.saves import upgraded_record
from skullery.workshop import printing


async def _saved_folios(hall: Hall) -> dict[str, Folio]:
    folios = {}
    for each in await hall.saved_records():
        if each.game == Story.info.name and (record := await hall.store.record(each.game, each.id)):
            folios[each.id] = decode(upgraded_record(record).data, Folio)
    return folios


@post(
    "/print",
    status_code=200,
    summary="What the print page lays out (owner)",
    responses=FAILURES,
)
async def print_kit(request: Request, name: FromQuery[str], data: JSONBody[printing.Selection]) -> object:
    hall = site_of(request).hall
    checked = (await to_thread(hall.library.held, name)).checked
    if checked.game is None:
        raise Refused(f"It cannot be printed until it can be played. {checked.summary}")
    content = checked.game.content
    if isinstance(content, Deck):
        return await to_thread(printing.deck_kit, content, data)
    if isinstance(content, Quest):
        return await to_thread(printing.quest_kit, content)
    if isinstance(checked.game, Story):
        return await to_thread(printing.adventure_kit, content, await _saved_folios(hall))
    raise Refused(f"{checked.game.info.title} has nothing to print.")
