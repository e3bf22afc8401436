"""The party's lobby: the classic one, with its own length and options."""

from skullery.engine import Message, Seat, Setup, joined, say, verbatim
from skullery.engine.lobby import Lobby, Setting, one_of
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.party import lineup
from skullery.games.trivia.party.results import GALLERY, QUESTION_MASTER
from skullery.games.trivia.party.state import FINALE_LEVELS
from skullery.games.trivia.rules.lineup import characters_for, sides
from skullery.games.trivia.state import Options
from skullery.games.trivia.view import lobby as classic

_STYLES = {"party": say("Party"), "classic": say("Classic")}
_ABOUT_STYLE = {
    "party": say("Everyone answers every card, then throws skulls at their friends."),
    "classic": say("Take turns to answer, draw skulls from the pool, and be the last one standing."),
}

# Fitted to the simulator's minutes. The more who answer, the slower the slowest.
_SECONDS_A_CARD = 46.5
_QUICKER_SHARED = 26

_CLASSIC_ONLY = ("stopwatch", "cutthroat", "categories")


def expected_minutes(options: Options, characters: int) -> int:
    cards = lineup.cards_before_finale(options, characters) + len(FINALE_LEVELS)
    return round(cards * (_SECONDS_A_CARD - _QUICKER_SHARED / characters) / 60)


def lobby_in_either_style(setup: Setup[Options], piles: Piles) -> Lobby:
    made = _lobby(setup, piles) if lineup.is_party(setup) else classic.lobby(setup, piles)
    if setup.heat is None:
        style = setup.options.style
        made.settings.insert(0, one_of("style", say("Style"), _ABOUT_STYLE[style], style, _STYLES))
    return made


def obstacle(setup: Setup[Options], piles: Piles) -> Message | None:
    return classic.obstacle(lineup.contestants(setup), piles)


def _lobby(setup: Setup[Options], piles: Piles) -> Lobby:
    playing, qm = lineup.contestants(setup), lineup.question_master(setup)
    made, all_sides = classic.lobby(playing, piles), sides(playing)
    count = max(2, len(all_sides))
    minutes = expected_minutes(setup.options, count)
    made.summary = say("About {minutes, plural, one {# minute} other {# minutes}}", minutes=minutes)
    if len(piles.cards) < lineup.cards_before_finale(setup.options, count) + len(FINALE_LEVELS):
        made.summary = joined([made.summary, say("The deck is small, so cards will repeat")], " · ")
    made.most_players = lineup.MOST_SEATS
    made.plays_along = lineup.is_full(setup.options, len(playing.players))
    cast = characters_for(playing, [])
    for character, look in zip(cast, lineup.looks([each.kind for each in cast]), strict=True):
        made.looks |= dict.fromkeys(character.members, look)
    for player in setup.players:
        if player not in playing.players:
            made.without_character.append(player.seat)
            made.notes[player.seat] = say("Question Master") if player.seat == qm else say("Plays along")
            made.looks[player.seat] = QUESTION_MASTER if player.seat == qm else GALLERY
    if setup.options.teams and all_sides and len(all_sides[-1]) == 1:
        made.notes[all_sides[-1][0]] = say("Has no partner. Add a bot?")
    settings: list[Setting] = []
    for setting in made.settings:
        if setting.key == "wounds":
            setting.help = say(
                "{lives, plural, one {# life} other {# lives}} each, {cards} cards and a finale.",
                lives=lineup.usual_lives(setup.options, count),
                cards=lineup.cards_before_finale(setup.options, count),
            )
        elif setting.key == "limits":
            setting.label, setting.help = say("Lives"), say("Give a beginner more lives, or an expert fewer.")
            setting.value = lineup.lives(
                setup.options, count, next(side for side in all_sides if setting.seat in side)
            )
        if setting.key == "qm":
            settings += _about_the_qm(setup, setting, qm)
        elif setting.key not in _CLASSIC_ONLY:
            settings.append(setting)
    made.settings = settings
    return made


def _about_the_qm(setup: Setup[Options], setting: Setting, qm: Seat | None) -> list[Setting]:
    if setup.options.qm == "computer":
        return [setting]
    if qm is None:
        setting.help = say("The computer reads until there is a person to spare.")
        return [setting]
    setting.help = say("One person reads each card and rules on the answers.")
    people = {player.seat: verbatim(player.name) for player in setup.players if player.is_person}
    return [setting, one_of("reader", say("Who reads"), say("They have no character."), qm, people)]
