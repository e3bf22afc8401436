"""Finds whom or what an idea is about, and which item it uses."""

from collections.abc import Sequence
from typing import NamedTuple

from skullery.games.story.idea_reader.language import Language, words_in
from skullery.games.story.idea_reader.phrases import Phrases, Words
from skullery.games.story.idea_reader.shapes import Key, Nameable, Surroundings

_STANDS_FOR = 0.6  # the least likeness at which one word is taken for another
_LEAST = 0.45
_PART_OF_NAME, _OTHER_NAME, _AS_A_VERB = 0.6, 0.95, 0.3


class Named(NamedTuple):
    about: Key | None
    item: Key | None
    is_by_name: bool  # and not by "him" or "it"
    mentioned: frozenset[Key]  # every subject that it names


class _Mention(NamedTuple):
    named: Nameable
    at: int
    strength: float


def name_words(named: Nameable, language: Language) -> list[Words]:
    return [language.name(words) or tuple(words) for name in named.names if (words := words_in(name))]


def _may_name(words: Words, at: int, language: Language) -> bool:
    """ "Can I ride?" is not about the tin can. "Frau" is only a title, but "die Frau" is somebody."""
    if words[at] in language.small_words:
        is_title = words[at] in language.listed("men") or words[at] in language.listed("women")
        return is_title and at > 0 and words[at - 1] in language.articles
    return words[at] not in language.lead_ins or not language.articles.isdisjoint(words[max(at - 2, 0) : at])


def _mentions(
    words: Words, among: Sequence[Nameable], language: Language, phrases: Phrases
) -> list[_Mention]:
    """The best mention of each that has one."""
    places = [at for at in range(len(words)) if _may_name(words, at, language)]
    names = [name_words(each, language) for each in among]
    columns = {word: at for at, word in enumerate({w: 0 for each in names for name in each for w in name})}
    likeness = phrases.word_likeness([words[at] for at in places], list(columns))
    verb, found = language.verb_at(words), []
    for named, its_names in zip(among, names, strict=True):
        best = _Mention(named, 0, 0.0)
        for number, name in enumerate(its_names):
            block = likeness[:, [columns[word] for word in name]]
            said = float((block > 0.99).any(0).mean())
            for at, row in zip(places, block, strict=True):
                if row.max() > 0.99:  # the last word says what it is: a "custard pie" is a pie
                    strength = (1.0 if row[-1] > 0.99 else _PART_OF_NAME) + 0.4 * said
                else:
                    is_noun = not language.articles.isdisjoint(words[max(at - 2, 0) : at])
                    strength = float(row[-1]) if is_noun and row[-1] >= _STANDS_FOR else 0.0
                strength *= _OTHER_NAME if number else 1.0
                if at == verb and len(words) > 1 and said < 1 + (len(name) == 1):  # "I duck"
                    strength *= _AS_A_VERB
                best = max(best, _Mention(named, at, strength), key=lambda each: each.strength)
        if best.strength >= _LEAST:
            found.append(best)
    return found


def _may_be_pronoun(words: Words, at: int, language: Language) -> bool:
    """ "La" is one in "je la pousse" and "pousse-la", but not in "pousse la porte"."""
    if words[at] not in language.listed("before_the_verb"):
        return at > 0
    verb = language.verb_at(words)
    return at < verb or (at == verb + 1 and language.small_words.issuperset(words[at + 1 : at + 2]))


def _by_pronoun(words: Words, subjects: Sequence[Nameable], language: Language) -> Nameable | None:
    # Nobody hits a friend by accident: "him" is a foe if there is one, and a friend only if it must be.
    foes = [each for each in subjects if each.side == "foe"]
    alive = foes or [each for each in subjects if each.is_alive and each.side is None]
    friends = [each for each in subjects if each.side == "friend"]
    for at, word in enumerate(words):
        if word in language.listed("you"):
            return next(iter(alive), None)
        if not _may_be_pronoun(words, at, language):
            continue
        for pronoun, same, other in (("he", "men", "women"), ("she", "women", "men")):
            if word in language.listed(pronoun):
                fitting = [each for each in alive if not _is_among(each, language.listed(other))]
                sure = [each for each in fitting[:2] if _is_among(each, language.listed(same))]
                known = [each for each in friends if _is_among(each, language.listed(same))]
                return next(iter(sure + ([] if foes else known) + fitting + alive), None)
        if word in language.listed("they"):
            return next(iter([*alive, *(each for each in subjects if each.side is None)]), None)
        # In "I get a stick and throw it", "it" is the stick.
        if word in language.listed("it") and language.articles.isdisjoint(words[:at]):
            people = language.listed("men") | language.listed("women")
            return next((each for each in subjects if each in foes or not _is_among(each, people)), None)
    return None


def _is_among(named: Nameable, kinds: frozenset[str]) -> bool:
    return any(not kinds.isdisjoint(words_in(name)) for name in named.names)


def named_in(words: Words, around: Surroundings, language: Language, phrases: Phrases) -> Named:
    def is_means(mention: _Mention) -> bool:
        """As the tea is in "scare them with the tea"."""
        return not language.listed("means").isdisjoint(words[max(mention.at - 3, 0) : mention.at])

    def is_mine(mention: _Mention) -> bool:
        return not language.listed("mine").isdisjoint(words[max(mention.at - 2, 0) : mention.at])

    subjects = _mentions(words, around.subjects, language, phrases)
    mentioned = frozenset(each.named.key for each in subjects)
    # A word names only what it fits best. "The blade" is not my sword, though "my blade" is.
    items = [
        item
        for item in _mentions(words, around.items, language, phrases)
        if (item.strength >= 1 or is_mine(item))
        and all(each.at != item.at or each.strength < item.strength or is_mine(item) for each in subjects)
    ]
    item = max(items, key=lambda each: (is_means(each), each.strength), default=None)
    subjects = [
        one
        for one in subjects
        if (item is None or one.at != item.at)
        and all(one.at != o.at or one.strength >= o.strength for o in subjects)
    ]
    about = max(
        subjects,
        key=lambda one: (
            min(one.strength, 1.2) + 0.3 * one.named.is_alive - 0.5 * is_means(one) - 0.02 * one.at
        ),
        default=None,
    )
    item_key = item.named.key if item else None
    if about and about.at == 0 and about.named.is_alive:  # "Nigel, eat him!"
        foe = _by_pronoun(words, around.subjects, language)
        if foe and foe.side == "foe" and about.named.side != "foe":
            return Named(foe.key, item_key, False, mentioned)
    pronoun = _by_pronoun(words[: about.at] if about else words, around.subjects, language)
    if about and not (pronoun and (is_means(about) or about.strength < _PART_OF_NAME)):
        return Named(about.named.key, item_key, True, mentioned)
    return Named(pronoun.key if pronoun else None, item_key, False, mentioned)
