"""Each game's own HTTP calls, and the one that finds its print kit."""

from asyncio import to_thread

from litestar import post
from litestar.params import FromQuery, JSONBody

from skullery.engine import Refused, say
from skullery.games.dungeon.content.model import Quest
from skullery.games.story.game import Story
from skullery.games.trivia.content.deck import Deck
from skullery.i18n.caller import read_content_of
from skullery.tools.common import translating
from skullery.tools.common.routes import TheService
from skullery.tools.dungeon import routes as dungeon
from skullery.tools.dungeon.printing import quest_kit
from skullery.tools.story import routes as story
from skullery.tools.story.printing import adventure_kit, saved_folios
from skullery.tools.trivia import routes as trivia
from skullery.tools.trivia.printing import Selection, deck_kit


@post("/print", status_code=200, summary="What the print page lays out (owner)")
async def print_kit(service: TheService, name: FromQuery[str], data: JSONBody[Selection]) -> object:
    checked = (await to_thread(service.library.held, name)).checked
    if checked.game is None:
        raise Refused(say("It cannot be printed until it can be played. {summary}", summary=checked.summary))
    content = checked.game.content
    read_content_of(checked.game)
    if isinstance(content, Deck):
        return await to_thread(deck_kit, content, data)
    if isinstance(content, Quest):
        return await to_thread(quest_kit, content)
    if isinstance(checked.game, Story):
        return await to_thread(adventure_kit, content, await saved_folios(service))
    raise Refused(say("{game} has nothing to print.", game=checked.game.info.title))


# Under /api/library.
OWNER_ROUTES = (
    *trivia.OWNER_ROUTES,
    *story.OWNER_ROUTES,
    *dungeon.OWNER_ROUTES,
    *translating.OWNER_ROUTES,
    print_kit,
)
PUBLIC_ROUTES = (story.serve_schema,)
