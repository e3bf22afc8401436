"""Makes a language's own copy of the built client, so that a device downloads no other language.

The build marks each template in the scripts, and the translations are swapped in as they are served from
/assets/<tag>.<hash of the catalogue>/. So a new language needs no build. These translations have no forms.
"""

import hashlib
import html
import json
import re
from functools import cache

from pyicumessageformat import Parser

from skullery.engine import say
from skullery.engine.message_format import placeholders
from skullery.engine.texts import forms_in
from skullery.i18n.language import ENGLISH, Language

_TEMPLATE = re.compile(r'/\*t\*/("(?:[^"\\]|\\.)*")')  # as web/scripts/mark-messages.js writes it
_STILL_ENGLISH = "\x01"  # before a template, it tells web/src/i18n to count in English
_SCRIPT = re.compile(r'(?<="/assets/)(?=[^"/]+\.js")')
_PAGE_SENTENCES = (
    say("Skullery needs JavaScript. Turn it on and reload."),
    say(
        "This browser is too old for Skullery. On a TV, connect the laptop with a cable instead. "
        "On a phone or tablet, update it."
    ),
)


@cache
def folder_of(language: Language) -> str:
    """Under /assets. Its name changes with the catalogue, since a browser keeps scripts for good."""
    if language is ENGLISH:
        return ""
    digest = hashlib.sha256(json.dumps(language.usable_client, sort_keys=True).encode()).hexdigest()
    return f"{language.tag}.{digest[:8]}/"


def _suits_the_client(english: str, translation: str) -> bool:
    """It has no forms, and it throws on tags that do not nest."""
    try:
        Parser({"allow_tags": "</" in english}).parse(translation)
    except SyntaxError:
        return False
    return len(forms_in(translation)) == 1 and placeholders(translation) == placeholders(english)


def script_in(language: Language, script: str) -> str:
    def translated(found: re.Match[str]) -> str:
        english = json.loads(found[1])
        translation = language.usable_client.get(english)
        if translation is None or not _suits_the_client(english, translation):
            translation = _STILL_ENGLISH + english
        return json.dumps(translation, ensure_ascii=False)

    return _TEMPLATE.sub(translated, script)


def page_in(language: Language, page: str, names: dict[str, str]) -> str:
    """`names` are those of all the languages, by tag."""
    choices = html.escape(json.dumps(names, ensure_ascii=False))
    page = page.replace('lang="en"', f'lang="{language.tag}" data-languages="{choices}"', 1)
    for sentence in _PAGE_SENTENCES:
        page = page.replace(str(sentence), html.escape(language.text(sentence)))
    return _SCRIPT.sub(folder_of(language), page)
