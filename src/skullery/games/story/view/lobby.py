"""The characters and options that the lobby shows. A pick is "new", "ready:NAME" or "saved:RECORD"."""

from itertools import cycle

from skullery.engine import Message, Seat, Setup, joined, say, written
from skullery.engine.lobby import CharacterCard, Lobby, switch
from skullery.engine.results import Look
from skullery.games.story.content.model import Adventure
from skullery.games.story.content.pieces import MOST_HEROES, Box
from skullery.games.story.state import COLOURS, Options

_Cards = dict[str, tuple[Message, str, Message]]  # the name, icon and blurb of each pick
_NEW = dict(icon="pencil-brush")  # noqa: C408 - the build finds icons that are written so


def _cards(setup: Setup[Options], box: Box) -> _Cards:
    cards = {"new": (say("Make my own"), _NEW["icon"], say("Pick a tribe, spread 30 points, and draw"))}
    for record, sheet in setup.records.items():
        blurb = (
            say("Level {level}, played by {player}", level=sheet.level, player=sheet.player)
            if sheet.player
            else say("Level {level}", level=sheet.level)
        )
        cards[f"saved:{record}"] = joined([sheet.called]), sheet.figure, blurb
    saved = {sheet.name.casefold() for sheet in setup.records.values()}
    for name, each in box.ready_mades.items():
        if each.draft.name.casefold() not in saved:  # or each rematch would save another copy
            cards[f"ready:{name}"] = written(each.draft.name), each.draft.figure, written(each.blurb)
    return cards


def picks_of(setup: Setup[Options], box: Box) -> dict[Seat, str]:
    """Whoever has not picked gets their own saved character, if it is here."""
    cards, players = _cards(setup, box), [player for player in setup.players if player.role == "player"]
    wishes = [(each.seat, setup.picks[each.seat]) for each in players if setup.picks.get(each.seat) in cards]
    wishes += [
        (player.seat, f"saved:{record}")
        for player in players
        for record, sheet in reversed(setup.records.items())
        if sheet.player.casefold() == player.name.casefold()
    ]
    picks: dict[Seat, str] = {}
    for seat, pick in wishes:
        if seat not in picks and not any(_clash(cards, pick, other) for other in picks.values()):
            picks[seat] = pick
    return picks


def _clash(cards: _Cards, pick: str, other: str) -> bool:
    """A party cannot have two characters of one name."""
    return "new" not in (pick, other) and str(cards[pick][0]).casefold() == str(cards[other][0]).casefold()


def obstacle(setup: Setup[Options]) -> Message | None:
    players = sum(player.role == "player" for player in setup.players)
    if players > MOST_HEROES:
        return say(
            "A party has at most {most} characters. Make someone the game master, or let them watch.",
            most=MOST_HEROES,
        )
    picked = [
        sheet.called for record, sheet in setup.records.items() if f"saved:{record}" in setup.picks.values()
    ]
    if twin := next(
        (name for name in picked if sum(str(name).casefold() == str(n).casefold() for n in picked) > 1), None
    ):
        return say(
            "A party cannot have two characters called {twin}. One of you must pick another.", twin=twin
        )
    if not players and not any(player.role == "gm" and player.is_person for player in setup.players):
        return say("Story Adventure needs a player, or a person as game master.")
    return None


def lobby(setup: Setup[Options], adventure: Adventure) -> Lobby:
    options, cards, picks = setup.options, _cards(setup, adventure.box), picks_of(setup, adventure.box)
    holders = {pick: [seat for seat in setup.picks if setup.picks[seat] == pick] for pick in cards}
    drawings = {f"saved:{record}": sheet.drawing for record, sheet in setup.records.items()}
    owners = {f"saved:{record}": sheet.player for record, sheet in setup.records.items()}
    first, last = adventure.levels
    seats = [each.seat for each in setup.players if each.role == "player"]
    return Lobby(
        characters=[
            CharacterCard(
                pick,
                name,
                icon,
                colour,
                blurb,
                holders[pick],
                pick == "new" or not holders[pick],
                drawings.get(pick),
                owners.get(pick, ""),
            )
            for (pick, (name, icon, blurb)), colour in zip(cards.items(), cycle(COLOURS))
        ],
        settings=[
            switch(
                "real_dice",
                say("Real dice"),
                say("Roll your own dice, and tap in what they show."),
                options.real_dice,
            ),
        ],
        summary=say(
            "{acts, plural, one {# act} other {# acts}}, for levels {first} to {last}",
            acts=len(adventure.acts),
            first=first,
            last=last,
        ),
        obstacle=obstacle(setup),
        notes={
            each.seat: say("Still choosing")
            for each in setup.players
            if each.role == "player" and each.is_person
        }
        | {seat: cards[pick][0] for seat, pick in picks.items()},
        looks={
            seat: Look(cards[pick][1], colour, drawings.get(pick))
            if (pick := picks.get(seat))
            else Look(icon="drama-masks", colour=colour)
            for seat, colour in zip(seats, cycle(COLOURS))
        },
    )
