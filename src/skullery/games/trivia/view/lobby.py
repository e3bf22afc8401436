"""The characters, options and expected length that the lobby shows."""

from msgspec.structs import asdict, replace

from skullery.engine import Message, Seat, Setup, joined, say, verbatim
from skullery.engine.lobby import CharacterCard, Lobby, Setting, one_of, switch
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.rules import lineup
from skullery.games.trivia.state import (
    CLASS_LOOKS,
    CLASS_NAMES,
    MOST_CHARACTERS,
    MOST_WOUNDS,
    USUAL_WOUNDS,
    ClassName,
    Options,
)
from skullery.games.trivia.view import likes

SHORT_WOUNDS = 3
LONG_WOUNDS = 8

# Fitted to games between middling bots, without Cutthroat and with it. A test holds the turns within 25% of
# the simulator's, but not a tournament's. The seconds for a turn are assumed, not measured.
_TURNS_A_WOUND = {False: 0.95, True: 0.81}
# At a small table one often draws one's own class, so healing drags out all but a short game.
_HEALING_DRAG = {False: 0.28, True: 0.17}
_DRAG_FALLS_OFF = 1.2  # as this power of the number of opponents
# Between two small teams with a character each, many markers are a teammate's and go back unused.
_SMALL_TEAMS_DRAG = 1.35
_SMALL_TEAM_SIZES = (2, 3)

# These allow for reading, thinking and the draw.
_SECONDS_A_TURN = 35
_SECONDS_A_BOT_TURN = 16


_BLURBS: dict[ClassName, Message] = {
    "wizard": say("Has read every book twice"),
    "rogue": say("Has read your diary"),
    "warrior": say("Answers first, thinks later"),
    "monster": say("Ate the last Question Master"),
    "priest": say("Has it on good authority"),
}
_HOW_TO_ANSWER = {
    "computer": say("Answer on your phone."),
    "human": say("Answer aloud. Your neighbour’s phone has the card."),
}
_SWITCHES = (
    ("thumbs", say("Thumbs up or down"), say("Dispute a ruling, and the others vote.")),
    ("stopwatch", say("Stopwatch"), say("10 seconds for each level of the question.")),
    ("cutthroat", say("Cutthroat"), say("A wrong answer draws markers that can wound you.")),
    ("teams", say("Teams"), say("Neighbours pair up and share a character.")),
)


def expected_turns(limits: list[int], cutthroat: bool) -> float:
    beyond_short = max(0, sum(limits) / len(limits) - SHORT_WOUNDS)
    drag: float = _HEALING_DRAG[cutthroat] * beyond_short / (len(limits) - 1) ** _DRAG_FALLS_OFF
    return sum(limits) * (_TURNS_A_WOUND[cutthroat] + drag)


def _minutes(setup: Setup[Options], limits: list[int]) -> int:
    players = [player for player in setup.players if player.role != "gm"]
    paces = [_SECONDS_A_TURN if player.is_person else _SECONDS_A_BOT_TURN for player in players]
    pace = sum(paces) / len(paces) if paces else _SECONDS_A_TURN
    turns = expected_turns(limits, setup.options.cutthroat)
    if (heat := setup.heat) and heat.team_size in _SMALL_TEAM_SIZES and len(limits) == 2 * heat.team_size:
        turns *= 1 if lineup.teams_share(heat) else _SMALL_TEAMS_DRAG
    return max(1, round(turns * pace / 60))


