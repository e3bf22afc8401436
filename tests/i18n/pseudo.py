"""A made-up language with no English letter. Whatever is still in English has bypassed the catalogue."""

import re
import string

from babel.messages.pofile import read_po
from pyicumessageformat import Parser

from skullery.i18n.catalogue_files import CATALOGUES, Entry, write_entries
from skullery.library.checking import data_of
from skullery.tables.seats.seating import BOT_NAMES
from tests.i18n.catalogues import write_catalogues

TAG = "eo"
# Such as a kind, an icon, an ability or the face of a die.
ID = re.compile(r"[a-z0-9_:./+-]+|[A-Z]{3}|(white|black) shield")

_LETTERS = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_WORD = r"[A-Za-z]+(?:['’][a-z]+)?"
_PHRASE = re.compile(rf"(?<![^\W\d]){_WORD}(?: {_WORD})*(?![^\W\d])")
_SYNTAX = re.compile(r"(\{\w+\}|^@\w+ )", re.MULTILINE)  # of content: a blank, or the name of a part
# What English grammar adds to a name in the content.
_PLURALS = (("ves$", "f"), ("ies$", "y"), ("es$", ""), ("s$", ""))


def _translated(template, *, has_tags):
    tokens = []
    Parser({"allow_tags": has_tags}).parse(template, tokens)
    return "".join(
        each["text"].translate(_LETTERS) if each["type"] == "text" else each["text"] for each in tokens
    )


def _retold(source):
    parts = enumerate(_SYNTAX.split(source))
    return "".join(part if place % 2 else part.translate(_LETTERS) for place, part in parts)


def translations_of(*games):
    """Of all that these games offer to a translator, with their boxes."""
    boxes = (kind.box_texts(data_of(kind)) for kind in {type(game) for game in games})
    sources = {text.source for texts in (*boxes, *(game.texts() for game in games)) for text in texts}
    return {source: _retold(source) for source in sources}


def write_language(folder, *games):
    sides = {}
    for side in ("server", "client"):
        with (CATALOGUES / f"{side}.pot").open("rb") as file:
            templates = [entry.id for entry in read_po(file) if entry.id]
        sides[side] = {each: _translated(each, has_tags="</" in each) for each in templates}
    write_catalogues(folder / TAG, **sides)
    write_entries(folder / TAG / "content/all.po", [Entry(*pair) for pair in translations_of(*games).items()])
    return folder


def strings_in(data, is_id=lambda holder, key: False):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from strings_in([each for key, each in data.items() if not is_id(data, key)], is_id)
    elif isinstance(data, list | tuple):
        for each in data:
            yield from strings_in(each, is_id)


def _as_corpus(texts):
    return "".join(f" {phrase} |" for text in texts for phrase in _PHRASE.findall(text)).lower()


def english_in(texts, typed):
    """Each text with English that is not among what was `typed`, such as players' names."""
    typed = {*typed, *(re.sub("^The ", "the ", name) for name in typed)}  # as in the middle of a sentence
    corpus = _as_corpus([*typed, *BOT_NAMES, "Skullery"])
    any_name = "|".join(map(re.escape, sorted(typed, key=len, reverse=True)))
    # A name before "’s" may have filled a blank, or be part of the content's own words.
    patterns = [re.compile(rf"(?<![\w’])(?:{any_name})(?!{after})") for after in (r"[\w’]", r"\w")]

    def is_content(phrase):
        forms = {phrase, *(re.sub(ending, singular, phrase) for ending, singular in _PLURALS)}
        return len(phrase) == 1 or any(f" {form} " in corpus for form in forms)

    def is_clean(text, names):
        # Text that was cut short may end in half a word.
        whole = re.sub(r"\w+…", "…", names.sub("|", text))
        return all(is_content(phrase.lower()) for phrase in _PHRASE.findall(whole))

    return sorted(text for text in set(texts) if not any(is_clean(text, names) for names in patterns))
