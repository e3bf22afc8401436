"""Which markers each state of play has revealed, and to whom."""

from skullery.games.trivia.party.state import Party
from tests.guards.markers import kind_of, marks

# Of a story that no player is ever shown, whatever scene it is in.
_BACKSTAGE = ("secret", "examples", "also")


def _face(card):
    return card.question, card.options, card.unit, card.media, card.alt


def _back(card):
    return card.answers, card.number, card.explanation


def _of_party(deck, party, viewer):
    if (asked := party.round) is None:
        return set()
    cards = [deck.questions[each.card] for each in asked.cards]
    is_solved = party.stage not in ("answer", "ruling") or (party.stage == "ruling" and viewer == party.qm)
    return marks(
        [(_face(card), is_solved and _back(card)) for card in cards],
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
        _face(card),
        question.given,
        knows and _back(card),
        viewer in side and question.suggestions,
        question.guesses.get(viewer),
    )


def _told_by(effects):
    return [(each.say, each.goal, each.win, each.lose, each.give) for each in effects]


def _of_triggers(quest, crawl):
    """A tag, a flag and a trigger's name are never shown."""
    plot, found = crawl.plot, []
    for number, trigger in enumerate(quest.triggers):
        if trigger.when and set(trigger.if_) <= set(plot.flags):
            found.append(trigger.when.countdown)
        if number in plot.fired:
            found.append(_told_by(trigger.do))
        if number in plot.fired and (parley := trigger.parley):
            replies = [each for each in parley.choices if each.needs in (None, *plot.flags)]
            is_answered = all(each.trigger != number for each in plot.parleys)
            found += [parley.who, parley.text]
            found += [(each.label, is_answered and _told_by(each.do)) for each in replies]
    return found, [(each.name, each.text) for each in quest.finds if each.name in plot.flags]


def _of_crawl(quest, crawl, viewer):
    if viewer == crawl.gm:
        return marks(quest)
    shown = [area for area in quest.areas if area.id in crawl.shown]
    in_sight = {square for area in shown for square in area.squares}
    here = (
        in_sight - {each.square for each in quest.lurkers if each.later} | crawl.plot.fates.keys() & in_sight
    )
    met = [each for each in quest.lurkers if each.square in here]
    standing, found = {each.origin for each in crawl.monsters}, {each.square for each in crawl.traps}
    return marks(
        _of_triggers(quest, crawl),
        [(area.name, area.text, crawl.is_advanced and area.advanced_text) for area in shown],
        [(each.name, each.use) for each in quest.fixtures if each.square in in_sight],
        [each.name for each in quest.helpers if each.square in in_sight],
        [area.treasure for area in shown if area.id in crawl.searched.get("treasure", ())],
        [each.treasure for each in quest.fixtures if each.square in crawl.emptied],
        [(each.name, each.square not in standing and each.treasure) for each in met],
        [trap for trap in quest.traps if trap.square in (*found, *crawl.gone_traps)],
        {"won": quest.victory, "lost": quest.defeat}.get(crawl.stage),
    )


def _of_ideas(tale, viewer):
    """One that is asked about is its player's alone, and an unkind one is nobody's."""
    own = tale.own_ideas
    asked = [own.asked.get(hero.id) for hero in tale.heroes if hero.seat == viewer]
    spoken = marks(
        own.latest, own.plans, own.heard, own.rolling, tale.ideas, [each.idea for each in tale.told]
    )
    kinds = ("idea", "mumble") if tale.gm_is_person else ("idea",)
    return {each for each in spoken if kind_of(each) in kinds} | {
        each for each in marks(asked) if kind_of(each) in ("idea", "mumble")
    }


def _of_tale(story, tale, viewer):
    notes = [hero.folio.notes for hero in tale.heroes if viewer in (hero.seat, tale.gm)]
    if viewer == tale.gm:
        return marks(story, notes) | _of_ideas(tale, viewer)
    puzzle, scenes = story.puzzle, [scene for scene in story.scenes() if scene.id in tale.visited]
    unfound = [scene.search for scene in scenes if scene.id not in tale.searched]
    cards = [story.monsters[each.card] for each in tale.creatures]
    unmet = [each.reactions for each in (*scenes, *cards)], [each.phases for each in cards]
    told = marks(scenes, cards) - marks(unfound, unmet)
    # A reaction's words, or a phase's, are free only once they have been read out.
    told |= marks(unmet, [each.reactions for each in story.monsters.values()]) & marks(tale.told)
    told |= marks([card.phases[: each.phase] for card, each in zip(cards, tale.creatures, strict=True)])
    return (
        _of_ideas(tale, viewer)
        | {mark for mark in told if kind_of(mark) not in _BACKSTAGE}
        | marks(
            notes,
            tale.scene and story.acts[tale.act].title,
            tale.stage in ("reward", "rest", "over") and story.acts[tale.act].xp,
            [story.tiles[name] for name in tale.laid],
            [story.finds[flag].name for flag in tale.flags if flag in story.finds],
            tale.vendor_open and story.vendor,
            tale.puzzle != "secret"
            and (puzzle.title, puzzle.front, puzzle.back, puzzle.pieces, puzzle.places),
            tale.board.tries and puzzle.wrong,
            puzzle.hints[: tale.hints],
            tale.hints > len(puzzle.hints) and puzzle.solution,
            tale.rescues and story.rescues,
            tale.stage == "over" and story.ending,
            tale.ending is not None and story.endings[tale.ending],
        )
    )


def revealed(snapshot, viewer):
    """The markers that a seat, or with None the big screen, may know in this state."""
    if snapshot.in_lobby:
        return set()
    rule = {"trivia": _of_duel, "dungeon": _of_crawl, "story": _of_tale}[snapshot.table.game]
    return rule(snapshot.game.content, snapshot.play, viewer)
