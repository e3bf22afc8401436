"""What each hero did in a quest, and the honour that it earns. The party shares one place."""

from collections.abc import Iterator

from skullery.engine import NOTHING, Event, Message, Seat, joined, say, written
from skullery.engine.results import Claim, Honour, Look, Result, award, for_any, for_most, shared_place
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.events import Fought, Found, Left, Opened, Sprung, Walked
from skullery.games.dungeon.state import Crawl, Deed, FigureId, Hero

MIGHTY_BLOW = 3  # wounds


def note_deeds(crawl: Crawl, seat: Seat, events: list[Event]) -> None:
    """`events` are those of one action."""
    actor, heroes = crawl.hero_of(seat), len(crawl.heroes)

    def add(figure: FigureId, deed: Deed, count: int = 1) -> None:
        if figure < heroes and count:
            done = crawl.deeds.setdefault(figure, {})
            done[deed] = max(count, done.get(deed, 0)) if deed == "best blow" else done.get(deed, 0) + count

    for event in events:
        if isinstance(event, Walked):
            add(event.figure, "squares", len(event.path) - 1)
        elif isinstance(event, Fought):
            add(event.attacker, "wounds", event.damage)
            add(event.attacker, "best blow", event.damage)
            add(event.defender, "blocks", event.blocked)
            add(event.defender, "attacked")
        elif actor is None:
            continue
        elif isinstance(event, Left) and event.how == "slain":
            add(actor.id, "slain")
        elif isinstance(event, Opened):
            add(actor.id, "doors")
        elif isinstance(event, Sprung):
            add(actor.id, "traps sprung")
        elif isinstance(event, Found):
            add(actor.id, "gold", event.gold)
            add(actor.id, "secrets", len(event.squares))


def results(crawl: Crawl, box: Box) -> list[Result]:
    place = shared_place(crawl.stage == "won")
    honours = award({hero.seat: hero.name for hero in crawl.heroes}, _claims(crawl, box))
    party = [
        Result(
            hero.seat,
            place,
            Look(box.heroes[hero.kind].icon, box.heroes[hero.kind].colour),
            honours[hero.seat],
            _summary(crawl, hero),
            written(box.heroes[hero.kind].name),
        )
        for hero in crawl.heroes
    ]
    if not crawl.gm_is_person:
        return party
    feat = say("Ran the monsters for {n, plural, one {# round} other {# rounds}}", n=crawl.counted_round)
    honour = Honour(say("Keeper of the dungeon"), feat, icon="dungeon-gate")
    look = Look(icon="scroll-unfurled", colour="gold")
    thanks = say("You gave them a quest to talk about.")
    return [*party, Result(crawl.gm, place, look, honour, thanks, say("Game master"))]


def _summary(crawl: Crawl, hero: Hero) -> Message:
    done = crawl.deeds.get(hero.id, {})
    slain, doors = done.get("slain", 0), done.get("doors", 0)
    return joined(
        [
            say("You slew {n, plural, one {a monster} other {# monsters}}.", n=slain) if slain else NOTHING,
            say("You opened {n, plural, one {a door} other {# doors}}.", n=doors) if doors else NOTHING,
            say(
                "Your hero goes on at level {level}{gold, plural, =0 {} other {, with # gold}}.",
                level=hero.level,
                gold=hero.gold,
            ),
        ]
    )


def _claims(crawl: Crawl, box: Box) -> Iterator[Claim]:
    def by(deed: Deed, least: int = 1) -> dict[Seat, int]:
        done = {hero.seat: crawl.deeds.get(hero.id, {}).get(deed, 0) for hero in crawl.heroes}
        return {seat: count for seat, count in done.items() if count >= least}

    def slain(n: int) -> Message:
        return say("Slew {n, plural, one {a monster} other {# monsters}}", n=n)

    yield from for_most(say("Monsters’ nightmare"), by("slain"), slain, icon="crossed-swords")
    yield from for_most(
        say("Treasure hunter"), by("gold"), lambda n: say("Found {n} gold", n=n), icon="open-treasure-chest"
    )
    yield from for_any(
        say("Eagle eye"),
        by("secrets"),
        lambda n: say(
            "Spotted {n, plural, one {a trap or secret door} other {# traps or secret doors}}", n=n
        ),
        icon="magnifying-glass",
    )
    yield from for_most(
        say("Iron wall"),
        by("blocks"),
        lambda n: say("Blocked {n, plural, one {a skull} other {# skulls}}", n=n),
        icon="round-shield",
    )
    yield from for_any(
        say("Mighty blow"),
        by("best blow", MIGHTY_BLOW),
        lambda n: say("{n} wounds in one strike", n=n),
        icon="mailed-fist",
    )
    yield from for_any(
        say("First through the door"),
        by("doors"),
        lambda n: say("Opened {n, plural, one {a door} other {# doors}}", n=n),
        icon="wooden-door",
    )
    yield from for_any(say("Monster slayer"), by("slain"), slain, icon="dragon-head")
    yield from for_any(
        say("Trap tester"),
        by("traps sprung"),
        lambda n: say("Found {n, plural, one {a trap} other {# traps}} the brave way", n=n),
        icon="mantrap",
    )
    yield from for_any(
        say("Shield of the party"),
        by("attacked"),
        lambda n: say("Stood up to {n, plural, one {an attack} other {# attacks}}", n=n),
        icon="heart-shield",
    )
    yield from for_any(
        say("Good aim"),
        by("wounds"),
        lambda n: say("{n, plural, one {# wound dealt} other {# wounds dealt}}", n=n),
        icon="bullseye",
    )
    yield from for_any(
        say("Pathfinder"),
        by("squares"),
        lambda n: say("Walked {n, plural, one {# square} other {# squares}}", n=n),
        icon="boot-prints",
    )
    for hero in crawl.heroes:
        feat = say("Gave all for the party") if hero.status == "fallen" else say("Saw the quest through")
        yield (
            hero.seat,
            Honour(say("Trusty {hero}", hero=written(box.heroes[hero.kind].name)), feat, icon="medal"),
        )
