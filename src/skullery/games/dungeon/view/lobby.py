"""The heroes and options that the lobby shows."""

from skullery.engine import Setup
from skullery.engine.lobby import CharacterCard, Lobby, Setting, one_of, switch
from skullery.engine.message import Message, say, written
from skullery.engine.results import Look
from skullery.engine.words import listed
from skullery.games.dungeon.content.model import Quest
from skullery.games.dungeon.content.pieces import MOST_HEROES, Box
from skullery.games.dungeon.rules import campaign
from skullery.games.dungeon.state import Options

_RULES = {"advanced": say("Advanced"), "basic": say("Basic")}
_ABOUT_RULES = {
    "advanced": say(
        "Kick in doors together, see what the monsters mean to do, and foil it with your powers."
    ),
    "basic": say("Roll to move, fight and search, by the published rules of Infinite Quest."),
}
_LENGTHS = {7: say("About 20 minutes"), 15: say("About an hour")}  # by the most rooms


def _length(quest: Quest) -> Message:
    """Rough, so that it does not tell of secret rooms."""
    rooms = sum(not area.corridor for area in quest.areas)
    return next((length for most, length in _LENGTHS.items() if rooms <= most), say("A whole evening"))


def _summary(setup: Setup[Options], quest: Quest) -> Message:
    """Only what the party won in earlier quests, since a quest's other finds are its secrets."""
    remembered = campaign.campaign_of(setup).remembered if setup.options.rules == "advanced" else {}
    if not (finds := [written(find.name) for find in quest.finds if find.keep and remembered.get(find.name)]):
        return _length(quest)
    return say("{length}. Remembered: {finds}", length=_length(quest), finds=listed(finds))


def obstacle(setup: Setup[Options], quest: Quest) -> Message | None:
    heroes = len(campaign.players_of(setup))
    if heroes == 0:
        return say("Dungeon Crawl needs a hero. Wait for a friend, or add a bot.")
    if heroes > MOST_HEROES:
        return say(
            "A party has at most {most_heroes, plural, one {# hero} other {# heroes}}. "
            "Make someone the game master, or let them watch.",
            most_heroes=MOST_HEROES,
        )
    if heroes > len(quest.starts):
        return say(
            "This quest starts with room for only {count, plural, one {# hero} other {# heroes}}.",
            count=len(quest.starts),
        )
    return None


def _rules(options: Options, quest: Quest) -> Setting:
    if quest.rules == "advanced":
        help = say("This quest needs the advanced rules.")
        return one_of("rules", say("Rules"), help, "advanced", {"advanced": _RULES["advanced"]})
    return one_of("rules", say("Rules"), _ABOUT_RULES[options.rules], options.rules, _RULES)


def _gentle(options: Options) -> Setting:
    help = say("For young or new players. Heroes have more life, and monsters are much weaker.")
    return switch("gentle", say("Gentle"), help, options.gentle)


def _note(box: Box, kind: str, level: int, is_alone: bool) -> Message:
    name = written(box.heroes[kind].name)
    if is_alone and (life := box.party.lone_life.get(kind)):
        return say("Level {level} {hero}, with +{life} life alone", level=level, hero=name, life=life)
    return say("Level {level} {hero}", level=level, hero=name)


def lobby(setup: Setup[Options], quest: Quest) -> Lobby:
    box, so_far, options = quest.box, campaign.campaign_of(setup), setup.options
    cards = []
    for kind, hero in campaign.playable(setup, box, quest.rules).items():
        seats = [seat for seat, pick in setup.picks.items() if pick == kind]
        veteran = so_far.heroes.get(kind)
        blurb = (
            say(
                "{player}’s hero: level {level}, {gold} gold",
                player=veteran.player,
                level=veteran.level,
                gold=veteran.gold,
            )
            if veteran
            else written(hero.blurb)
        )
        cards.append(CharacterCard(kind, written(hero.name), hero.icon, hero.colour, blurb, seats, not seats))
    notes, looks, is_advanced = {}, {}, options.rules == "advanced"
    for seat, kind in campaign.kinds_for(setup, box, quest.rules).items():
        level = campaign.caught_up(quest, so_far, kind, "").level
        notes[seat] = _note(box, kind, level, is_advanced and len(campaign.players_of(setup)) == 1)
        looks[seat] = Look(box.heroes[kind].icon, box.heroes[kind].colour)
    return Lobby(
        characters=cards,
        settings=[
            _rules(options, quest),
            *[_gentle(options)] * is_advanced,
            switch(
                "real_dice",
                say("Real dice"),
                say("Roll your own dice, and tap in what they show."),
                options.real_dice,
            ),
            switch(
                "hide_outlines",
                say("Unmapped"),
                say("Rooms stay off the board until they open."),
                options.hide_outlines,
            ),
        ],
        summary=_summary(setup, quest),
        obstacle=obstacle(setup, quest),
        notes=notes,
        looks=looks,
    )
