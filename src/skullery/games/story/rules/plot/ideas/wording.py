"""An adventure's words as the reader is given them, for somebody who types in one language."""

from skullery.engine import Message
from skullery.engine.texts import as_list, code_of, items_in
from skullery.games.story.idea_reader.language import language_of, words_in
from skullery.games.story.idea_reader.models import is_read
from skullery.i18n.language import ENGLISH, Language


class Wording:
    def __init__(self, translations: Language, typed_in: str, written_in: str) -> None:
        self._translations = translations
        self._code = code_of(typed_in) if is_read(typed_in) else ENGLISH.tag
        is_foreign = is_read(written_in) and code_of(written_in) != self._code
        self._source = language_of(code_of(written_in)) if is_foreign else None

    @classmethod
    def untranslated(cls, written_in: str) -> "Wording":
        return cls(ENGLISH, written_in, written_in)

    def shown(self, source: str) -> str:
        return self._translations.translation_of(source) or source

    def original(self, source: str) -> str:
        """Without its small words, since another language's reader would take "the" for a name."""
        if self._source is None:
            return source
        small = self._source.small_words | self._source.lead_ins
        return " ".join(word for word in source.split() if not small.issuperset(words_in(word))) or source

    def text(self, source: str) -> str:
        return self._translations.translation_of(source) or self.original(source)

    def name(self, name: Message) -> str:
        translated = self._translations.text(name)
        return self.original(translated) if translated == str(name) else translated

    def listed(self, sources: tuple[str, ...]) -> tuple[str, ...]:
        translated = self._translations.translation_of(as_list(sources)) if sources else None
        return items_in(translated) if translated else tuple(map(self.original, sources))

    def phrases(self, kind: str, source: str = "") -> tuple[str, ...]:
        """Ways to say something that any adventure allows. `source` names a potion or a spell."""
        said = language_of(self._code).lists["phrases"][kind]
        return tuple(each.replace("{name}", self.shown(source)) for each in said)
