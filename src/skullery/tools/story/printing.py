"""What the print page needs of an adventure. The browser lays it out."""

from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import NOTHING, Message, listed, written
from skullery.games.story.content.approaches import SIGNS
from skullery.games.story.content.condition_words import in_words
from skullery.games.story.content.index import AdventureIndex
from skullery.games.story.content.model import Adventure
from skullery.games.story.content.pieces import MOST_HEROES, Ability, Approach, Box, Draft
from skullery.games.story.content.puzzles import shown_order, solution_of
from skullery.games.story.content.shown import answers_of, one_of, shown
from skullery.games.story.content.texts import flags_of, mark_of
from skullery.games.story.game import Story
from skullery.games.story.rules.fighting import arrivals
from skullery.games.story.rules.heroes import characters, folio
from skullery.games.story.state import Folio, Held, Hero, Slot
from skullery.games.story.view.shapes import Numbers, TileView
from skullery.games.story.view.views import shown_folio
from skullery.tables.saves.codec import decode
from skullery.tables.saves.rows import upgraded_record
from skullery.tables.service import TableService
from skullery.tools.story.printed_moves import (
    PrintedPhase,
    PrintedSignature,
    phases_of,
    signature_of,
    signatures_by_tribe,
)

_KIT_SLOTS: tuple[Slot, ...] = ("pocket_1", "pocket_2", "pack_1", "pack_2", "pack_3", "pack_4")


class FilledFolio(Struct):
    id: str
    folio: Folio
    blurb: Message
    rolls_hp: bool  # its player has yet to add the d4
    max_hp: int
    to_hit: int
    arm: int
    weapon: tuple[Message, str, int]
    most_spells: int
    signature: PrintedSignature


class CardFigures(Struct):
    """A card's figures, with every default filled in."""

    hps: tuple[int, ...]  # for each size of party, from one
    sway: int  # the bubbles that an argument or an idea fills
    arm: int
    speed: int
    range: int
    pounds: int
    printed_phases: list[PrintedPhase]


class PrintedApproach(Struct):
    label: Message
    ability: Ability
    icon: str


class AdventureKit(Struct, tag="adventure", tag_field="kind"):
    adventure: Adventure
    tiles: dict[str, TileView]  # without the doorways of hidden tiles
    ready_mades: list[FilledFolio]
    saved: list[FilledFolio]
    numbers: Numbers
    cards: dict[str, CardFigures]
    conditions: dict[str, Message]  # each `if`, in words
    approaches: dict[Approach, PrintedApproach]
    signatures: dict[str, PrintedSignature]  # by tribe
    puzzle_order: list[str]  # its pieces, in an order that gives nothing away
    puzzle_solution: tuple[str, ...]
    puzzle_answers: Message  # a list, as a translation has it
    marks: dict[str, Message]  # by flag
    first_kit: Message  # what a new character takes


def _card(adventure_index: AdventureIndex, name: str) -> CardFigures:
    card = adventure_index.adventure.monsters[name]
    hps = tuple(arrivals.toughness(card, size + 1)[0] for size in range(MOST_HEROES))
    figures = card.arm, card.speed, card.range, card.pounds
    return CardFigures(hps, arrivals.sway(card), *figures, phases_of(adventure_index, name))


def _filled(box: Box, name: str, sheet: Folio, blurb: str = "", *, rolls_hp: bool = False) -> FilledFolio:
    hero = Hero(id=0, seat=0, record=name, folio=sheet)
    return FilledFolio(
        id=name,
        folio=shown_folio(sheet),
        blurb=written(blurb),
        rolls_hp=rolls_hp,
        max_hp=folio.max_hp(box, hero).total,
        to_hit=folio.to_hit(box, hero).total,
        arm=folio.summed(box, hero, "arm").total,
        weapon=folio.weapon(box, sheet),
        most_spells=folio.spell_count(sheet.wisdom, sheet.level),
        signature=signature_of(sheet),
    )


def _new_folio(box: Box, draft: Draft, level: int) -> Folio:
    kit = {slot: Held(token) for slot, token in zip(_KIT_SLOTS, box.outfit.kit, strict=False)}
    return replace(
        characters.first_folio(box, draft),
        first_hp=draft.strength,
        xp=folio.xp_for(level),
        level=level,
        points=level,
        slots={"main_hand": Held(draft.weapon), **kit},
    )


def adventure_kit(adventure: Adventure, saved: dict[str, Folio]) -> AdventureKit:
    adventure_index, box = AdventureIndex(adventure), adventure.box
    anyone, puzzle = characters.first_folio(box, next(iter(box.ready_mades.values())).draft), adventure.puzzle
    return AdventureKit(
        shown(adventure),
        {name: adventure_index.tiles((name,))[0] for name in adventure.tiles},
        [
            _filled(box, name, _new_folio(box, each.draft, adventure.levels[0]), each.blurb, rolls_hp=True)
            for name, each in box.ready_mades.items()
        ],
        [
            _filled(box, name, sheet)
            for name, sheet in saved.items()
            if not characters.why_not_folio(box, sheet)
        ],
        adventure_index.brief.numbers,
        {name: _card(adventure_index, name) for name in adventure.monsters},
        in_words(adventure),
        {name: PrintedApproach(*sign) for name, sign in SIGNS.items()},
        signatures_by_tribe(anyone, list(box.tribes)),
        shown_order(puzzle) if puzzle and puzzle.kind != "words" else [],
        (puzzle and solution_of(puzzle)) or (),
        answers_of(puzzle) if puzzle else NOTHING,
        {flag: written(mark_of(flag)) for flag in flags_of(adventure)},
        listed(one_of(box.loot[name]) for name in box.outfit.kit),
    )


async def saved_folios(service: TableService) -> dict[str, Folio]:
    folios = {}
    for each in await service.saved_records():
        if each.game == Story.info.name and (record := await service.store.record(each.game, each.id)):
            folios[each.id] = decode(upgraded_record(record).data, Folio)
    return folios
