"""A language: its translations, and the JSON that a device which reads it is sent."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import Any

import msgspec

from skullery.engine.message import JOINED, VERBATIM, Message, key_of, key_of_content
from skullery.engine.message_format import AS_TYPED, AS_WRITTEN, ENGLISH_NUMBERS, Filler, Numbers, filler
from skullery.engine.texts import OwnTranslations, code_of, forms_in
from skullery.i18n.catalogue_files import CATALOGUES, entries_in
from skullery.i18n.faults import BLANK, IN_FORM, fault_in_content, fault_in_message
from skullery.i18n.grammar import Grammar, as_a_sentence_starts

log = logging.getLogger("skullery")

_forms = lru_cache(maxsize=4096)(forms_in)


@dataclass(eq=False)
class Language:
    tag: str
    name: str  # in itself
    server: Mapping[int, tuple[str, str]] = field(default_factory=dict)  # English and translation, by key
    client: Mapping[str, str] = field(default_factory=dict)  # by their English
    content: Mapping[str, str] = field(default_factory=dict)  # by `key_of_content`
    numbers: Numbers = ENGLISH_NUMBERS
    grammar: Grammar = field(default_factory=Grammar)
    shared: "Language | None" = None  # the same without a file's own translations
    fills_blanks: bool = True

    def __post_init__(self) -> None:
        self._fillers: dict[int, dict[str, Filler]] = {}
        self._is_bare = not (self.server or self.content)
        self.encode = msgspec.json.Encoder(enc_hook=Message.__str__ if self._is_bare else self.text).encode

    def with_own(self, translations: OwnTranslations) -> "Language":
        """With a file's own translations, which come before ours. Keep the result: it is slow to make."""
        own = {**translations.get(code_of(self.tag), {}), **translations.get(self.tag, {})}
        if not own:
            return self
        return replace(
            self,
            shared=self,
            server=self.server or _in_english(),
            content={**self.content, **by_content_key(own)},
        )

    def name_of(self, tag: str) -> str:
        """Another language's name, in this one."""
        from babel import Locale

        return str(Locale.parse(self.tag, sep="-").languages.get(code_of(tag), tag))

    def translation_of(self, source: str, form: str = "") -> str | None:
        """Of a text of content, with its blanks unfilled."""
        translation = self.content.get(key_of_content(source))
        return None if translation is None else _forms(translation).get(form)

    @cached_property
    def usable_client(self) -> dict[str, str]:
        return {english: each for english, each in self.client.items() if self._is_usable(english, each)}

    def text(self, message: Any, form: str = "", *, is_inside: bool = False) -> str:
        """It stays as it is if it has no translation, or if it was saved with other arguments."""
        if not isinstance(message, Message):
            raise NotImplementedError(f"A {type(message).__name__} cannot be sent")
        original = str(message)
        if self._is_bare or (key := message.key) == VERBATIM:
            return original
        try:
            if key == JOINED:
                text = self._joined(message, form, is_inside)
            else:
                text = (
                    self._content(message, key, form)
                    if isinstance(key, str)
                    else self._own(message, key, form)
                )
        except (ArithmeticError, KeyError, TypeError, ValueError):
            return original
        # Inside a sentence, “Mrs Crumble” is “la señora Miga”. A card's part stays as it was typed.
        is_phrase = is_inside and not original.rstrip("”’").endswith((".", "!", "?", "…"))
        keeps_case = form or is_phrase or "." in str(key) or not original.lstrip("“‘")[:1].isupper()
        return text if keeps_case else as_a_sentence_starts(text)

    def _content(self, message: Message, key: str, form: str) -> str:
        key, _, own_form = key.partition(".")
        forms = _forms(self.content[key])
        wanted = ("_".join(filter(None, (own_form, form))), own_form, "")
        text = next(forms[name] for name in wanted if name in forms)
        if not message.arguments:
            return text
        if not self.fills_blanks:
            return str(message)
        values = _Values(self._in_a_blank, message)
        return self.grammar.finished(BLANK.sub(lambda blank: str(values[blank[1]]), text))

    @cached_property
    def _in_a_blank(self) -> "Language":
        """A stranger's table file could nest passages, each of which repeats the one inside it."""
        return replace(self, fills_blanks=False)

    def _own(self, message: Message, key: int, form: str) -> str:
        fillers = self._fillers_of(key)
        return self.grammar.finished((fillers.get(form) or fillers[""])(_Values(self, message)))

    def _joined(self, message: Message, form: str, is_inside: bool) -> str:
        text = ""
        for part in message.arguments.values():
            if part == "." and text.endswith(("!", "?", "…")):  # a title may gain one in translation
                continue
            follows = is_inside or text.endswith(", ")
            text += self.text(part, form, is_inside=follows) if isinstance(part, Message) else str(part)
        return text

    def _fillers_of(self, key: int) -> dict[str, Filler]:
        """Made when first needed, since parsing every template would keep the first player waiting."""
        if key not in self._fillers and key in self.server:
            english, translation = self.server[key]
            forms = forms_in(translation) if self._is_usable(english, translation) else {}
            self._fillers[key] = {name: filler(each, self.numbers) for name, each in forms.items()}
        return self._fillers.get(key, {})

    def _is_usable(self, english: str, translation: str) -> bool:
        if fault := fault_in_message(english, translation):
            log.warning("The %s translation of “%s” is not used. %s", self.tag, english, fault)
        return fault is None


class _Values(dict[str, Any]):
    """A message's arguments, each translated in the form that the template asks for."""

    def __init__(self, language: Language, message: Message) -> None:
        self._language, self._arguments = language, message.arguments

    def __missing__(self, blank: str) -> Any:
        name, _, form = blank.partition(IN_FORM)
        value = self._arguments[name]
        if isinstance(value, Message):
            mark = AS_TYPED if value.key == VERBATIM else AS_WRITTEN
            return mark + self._language.text(value, form, is_inside=True)
        return AS_TYPED + value if isinstance(value, str) else value


@cache
def _in_english() -> dict[int, tuple[str, str]]:
    """A saved message lacks its template, which is needed around content translated into English."""
    return {key_of(each.source): (each.source, each.source) for each in entries_in(CATALOGUES / "server.pot")}


def by_content_key(translations: Mapping[str, str]) -> dict[str, str]:
    """Those that are fit to use."""
    return {
        key_of_content(source): each
        for source, each in translations.items()
        if each.strip() and fault_in_content(source, each) is None
    }


ENGLISH = Language("en", "English")  # not a message
