"""Why a translation cannot be used."""

import re

from skullery.engine import Message, say
from skullery.engine.message_format import filler, placeholders
from skullery.engine.texts import forms_in

IN_FORM = "__"  # {target__dat} is the form "dat" of the argument "target"
BLANK = re.compile(r"\{(\w+)\}")  # in content, which is no ICU template: people type any apostrophe there

MOST_BLANKS = 50

_TAG = re.compile(r"</?\w+>")


def _arguments(names: set[str]) -> set[str]:
    return {name.partition(IN_FORM)[0] for name in names}


def _first(names: set[str]) -> str:
    return "{" + min(names) + "}"


def _unknown(names: set[str]) -> Message:
    return say("The original has no {blank}.", blank=_first(names))


def fault_in_message(english: str, translation: str) -> Message | None:
    forms = forms_in(translation)
    try:
        wanted = placeholders(english)  # in a catalogue that is edited by hand, this may be damaged too
        for template in forms.values():
            filler(template)
    except SyntaxError as error:
        return say("It is not in ICU MessageFormat: {reason}", reason=str(error))
    used = {name: _arguments(placeholders(template)) for name, template in forms.items()}
    if unknown := set().union(*used.values()) - wanted:
        return _unknown(unknown)
    if missing := wanted - used[""]:
        return say("It leaves out {blank}.", blank=_first(missing))
    if set(_TAG.findall(english)) != set(_TAG.findall(forms[""])):
        return say("Its tags are not those of the original.")
    return None


def fault_in_content(source: str, translation: str) -> Message | None:
    """A retelling may do without one of the original's blanks."""
    parts, forms = forms_in(source), forms_in(translation)
    if unknown := _arguments(set(BLANK.findall(translation))) - set(BLANK.findall(source)):
        return _unknown(unknown)
    if len(BLANK.findall(translation)) > MOST_BLANKS:
        return say("It has more than {most} blanks to fill in.", most=MOST_BLANKS)
    if missing := [name for name, text in parts.items() if text and not forms.get(name)]:
        if not missing[0]:
            return say("It starts with a form. Put the translation itself first.")
        return say("It has no line that starts with “{start}”.", start="@" + missing[0])
    return None
