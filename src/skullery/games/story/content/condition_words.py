"""An adventure's conditions in words, for a person who is game master."""

from collections.abc import Mapping
from typing import Any

from skullery.engine import Message, joined, say, written
from skullery.games.story.content.checks.flow import number_in
from skullery.games.story.content.conditions import FIGHT_FLAGS, FLYING, Term, terms
from skullery.games.story.content.model import Adventure
from skullery.games.story.content.texts import mark_of

_FIGHT_ENDS = {
    FIGHT_FLAGS["won"]: (say("the last fight was won by force"), say("the last fight was not won by force")),
    FIGHT_FLAGS["talked"]: (say("the last fight was talked out"), say("the last fight was not talked out")),
    FIGHT_FLAGS["rescued"]: (
        say("the last fight ended in a rescue"),
        say("the last fight did not end in a rescue"),
    ),
}


def _term(adventure: Adventure, term: Term) -> Message:
    box, value = adventure.box, term.value
    named: Mapping[str, Mapping[str, Any]] = {
        "tribe": box.tribes,
        "has": box.loot,
        "spell": box.spells,
        "ally": adventure.monsters,
    }
    name = written(thing.name) if (thing := named.get(term.word, {}).get(value)) else value
    n, mark = number_in(term) or 0, written(mark_of(value))
    ticked = say("{mark} is ticked", mark=mark), say("{mark} is not ticked", mark=mark)
    words = {
        FLYING: (say("someone is flying"), say("nobody is flying")),
        "tribe": (say("someone is a {name}", name=name), say("nobody is a {name}", name=name)),
        "has": (say("someone has the {name}", name=name), say("nobody has the {name}", name=name)),
        "spell": (say("someone knows {name}", name=name), say("nobody knows {name}", name=name)),
        "ally": (say("{name} is with them", name=name), say("{name} is not with them", name=name)),
        "party": (
            say("the party is {count} or more", count=n),
            say("the party is fewer than {count}", count=n),
        ),
        "gold": (say("they have {count} gold", count=n), say("they have less than {count} gold", count=n)),
        "flag": _FIGHT_ENDS.get(value, ticked),
    }
    return words[term.word][not term.wanted]


def in_words(adventure: Adventure) -> dict[str, Message]:
    scenes, cards = list(adventure.scenes()), adventure.monsters.values()
    things = [thing for scene in scenes for thing in scene.things.values()]
    conditions = [
        *(step.when for scene in scenes for steps in scene.step_lists() for step in steps),
        *(option.when for scene in scenes for option in scene.choices),
        *(award.when for act in adventure.acts for award in act.xp),
        *(way.when for card in cards for way in card.ways),
        *(each.when for card in cards for each in card.reactions),
        *(
            step.when
            for card in cards
            for each in card.reactions
            for steps in each.step_lists()
            for step in steps
        ),
        *(each.when for scene in scenes for each in scene.reactions),
        *(thing.when for thing in things),
        *(change.when for thing in things for change in thing.changes),
        *(ending.when for ending in adventure.endings),
    ]
    return {
        # Translators: this comes between conditions that must all be true.
        each: joined((_term(adventure, term) for term in terms(each)), say(" and "))
        for each in dict.fromkeys(conditions)
        if terms(each)
    }
