"""What the print page needs of a quest. The browser lays it out."""

from msgspec import Struct
from msgspec.structs import replace

from skullery.engine import Message, joined, say, written
from skullery.games.dungeon.content import texts
from skullery.games.dungeon.content.index import QuestIndex
from skullery.games.dungeon.content.model import Quest
from skullery.games.dungeon.content.pieces import MOST_HEROES, Box, Card, effect_of
from skullery.games.dungeon.content.script import cue_of
from skullery.games.dungeon.content.squares import Square
from skullery.games.dungeon.content.variants import under_advanced_rules, under_basic_rules
from skullery.games.dungeon.rules import campaign, fighting, hero_stats, monster_turn, moving
from skullery.games.dungeon.rules.board import Board
from skullery.games.dungeon.state import Campaign, Sheet
from skullery.games.dungeon.view.translated import for_readers
from skullery.games.dungeon.view.trigger_words import TriggerWords, words_for


class StartingHero(Struct):
    kind: str
    gold: int
    sheet: Sheet  # in a full party
    steps: int | None  # under the advanced rules, in place of a roll
    lives: list[int]  # in a party of 1, 2 and so on


class QuestKit(Struct, tag="quest", tag_field="kind"):
    quest: Quest
    board: Board  # all that the player board is drawn from
    wings: list[list[Square]]  # the ids of the areas behind secret doors
    heroes: list[StartingHero]
    card_effects: list[Message]  # in the order of the box's cards
    trap_boosts: dict[str, Message]
    kind_life: dict[str, list[int]]  # against 1 hero, 2 and so on; one figure if it is always the same
    lurker_life: dict[Square, list[int]]  # likewise, for those with a life of their own
    move_dice: dict[str, dict[str, int]]  # by kind and move, before the party's size adds any
    next_level: int
    is_advanced: bool
    triggers: list[TriggerWords]
    labels: dict[str, Message]  # what each tag is called
    flags: list[Message]  # that triggers set, but for the finds
    advanced: "QuestKit | None" = None  # beside the basic kit of a quest for either rules
    flask_dice: int = fighting.FLASK_DICE
    most_minions: int = monster_turn.MOST_MINIONS
    most_pursuers: int = monster_turn.MOST_PURSUERS


def _card_effect(box: Box, card: Card) -> Message:
    item = box.items.get(card.item or "")
    effects = (
        card.gold > 0 and say("Gain {gold} gold.", gold=card.gold),
        card.gold < 0 and say("Lose {gold} gold.", gold=-card.gold),
        item and say("You get {item}: {effect}.", item=written(item.name), effect=effect_of(item)),
        card.heal and say("Heal {life, plural, one {# life point} other {# life points}}.", life=card.heal),
        card.damage
        and say("Lose {life, plural, one {# life point} other {# life points}}.", life=card.damage),
        card.boost and say("{boost}.", boost=card.boost.described()),
        card.roamer and say("A roaming monster appears next to you, and attacks! You may strike back once."),
    )
    return joined(each for each in effects if isinstance(each, Message)) or say("Nothing happens.")


def _life_by_party(quest: Quest, kind: str, own_life: int | None = None) -> list[int]:
    lives = [quest.life_of(kind, heroes, own_life) for heroes in range(1, MOST_HEROES + 1)]
    return lives if len(set(lives)) > 1 else lives[:1]


def _move_dice(box: Box, name: str) -> dict[str, int]:
    kind = replace(box.monsters[name], more_dice=())
    return {
        key: max(1, kind.dice_against(1, is_far=move.aim != "close") + move.blow)
        for key, move in box.tactics[name].moves.items()
        if move.blow is not None
    }


def _flags(quest: Quest) -> list[Message]:
    flags = dict.fromkeys(effect.set for trigger in quest.triggers for effect in trigger.effects())
    finds = {find.name for find in quest.finds}
    return [written(flag) for flag in flags if flag and flag not in finds]


def quest_kit(quest: Quest) -> QuestKit:
    advanced = _kit(under_advanced_rules(quest), is_advanced=True)
    if quest.rules == "advanced":
        return advanced
    basic = under_basic_rules(quest)
    box = replace(
        basic.box,
        heroes={name: kind for name, kind in basic.box.heroes.items() if not kind.advanced},
        items={name: item for name, item in basic.box.items.items() if not basic.box.is_advanced(item)},
        powers={},
    )
    return replace(_kit(replace(basic, box=box), is_advanced=False), advanced=advanced)


def _kit(quest: Quest, *, is_advanced: bool) -> QuestKit:
    quest_index, heroes = QuestIndex(quest), []
    for kind in quest.box.heroes:
        hero = campaign.caught_up(quest, Campaign(), kind, "")
        sheet = hero_stats.sheet_for(quest.box, kind, hero.level, hero.gear, MOST_HEROES)
        steps = max(1, moving.STEPS_A_TURN + sheet.move_bonus) if is_advanced else None
        lives = [
            hero_stats.sheet_for(quest.box, kind, hero.level, hero.gear, size).life
            for size in range(1, MOST_HEROES + 1)
        ]
        heroes.append(StartingHero(kind, hero.gold, sheet, steps, lives))
    box = quest.box
    return QuestKit(
        for_readers(quest),
        quest_index.bare_board,
        quest_index.hidden_wings(),
        heroes,
        card_effects=[_card_effect(box, card) for card in box.cards],
        trap_boosts={name: trap.boost.described() for name, trap in box.traps.items() if trap.boost},
        kind_life={name: _life_by_party(quest, name) for name in box.monsters},
        lurker_life={
            each.square: _life_by_party(quest, each.kind, each.life) for each in quest.lurkers if each.life
        },
        move_dice={name: _move_dice(box, name) for name in box.tactics},
        next_level=campaign.level_after(quest),
        is_advanced=is_advanced,
        triggers=[words_for(cue_of(number, each), box) for number, each in enumerate(quest.triggers)],
        labels={tag: written(tag) for tag in texts.tags_in(quest)},
        flags=_flags(quest),
    )
