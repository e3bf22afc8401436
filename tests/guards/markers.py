"""Content whose every secret is a marker, and what each state of play has revealed of it."""

import json
import re
from itertools import count

from skullery.games.dungeon.game import Dungeon
from skullery.games.registry import folder_of
from skullery.games.story.game import Story
from skullery.games.trivia.party.state import Party
from skullery.library import yaml_document
from skullery.tables.saves.codec import encode
from skullery.tools.story.routes import STARTER
from tests.guards.effort import IS_LONG

# A trap has no text, so its square and kind stand for it.
MARKER = re.compile(r'zq\w+?qz|"square":\d+,"kind":"(?:pit|spear)"')

_numbers = count()


def marker(what):
    return f"zq{what}{next(_numbers)}qz"


def marks(*values):
    return set(MARKER.findall(encode(values).decode()))


def _planted(value, keys, key=None):
    if isinstance(value, dict):
        return {name: _planted(inner, keys, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_planted(inner, keys, key) for inner in value]
    return marker(key) if key in keys and isinstance(value, str) and value not in ("boss", "ally") else value


def _read(path):
    return yaml_document.parse(path.read_text(encoding="utf-8")).data


def deck():
    card = {"question": "", "answers": ["", ""], "explanation": "", "source": ""}
    cards = [_planted(card, card) | {"level": 1 + number % 5} for number in range(40)]
    return {"kind": "deck", "title": "Marked", "questions": cards}


_CELLAR = {
    "kind": "quest",
    "goal": {"kind": "slay", "text": "Find the orc."},
    "victory": "",
    "defeat": "",
    "map": "################\n#@..#k..#...#4c#\n#..^+.1.L.2.$..#\n#...#..^#.B.####\n################\n",
    "rooms": [{"mark": mark, "name": "", "text": "", "note": "", "treasure": {"text": ""}} for mark in "124"],
    "legend": {
        "^": {"trap": "pit"},
        "L": {"door": "locked", "key": "iron key"},
        "k": {"furniture": "chest", "treasure": {"key": "iron key", "text": ""}},
        "c": {"furniture": "chest", "treasure": {"gold": 5, "text": ""}},
        "B": {"monster": "orc", "name": "", "goal": True, "treasure": {"gold": 1, "text": ""}},
    },
}


def quest():
    document = _read(folder_of(Dungeon) / "content" / "1-the-bone-cellar.yaml") if IS_LONG else _CELLAR
    planted = _planted(document, {"name", "text", "note", "victory", "defeat"})
    return planted | {"title": "Marked", "goal": document["goal"]}


def adventure():
    if IS_LONG:
        document = _read(folder_of(Story) / "content" / "1-the-runaway-pudding.yaml")
    else:
        document = _read(STARTER)
        village = document["acts"][0]["scenes"][0]
        village["enter"], village["solved"] = [{"puzzle": True}], [{"say": "", "secret": ""}]
        texts = dict.fromkeys(("title", "front", "back", "solution"), "")
        document["puzzle"] = texts | {"hints": ["", ""], "answers": [""]}
    told = {"title", "name", "text", "aloud", "say", "label", "for", "beaten", "fail", "ending", "rescues"}
    puzzle = {"front", "back", "hints", "solution", "answers"}
    planted = _planted(document, told | puzzle | {"secret", "guide"})
    planted["puzzle"].pop("keys", None)
    return planted | {"title": "Marked"}


def shelve(data_folder, name, document):
    (data_folder / "library" / f"{name}.yaml").write_text(json.dumps(document), encoding="utf-8")


def _of_party(deck, party, viewer):
    if (asked := party.round) is None:
        return set()
    cards = [deck.questions[each.card] for each in asked.cards]
    is_solved = party.stage not in ("answer", "ruling") or (party.stage == "ruling" and viewer == party.qm)
    return marks(
        [(card.question, is_solved and (card.answers, card.explanation)) for card in cards],
        party.stage != "answer" and asked.groups,
        asked.sealed.get(viewer),
    )


def _of_duel(deck, duel, viewer):
    if isinstance(duel, Party):
        return _of_party(deck, duel, viewer)
    if (question := duel.question) is None:
        return set()
    card = deck.questions[question.card]
    knows = question.shown or (viewer is not None and viewer == question.qm)
    side = duel.side(duel.character_of(question.answerer))
    return marks(
        card.question,
        question.given,
        knows and (card.answers, card.explanation),
        viewer in side and question.suggestions,
        question.guesses.get(viewer),
    )


def _of_crawl(quest, crawl, viewer):
    if viewer == crawl.gm:
        return marks(quest)
    shown = [area for area in quest.areas if area.id in crawl.shown]
    met = [each for each in quest.lurkers if any(each.square in area.squares for area in shown)]
    standing, found = {each.origin for each in crawl.monsters}, {each.square for each in crawl.traps}
    return marks(
        [(area.name, area.text) for area in shown],
        [area.treasure for area in shown if area.id in crawl.searched.get("treasure", ())],
        [each.treasure for each in quest.fixtures if each.square in crawl.emptied],
        [(each.name, each.square not in standing and each.treasure) for each in met],
        [trap for trap in quest.traps if trap.square in (*found, *crawl.gone_traps)],
        {"won": quest.victory, "lost": quest.defeat}.get(crawl.stage),
    )


def _of_tale(story, tale, viewer):
    notes = [hero.folio.notes for hero in tale.heroes if viewer in (hero.seat, tale.gm)]
    if viewer == tale.gm:
        return marks(story, notes)
    puzzle, scenes = story.puzzle, [scene for scene in story.scenes() if scene.id in tale.visited]
    unfound = [scene.search for scene in scenes if scene.id not in tale.searched]
    told = marks(scenes) - marks(unfound)
    return {mark for mark in told if "secret" not in mark} | marks(
        notes,
        tale.scene and story.acts[tale.act].title,
        tale.stage in ("reward", "rest", "over") and story.acts[tale.act].xp,
        [story.tiles[name] for name in tale.laid],
        [story.monsters[each.card] for each in tale.creatures],
        [story.finds.get(flag) for flag in tale.flags],
        tale.vendor_open and story.vendor,
        tale.puzzle != "secret" and (puzzle.title, puzzle.front, puzzle.back, puzzle.pieces, puzzle.places),
        tale.board.tries and puzzle.wrong,
        puzzle.hints[: tale.hints],
        tale.hints > len(puzzle.hints) and puzzle.solution,
        tale.rescues and story.rescues,
        tale.stage == "over" and story.ending,
        tale.ending is not None and story.endings[tale.ending],
    )


def revealed(snapshot, viewer):
    """The markers that a seat, or with None the big screen, may know in this state."""
    if snapshot.in_lobby:
        return set()
    rule = {"trivia": _of_duel, "dungeon": _of_crawl, "story": _of_tale}[snapshot.table.game]
    return rule(snapshot.game.content, snapshot.play, viewer)
