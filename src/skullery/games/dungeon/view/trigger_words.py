"""A trigger in sentences, for a person who is game master."""

from msgspec import Struct

from skullery.engine import NOTHING, Message, joined, listed, say, written
from skullery.games.dungeon.content.model import Effect, Treasure
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.script import Cue


class TriggerWords(Struct, frozen=True):
    number: int
    name: Message | None
    when: Message
    does: Message
    repeats: bool
    ends: bool  # it may win or lose the quest
    replies: list[Message]  # what each choice of its parley does


def words_for(cue: Cue, box: Box) -> TriggerWords:
    trigger, parley = cue.trigger, cue.trigger.parley
    conditions = [
        say("Only if: {flags}.", flags=listed(map(written, trigger.if_))) if trigger.if_ else NOTHING,
        say("Not if: {flags}.", flags=listed(map(written, trigger.unless), "or"))
        if trigger.unless
        else NOTHING,
    ]
    talks = say("{who} asks for an answer.", who=written(parley.who)) if parley else NOTHING
    return TriggerWords(
        cue.number,
        written(trigger.name) if trigger.name else None,
        joined([_when(cue), *conditions]),
        joined([_steps(trigger.do, box), talks]),
        trigger.repeat,
        any(effect.win is not None or effect.lose is not None for effect in trigger.do),
        [_steps(reply.do, box) or say("Nothing happens.") for reply in (parley.choices if parley else ())],
    )


def _when(cue: Cue) -> Message:
    tag, who = written(cue.tag), say("“{tag}”", tag=written(cue.by)) if cue.by else say("a hero")
    if cue.cause == "flags":
        return say("As soon as it can.") if cue.trigger.if_ or cue.trigger.unless else say("At the start.")
    return {
        "use": say("When {who} uses “{tag}”.", who=who, tag=tag),
        "step": say("When {who} steps on “{tag}”.", who=who, tag=tag),
        "hold": say("When “{tag}” is held down by {who}.", who=who, tag=tag),
        "release": say("When “{tag}” is let go.", tag=tag),
        "see": say("When “{tag}” is shown.", tag=tag),
        "enter": say("When {who} enters “{tag}”.", who=who, tag=tag),
        "gather": say("When all the heroes are in “{tag}”.", tag=tag),
        "slain": say("When “{tag}” is slain.", tag=tag),
        "hurt": say("When “{tag}” is down to half its life.", tag=tag),
        "found": say("When the party gets “{tag}”.", tag=tag),
        "rounds": say("After {rounds, plural, one {# round} other {# rounds}}.", rounds=cue.rounds),
    }[cue.cause]


def _steps(effects: tuple[Effect, ...], box: Box) -> Message:
    return joined([_step(effect, box) for effect in effects])


def _haul(gift: Treasure, box: Box) -> Message:
    things = [say("{gold} gold", gold=gift.gold)] if gift.gold else []
    names = [*(box.items[item].name for item in gift.items), gift.key, gift.find]
    things += [written(name) for name in names if name]
    return say("Gives {things}.", things=listed(things)) if things else NOTHING


def _step(effect: Effect, box: Box) -> Message:
    if effect.give:
        return _haul(effect.give, box)
    word = next(word for word in Effect.__struct_fields__ if getattr(effect, word) is not None)
    value = getattr(effect, word)
    if isinstance(value, str) and not effect.next:  # that is a file’s name
        value = written(value.strip())
    return {
        "say": say("Read out: {text}", text=value),
        "set": say("Sets “{flag}”.", flag=value),
        "clear": say("Clears “{flag}”.", flag=value),
        "open": say("Opens “{tag}”.", tag=value),
        "shut": say("Shuts “{tag}”.", tag=value),
        "flood": say("The water rises in “{tag}”.", tag=value),
        "drain": say("Drains “{tag}”.", tag=value),
        "arrive": say("Brings on “{tag}”.", tag=value),
        "leave": say("Sends off “{tag}”.", tag=value),
        "weaken": say("Weakens “{tag}”.", tag=value),
        "harm": say("Does {amount} damage.", amount=value),
        "heal": say("Heals everyone by {amount}.", amount=value),
        "goal": say("A new goal: {goal}", goal=value),
        "next": say("The next quest is “{name}”.", name=value),
        "win": say("The quest is won!"),
        "lose": say("The quest is lost."),
    }[word]
