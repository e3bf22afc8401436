"""Tells a misspelling from another word."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from skullery.games.english.table import english

from .dictionary import is_another_real_word, is_legend, is_ordinary_word
from .keyboard import VOWELS, edit_cost
from .language import Language
from .sounds import is_spelt_by_ear, sound_of
from .text import word_set

# Two words that differ only by two of these are different words, however close they look.
_PREFIXES = word_set("""
    a ab ad al an ante anti arch bi con counter de demi di dis dys e ecto em endo ex exo hemi hob hyper hypo
    il im in inter intra ir macro micro mis non over per post pre pro re semi sub super tri un under uni up
""") | {""}
_NEGATIONS = ("a", "anti", "de", "dis", "il", "im", "in", "ir", "non", "un")
_RIVAL_ENDINGS = [
    word_set(endings)
    for endings in ("ate ite ide", "ane ene yne", "er ee", "er ess", "ology onomy", "a o us")
]

# The shortest word, the most edits, and the most that they may cost together.
_ALLOWANCES = ((4, 1, 1), (5, 1, 2), (6, 1, 3), (7, 2, 2), (8, 1, 4), (8, 2, 3), (9, 2, 4), (12, 3, 5))
# Short names lie close together, and no dictionary has them all.
_SHORTEST_UNKNOWN_TO_LOSE_A_SOUND = 7
# So many words share these that they do little to tell which word was meant.
_COMMON_ENDINGS = ("ing", "tion", "able", "ish", "ness")
_LEAST_LIKENESS = 0.15  # "Serkul" is almost that far from "circle".
_LAST_ALPHABETIC_SCRIPT = "\u058f"  # Beyond Armenian, one character is often a syllable or a word.


def look_alike(one: str, other: str) -> bool:
    """A quick and generous test, which spares most pairs of words the dictionaries."""
    return abs(len(one) - len(other)) <= 4 and OSA.normalized_similarity(one, other) >= _LEAST_LIKENESS


def is_slip(typed: str, meant: str, language: Language) -> bool:
    """Whether `typed` is a misspelling of `meant`, and not some other word."""
    return look_alike(typed, meant) and _is_slip_for_lookalike(typed, meant, language)


@lru_cache(maxsize=1024)
def _is_slip_for_lookalike(typed: str, meant: str, language: Language) -> bool:
    if not (typed + meant).isalpha() or max(typed + meant) > _LAST_ALPHABETIC_SCRIPT:
        return False
    return (
        (is_spelt_by_ear(typed, meant, language) or _is_mistyped(typed, meant, language))
        and not is_another_real_word(typed, meant, language)
        and not _differ_by_affix(typed, meant, language)
        and not _hides_a_negation(typed, meant, language)
        and not _is_another_compound(typed, meant, language)
    )


def _is_mistyped(typed: str, meant: str, language: Language) -> bool:
    if OSA.distance(typed, meant, score_cutoff=5) > min(5, len(meant) // 2 + 1):
        return False
    # The CMU dictionary knows many more names, such as Vázquez beside Velázquez.
    if (
        english(typed).pronunciations
        and english(meant).pronunciations
        and not is_ordinary_word(meant, language)
    ):
        return False
    if _is_close(typed, meant, language):
        return True
    hard = meant.replace("ch", "k")  # as in "chrysalis"
    if len(meant) > 5 and hard != meant and sound_of(typed, language) == sound_of(hard, language):
        return True
    # A plural leaves room for only one slip.
    singulars = [(typed.removesuffix("s"), meant)]
    if is_ordinary_word(meant.removesuffix("s"), language):
        singulars.append((typed, meant.removesuffix("s")))
    return any(OSA.distance(*pair) == 1 and _is_close(*pair, language) for pair in singulars)


def _differ_by_affix(one: str, other: str, language: Language) -> bool:
    for cut in range(min(len(one) - 3, 8)):
        stem = one[cut:]
        if one[:cut] in _PREFIXES and other.endswith(stem) and other.removesuffix(stem) in _PREFIXES:
            # Unstressed, "de" and "di" or "en" and "in" are said alike.
            return sound_of(one, language).replace("e", "i") != sound_of(other, language).replace("e", "i")
    return any(
        one.endswith(ending) and other == one.removesuffix(ending) + rival
        for endings in _RIVAL_ENDINGS
        for ending in endings
        for rival in endings
    )


def _is_another_compound(typed: str, meant: str, language: Language) -> bool:
    """Whether one word leads into two different ones, as in "werecat" and "wererat"."""
    cut = next((i for i, (one, other) in enumerate(zip(typed, meant, strict=False)) if one != other), 0)
    tails = typed[cut:], meant[cut:]
    return (
        cut >= 4
        and len(typed) == len(meant)
        and is_ordinary_word(meant[:cut], language)
        and all(len(tail) >= 3 and is_ordinary_word(tail, language) for tail in tails)
        and sound_of(typed, language) != sound_of(meant, language)
    )


def _hides_a_negation(typed: str, meant: str, language: Language) -> bool:
    """Whether the words grow closer once one loses a prefix: "asymetrical" is no slip for "symmetrical"."""
    if typed[:1] == meant[:1]:
        return False
    added = [len(prefix) for prefix in _NEGATIONS if typed.startswith(prefix)]
    dropped = [len(prefix) for prefix in _NEGATIONS if meant.startswith(prefix)]
    # "Unecessary" types the prefix's last letter and the word's first as one.
    stripped = [(typed[cut - shared :], meant) for cut in added for shared in (0, 1)]
    stripped += [(typed, meant[cut:]) for cut in dropped]
    is_closer = any(OSA.distance(*pair) < OSA.distance(typed, meant) for pair in stripped)
    return is_closer and sound_of(typed, language) != sound_of(meant, language)


def _is_close(typed: str, meant: str, language: Language) -> bool:
    if len(meant) == 3 and typed == meant[0] + meant[2] + meant[1]:
        return is_ordinary_word(meant, language)
    typed_sound, meant_sound = sound_of(typed, language), sound_of(meant, language)
    shared = next((end for end in _COMMON_ENDINGS if typed.endswith(end) and meant.endswith(end)), "")
    length = len(meant) - len(shared) // 2
    if length < _SHORTEST_UNKNOWN_TO_LOSE_A_SOUND and _loses_a_consonant(typed_sound, meant_sound):
        is_familiar = is_ordinary_word(meant, language) or is_legend(meant) or meant in language.regions
        return is_familiar and _is_allowed(typed, meant, length)
    if _is_allowed(typed, meant, length):
        return True
    # Spelling by ear, with a slip besides.
    return length >= 6 and _is_allowed(typed_sound, meant_sound, length - (2 if length < 8 else 1))


def _loses_a_consonant(typed: str, meant: str) -> bool:
    return any(
        letter not in VOWELS and typed == meant[:index] + meant[index + 1 :]
        for index, letter in enumerate(meant)
    )


def _is_allowed(typed: str, meant: str, length: int) -> bool:
    edits = OSA.distance(typed, meant)
    budgets = [cost for shortest, most, cost in _ALLOWANCES if length >= shortest and edits <= most]
    return bool(budgets) and edit_cost(typed, meant, edits) <= max(budgets)
