"""The calls of the generator, and of the quest editor, whose drafts the library's own calls save."""

import secrets
from asyncio import to_thread
from functools import cache
from typing import Any

from litestar import get, post
from litestar.params import FromQuery, JSONBody
from litestar.response import Stream
from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import Message, Reader, Refused, say
from skullery.games.dungeon.content.model import Name
from skullery.games.dungeon.content.pieces import Box, open_box
from skullery.games.dungeon.game import Dungeon
from skullery.games.dungeon.view.translated import for_readers
from skullery.i18n.caller import caller_language
from skullery.i18n.languages import installed
from skullery.library import Library, Problem, saving, translations, yaml_document
from skullery.library.checking import data_of, fields_of
from skullery.library.errors import Stale
from skullery.library.file_store import revision_of
from skullery.library.files import MOST_BYTES, decode
from skullery.library.listing import FileSummary, summary_of
from skullery.tools.common.process_pool import ProcessPool, Progress
from skullery.tools.common.routes import Streamed, TheLibrary, TheService
from skullery.tools.dungeon import generator
from skullery.tools.dungeon.building.calibration import TableRules
from skullery.tools.dungeon.checking import CheckedMap
from skullery.tools.dungeon.drafts.from_file import draft_of
from skullery.tools.dungeon.drafts.model import Draft
from skullery.tools.dungeon.drafts.problems import DraftProblem, problems_of
from skullery.tools.dungeon.drafts.starter import starter
from skullery.tools.dungeon.drafts.to_file import quest_as_yaml

_SEEDS_TRIED = 60


class OpenQuest(Struct):
    file: FileSummary
    draft: Draft
    must_copy: bool  # saving the draft over the file would change more than the user meant to
    left_out: list[Problem]
    box: Box  # in the caller's language
    monster_names: dict[str, str]  # as the quest's own sentences would name each kind
    languages: dict[str, str]  # by tag


class WrittenQuest(Struct):
    text: str
    playable: bool
    problems: list[DraftProblem]


class NewQuest(Struct, forbid_unknown_fields=True):
    title: Name


class DungeonRequest(Struct, forbid_unknown_fields=True):
    rooms: int
    players: int
    difficulty: generator.Difficulty
    level: int = 1
    table: str | None = None  # the code of one whose campaign sets the level and the heroes
    rules: TableRules = "basic"


class MapRequest(Struct, forbid_unknown_fields=True):
    map: str  # the text of another tool's export
    name: str  # of the quest that it was imported as
    revision: str
    players: int
    difficulty: generator.Difficulty
    rules: TableRules = "basic"


class NewDungeon(Struct):
    file: FileSummary
    verdict: Message


@cache
def _box() -> Box:
    return open_box(data_of(Dungeon))


def _open(library: Library, name: str) -> OpenQuest:
    held, data = library.held(name), library.read(name)
    if revision_of(data) != held.revision:
        raise Stale
    if held.checked.kind != Dungeon.info.content_kind:
        raise Refused(
            say("“{name}” is not a quest.", name=name) if held.checked.kind else held.checked.summary
        )
    document, reader = yaml_document.parse(decode(data)), Reader()
    draft = draft_of(fields_of(document)[1], reader)
    own = translations.read(document.data.get(translations.FIELD), reader, Dungeon) or {}
    draft = replace(draft, translations={tag: dict(pairs) for tag, pairs in own.items()})
    left_out = [Problem(document.line_of(place), text) for place, text in document.mistakes + reader.mistakes]
    must_copy = held.built_in or quest_as_yaml(draft).encode() != generator.without_notes(data)
    in_its_language = installed().best_for(draft.language).text
    names = {kind: in_its_language(monster.called()) for kind, monster in _box().monsters.items()}
    return OpenQuest(
        summary_of(held), draft, must_copy, left_out, for_readers(_box()), names, installed().names()
    )


@get("/quest", summary="A quest as a draft, playable or not (owner)")
async def open_quest(library: TheLibrary, name: FromQuery[str]) -> OpenQuest:
    return await to_thread(_open, library, name)


@post("/quest", status_code=200, summary="Start a small quest (owner)")
async def new_quest(library: TheLibrary, data: JSONBody[NewQuest]) -> FileSummary:
    text = quest_as_yaml(starter(data.title, caller_language.get()))
    file_name = f"{saving.slug(data.title) or 'quest'}.yaml"
    return await to_thread(lambda: summary_of(library.held(library.add(text.encode(), file_name))))


@post("/quest/text", status_code=200, summary="A draft’s file text and problems; saves nothing (owner)")
async def write_quest(data: JSONBody[Draft]) -> WrittenQuest:
    return await to_thread(lambda: WrittenQuest(quest_as_yaml(data), *problems_of(data, _box())))


@post("/dungeons", status_code=200, summary="Generate a quest, and save it (owner)")
async def generate_dungeon(service: TheService, streamed: Streamed, data: JSONBody[DungeonRequest]) -> Stream:
    order = generator.QuestRequest(
        "", data.rooms, data.players, data.difficulty, data.level, rules=data.rules
    )
    party = None
    if data.table is not None:
        async with await service.table(data.table) as snapshot:
            order, party = generator.for_table(order, snapshot.setup())

    def work(pool: ProcessPool, progress: Progress) -> Any:
        library = service.library
        seeds = [str(secrets.randbelow(10**9)) for _ in range(_SEEDS_TRIED)]
        fresh = generator.with_new_title(order, seeds, [str(entry.title) for entry in library.entries()])
        made = generator.generate(fresh, pool, progress, party)
        progress(1, say("Putting it on the shelf…"))
        name = library.add(made.text.encode(), f"{made.title}.yaml")
        return NewDungeon(summary_of(library.held(name)), made.verdict)

    return streamed(work)


@post(
    "/dungeons/map",
    status_code=200,
    summary="Tune an imported map for a party, in its place (owner)",
    request_max_body_size=MOST_BYTES,
)
async def tune_map(library: TheLibrary, streamed: Streamed, data: JSONBody[MapRequest]) -> Stream:
    order = generator.QuestRequest("", players=data.players, difficulty=data.difficulty, rules=data.rules)

    def work(pool: ProcessPool, progress: Progress) -> Any:
        held = library.held(data.name)
        if held.revision != data.revision:
            raise Stale
        imported = library.check_upload(data.map.encode(), data.name).checked
        if not isinstance(imported, CheckedMap):
            raise Refused(say("Only a map from Watabou or donjon can be tuned."))
        title = held.checked.title
        if quest_as_yaml(replace(imported.draft, title=title)).encode() != library.read(data.name):
            raise Refused(say("“{name}” is no longer that map as it was imported.", name=data.name))
        made = generator.tune_map(data.map, title, order, pool, progress)
        library.replace(data.name, made.text.encode(), data.revision)
        return NewDungeon(summary_of(library.held(data.name)), made.verdict)

    return streamed(work)


OWNER_ROUTES = (open_quest, new_quest, write_quest, generate_dungeon, tune_map)
