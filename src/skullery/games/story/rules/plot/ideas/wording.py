"""An adventure's words as the reader is given them, for somebody who types in one language."""

from skullery.engine import Message
from skullery.engine.texts import as_list, items_in
from skullery.games.story.listening.language import language_of
from skullery.games.story.listening.models import code_of, is_read
from skullery.i18n.language import ENGLISH, Language


class Wording:
    def __init__(self, language: Language, tag: str) -> None:
        """`language` has the translations, and `tag` names the reader."""
        self._language, self._code = language, code_of(tag)

    def text(self, source: str) -> str:
        return self._language.translation_of(source) or source

    def name(self, name: Message) -> str:
        return self._language.text(name)

    def listed(self, sources: tuple[str, ...]) -> tuple[str, ...]:
        """Nothing if the list has no translation."""
        return items_in(self._language.translation_of(as_list(sources)) or "") if sources else ()

    def phrases(self, kind: str, source: str = "") -> tuple[str, ...]:
        """The usual ways to say something that any adventure allows. `source` is a potion's or a spell's name."""
        said = language_of(self._code if is_read(self._code) else "en").lists["phrases"][kind]
        return tuple(each.replace("{name}", self.text(source)) for each in said)


AS_WRITTEN = Wording(ENGLISH, "en")
