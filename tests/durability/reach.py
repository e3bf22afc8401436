"""What a soak's game has really met, so that a run can count the games that met each thing."""

import re

from skullery.games.trivia.party.state import Party

_TYPE = re.compile(rb'"(?:type|what)":"(\w+)"')

# By the types of the actions and events that were saved.
_IN_ROWS = {
    "party": {"finale": "bets_paid", "disputes": "disputed", "laughs": "laugh"},
    "advanced dungeon": {
        "powers": "power_used",
        "triggers": "happened",
        "parleys": "parley",
        "boss phases": "phase_began",
        "lined-up moves": "line_up",
    },
    "story": {
        "ideas tried": "imagined",
        "puzzle pieces": "put_piece",
        "boss phases": "phase",
        "big moves": "warning",
    },
}


def _in_a_duel(snapshot):
    play, cards = snapshot.play, snapshot.game.piles.cards
    if isinstance(play, Party):
        asked = play.round
        in_play = [cards[each.card] for each in asked.cards] if asked else []
        yield "sealed answers", play.stage == "answer" and any(asked.sealed.values())
        yield "ghosts", play.stage == "answer" and not all(each.life for each in play.characters)
        yield "play-along", asked and asked.gallery
        yield "children’s cards", len(in_play) > 1
    else:
        in_play = [cards[play.question.card]] if play.question else []
    for card in in_play:
        for kind in (card.kind, *card.media):
            yield f"{kind} cards", True


def _in_a_quest(snapshot):
    crawl, campaign = snapshot.play, snapshot.game.content.campaign
    yield "simultaneous exploring", crawl.other_turns
    yield "Gentle", crawl.is_advanced and crawl.options.gentle
    yield f"“{campaign}”", campaign


def _in_a_story(snapshot):
    tale = snapshot.play
    yield "puzzles", tale.puzzle == "open"
    yield "ideas asked about", tale.own_ideas.asked


_IN_STATES = {"trivia": _in_a_duel, "dungeon": _in_a_quest, "story": _in_a_story}


def in_state(snapshot):
    found = {name for name, is_met in _IN_STATES[snapshot.table.game](snapshot) if is_met}
    return found | {"mixed languages"} if len(snapshot.languages) > 1 else found


def in_rows(way, rows):
    saved = b"".join(part for row in rows for part in (row.action, row.events))
    types = {each.decode() for each in _TYPE.findall(saved)}
    found = {name for name, kind in _IN_ROWS.get(way, {}).items() if kind in types}
    verdicts = {"typed ideas": (b"sure", b"unsure"), "unkind ideas": (b"unkind",)} if way == "story" else {}
    return found | {
        name for name, each in verdicts.items() if any(b'"verdict":"%s"' % v in saved for v in each)
    }