def lobby(setup: Setup[Options], piles: Piles) -> Lobby:
    sides = lineup.sides(setup)
    picked = lineup.picked_classes(setup)
    count = lineup.character_count(setup)
    cards = [
        CharacterCard(
            pick=kind,
            name=CLASS_NAMES[kind],
            icon=CLASS_LOOKS[kind].icon,
            colour=kind,
            blurb=blurb,
            seats=[seat for side, pick in zip(sides, picked, strict=True) if pick == kind for seat in side],
            free=picked.count(kind) < lineup.cards_a_class(count),
        )
        for kind, blurb in _BLURBS.items()
    ]
    limits = [] if setup.heat else [lineup.wound_limit(setup.options, members) for members in sides]
    minutes = _minutes(setup, limits + [setup.options.wounds] * (max(2, count) - len(limits)))
    summary = say(
        "About {minutes, plural, one {# minute} other {# minutes}}"
        "{characters, select, shared {, with one character a team} own {, with a character each} other {}}",
        minutes=minutes,
        characters="usual" if not setup.heat else "shared" if lineup.teams_share(setup.heat) else "own",
    )
    notes = {} if setup.heat else _notes(setup)
    cast = lineup.characters_for(setup, lineup.teams(setup))
    looks = {seat: CLASS_LOOKS[each.kind] for each in cast for seat in each.members}
    return Lobby(cards, _settings(setup, piles), summary, obstacle(setup, piles), notes, looks)


def _notes(setup: Setup[Options]) -> dict[Seat, Message]:
    """Each seat's class, its team, and its wounds unless all have the same."""
    sides = lineup.sides(setup)
    notes: dict[Seat, Message] = {}
    limits = [lineup.wound_limit(setup.options, members) for members in sides]
    for at, character in enumerate(lineup.characters_for(setup, [])):
        parts = [CLASS_NAMES[character.kind]]
        if setup.options.teams:
            parts.append(say("Team\u00a0{number}", number=at + 1))
        if len(set(limits)) > 1:
            parts.append(say("{n, plural, one {# wound} other {# wounds}}", n=limits[at]))
        for seat in sides[at]:
            if own := [*parts, *likes.note(setup.options, seat)]:
                notes[seat] = joined(own, " · ")
    return notes


def obstacle(setup: Setup[Options], piles: Piles) -> Message | None:
    characters = lineup.character_count(setup)
    if characters < 2 and setup.options.teams:
        return say("Skull Duel needs at least 3 players in teams. Wait for a friend, or add a bot.")
    if characters < 2:
        return say("Skull Duel needs at least 2 players. Wait for a friend, or add a bot.")
    if characters > MOST_CHARACTERS:
        return say(
            "There are only {most} characters. Turn on teams, so that two players share one.",
            most=MOST_CHARACTERS,
        )
    return likes.obstacle(setup.options, piles)


def _settings(setup: Setup[Options], piles: Piles) -> list[Setting]:
    options = replace(setup.options, qm="computer") if setup.heat else setup.options
    # Translators: how long a game is.
    lengths = {SHORT_WOUNDS: say("Short"), USUAL_WOUNDS: say("Usual"), LONG_WOUNDS: say("Long")}
    lengths.setdefault(options.wounds, say("{n, plural, one {# wound} other {# wounds}}", n=options.wounds))
    out_at = say("You are out at {n, plural, one {# wound} other {# wounds}}.", n=options.wounds)
    readers = {"computer": say("Computer"), "human": say("A player")}
    is_on = asdict(options) | {"thumbs": options.voting}
    settings = [
        one_of("wounds", say("Length"), out_at, options.wounds, lengths),
        one_of("qm", say("Question Master"), _HOW_TO_ANSWER[options.qm], options.qm, readers),
        *(switch(key, label, help, is_on[key]) for key, label, help in _SWITCHES),
        *likes.settings(setup, piles),
    ]
    if setup.heat:
        has_qm = any(player.role == "gm" and player.is_person for player in setup.players)
        settled = {"qm", "teams", "thumbs"} if has_qm else {"qm", "teams"}
        return [setting for setting in settings if setting.key not in settled]
    wounds = {count: verbatim(str(count)) for count in range(1, MOST_WOUNDS + 1)}
    help = say("Give a beginner more wounds, or an expert fewer.")
    for members in lineup.sides(setup):
        settings.append(
            one_of("limits", say("Wounds"), help, lineup.wound_limit(options, members), wounds, members[0])
        )
    return settings
