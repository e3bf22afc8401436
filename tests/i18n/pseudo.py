"""A made-up language with no English letter. Whatever is still in English has bypassed the catalogue."""

import re
import string
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po
from pyicumessageformat import Parser

import skullery
from skullery.i18n.catalogue_files import CATALOGUES
from skullery.library import yaml_document
from skullery.tables.seats.seating import BOT_NAMES
from tests.durability.library import CONTENT
from tests.i18n.catalogues import write_catalogues
from tests.support import deck

TAG = "eo"

_LETTERS = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_WORD = r"[A-Za-z]+(?:['’][a-z]+)?"
_PHRASE = re.compile(rf"(?<![^\W\d]){_WORD}(?: {_WORD})*(?![^\W\d])")
# What English grammar adds to a name in the content.
_PLURALS = (("ves$", "f"), ("ies$", "y"), ("es$", ""), ("s$", ""))


def _translated(template, *, has_tags):
    tokens = []
    Parser({"allow_tags": has_tags}).parse(template, tokens)
    return "".join(
        each["text"].translate(_LETTERS) if each["type"] == "text" else each["text"] for each in tokens
    )


def write_language(folder):
    sides = {}
    for side in ("server", "client"):
        with (CATALOGUES / f"{side}.pot").open("rb") as file:
            templates = [entry.id for entry in read_po(file) if entry.id]
        sides[side] = {each: _translated(each, has_tags="</" in each) for each in templates}
    write_catalogues(folder / TAG, **sides)
    return folder


def strings_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from strings_in(each)


def _as_corpus(texts):
    return "".join(f" {phrase} |" for text in texts for phrase in _PHRASE.findall(text)).lower()


@cache
def _content():
    """Every phrase that is not ours to translate here: the games' files, and the names of bots."""
    files = [*Path(skullery.__file__).parent.glob("games/**/*.yaml"), *CONTENT.glob("*.yaml")]
    documents = [yaml_document.parse(file.read_text("utf-8")).data for file in files]
    return _as_corpus([*strings_in([documents, deck.CARDS]), *BOT_NAMES, deck.NAME, "Skullery"])


def english_in(texts, typed):
    """Each text with English that is neither content nor among what was `typed`, such as players' names."""
    typed = {*typed, *(re.sub("^The ", "the ", name) for name in typed)}  # as in the middle of a sentence
    corpus = _content() + _as_corpus(typed)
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
