"""What each character did in a story, and the honour that it earns. The party shares one place."""

from collections.abc import Iterator
from itertools import cycle

from skullery.engine import NOTHING, Action, Event, Message, joined, say
from skullery.engine.results import Claim, Honour, Look, Result, award, for_any, for_most, shared_place
from skullery.games.story import actions
from skullery.games.story.events import HpChanged, Imagined, Left, Looted, Rolled, Turned
from skullery.games.story.state import COLOURS, Deed, FigureId, Hero, Tale

_BY_ACTION: dict[type[Action], Deed] = {
    actions.Cast: "spells",
    actions.Search: "searches",
    actions.Vote: "votes",
}
# What follows one of these is its doer's work. What follows a vote is the whole party's.
_OWN_WORK = (
    *(actions.Attack, actions.Charge, actions.UseSignature, actions.Sway, actions.Cast, actions.UsePotion),
    *(actions.CommandPet, actions.Idea, actions.Answer, actions.PutPiece, actions.TryPieces),
)


def note_deeds(tale: Tale, action: Action, events: list[Event]) -> None:
    heroes = {hero.id for hero in tale.heroes}

    def add(figure: FigureId | None, deed: Deed) -> None:
        if figure is not None and figure in heroes:
            done = tale.deeds.setdefault(figure, {})
            done[deed] = done.get(deed, 0) + 1

    if events and (deed := _BY_ACTION.get(type(action))):
        add(getattr(action, "who", None), deed)
    doer = action.who if isinstance(action, _OWN_WORK) else None
    for event in events:
        if isinstance(event, Rolled):
            add(
                event.figure,
                "misses" if not event.passed else "checks" if event.purpose == "check" else "hits",
            )
        elif isinstance(event, Imagined):
            add(event.attempt.who, "ideas")
        elif isinstance(event, Looted) and event.token:
            add(event.figure, "things")
        elif isinstance(event, Left) and event.how != "gone":
            add(doer, event.how)
        elif isinstance(event, HpChanged) and event.change > 0 and event.figure in heroes - {doer}:
            add(doer if isinstance(action, actions.Cast | actions.UsePotion) else None, "heals")
        elif isinstance(event, Turned) and event.to == "solved":
            add(doer, "puzzles")


def results(tale: Tale) -> list[Result]:
    """A game master may run characters for children who have no phone, so honours go by character."""
    place = shared_place(won=True)
    honours = award({hero.id: hero.folio.name for hero in tale.heroes}, _claims(tale))
    party = [
        Result(
            hero.seat,
            place,
            Look(hero.folio.figure, colour, hero.folio.drawing),
            honours[hero.id],
            _summary(hero),
            note=joined([hero.folio.player if hero.seat == tale.gm else hero.name]),
            name=joined([hero.name]) if hero.seat == tale.gm else NOTHING,
        )
        for hero, colour in zip(tale.heroes, cycle(COLOURS))
    ]
    if not tale.gm_is_person:
        return party
    feat = say("Told {n, plural, one {# scene} other {# scenes}}", n=len(tale.visited))
    honour = Honour(say("Teller of tales"), feat, icon="spell-book")
    look = Look(icon="scroll-unfurled", colour="gold")
    thanks = say("You told it all the way to The End.")
    return [*party, Result(tale.gm, place, look, honour, thanks, say("Game master"))]


def _summary(hero: Hero) -> Message:
    sheet, stories = hero.folio, len(hero.folio.adventures)
    return joined(
        [
            say("{name} is level {level}, with {xp} XP.", name=hero.name, level=sheet.level, xp=sheet.xp),
            say("That makes {n, plural, one {one adventure} other {# adventures}} so far!", n=stories)
            if stories
            else NOTHING,
        ]
    )


def _claims(tale: Tale) -> Iterator[Claim]:
    def by(deed: Deed) -> dict[FigureId, int]:
        return {hero.id: tale.deeds.get(hero.id, {}).get(deed, 0) for hero in tale.heroes}

    yield from for_any(
        say("Bright spark"),
        by("ideas"),
        lambda n: say("Had {n, plural, one {an idea} other {# ideas}} of their own", n=n),
        icon="light-bulb",
    )
    yield from for_any(
        say("Puzzle cracker"), by("puzzles"), lambda _: say("Solved the puzzle"), icon="puzzle"
    )
    yield from for_any(
        say("Peacemaker"),
        by("talked"),
        lambda n: say("Talked {n, plural, one {a monster} other {# monsters}} round", n=n),
        icon="chat-bubble",
    )
    yield from for_any(
        say("Monster tamer"),
        by("beaten"),
        lambda n: say("Beat {n, plural, one {a monster} other {# monsters}}", n=n),
        icon="crossed-swords",
    )
    yield from for_any(
        say("Kind heart"),
        by("heals"),
        lambda n: say("Made a friend better {n, plural, one {once} other {# times}}", n=n),
        icon="hearts",
    )
    yield from for_any(
        say("Spell slinger"),
        by("spells"),
        lambda n: say("Cast {n, plural, one {a spell} other {# spells}}", n=n),
        icon="fairy-wand",
    )
    yield from for_most(
        say("Lucky star"),
        by("checks"),
        lambda n: say("Made {n, plural, one {a tricky roll} other {# tricky rolls}}", n=n),
        icon="clover",
    )
    yield from for_any(
        say("Good aim"),
        by("hits"),
        lambda n: say("Landed {n, plural, one {a hit} other {# hits}}", n=n),
        icon="bullseye",
    )
    yield from for_any(
        say("Super snooper"),
        by("searches"),
        lambda n: say("Searched {n, plural, one {once} other {# times}}", n=n),
        icon="magnifying-glass",
    )
    yield from for_any(
        say("Collector"),
        by("things"),
        lambda n: say("Picked up {n, plural, one {a treasure} other {# treasures}}", n=n),
        icon="knapsack",
    )
    yield from for_any(
        say("Brave heart"),
        by("misses"),
        lambda _: say("Had a go when the dice said no"),
        icon="dice-twenty-faces-twenty",
    )
    yield from for_any(
        say("Pathfinder"),
        by("votes"),
        lambda n: say("Helped to choose the way {n, plural, one {once} other {# times}}", n=n),
        icon="compass",
    )
    for hero in tale.heroes:
        yield (
            hero.id,
            Honour(say("{name} the True", name=hero.name), say("Was one of the party"), icon="medal"),
        )
