"""The library's page on which an author translates a file of their own."""

import re
from asyncio import to_thread
from collections import Counter, defaultdict
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Annotated, Literal

from litestar import get, put
from litestar.params import FromQuery, JSONBody
from msgspec import Meta, Struct

from skullery.engine import Refused, refuse_if, refuse_unless, say
from skullery.engine.message import key_of_content
from skullery.engine.texts import Text, TextKind, forms_in
from skullery.games.registry import AnyGame
from skullery.i18n.faults import fault_in_content
from skullery.i18n.language import Language
from skullery.i18n.languages import for_game, installed
from skullery.library import Library, coverage, translations
from skullery.library.errors import Stale
from skullery.library.file_store import revision_of
from skullery.library.files import decode
from skullery.library.library import LibraryFile
from skullery.tools.common.routes import TheLibrary

PAGE = 20
_LIKE = 0.6  # how alike a mended text is to its old words, at least
_COPIED = 0.3  # of a built-in file's texts that a copy of it still has
_MOST_SHARING = 20  # a word that more old texts have tells nothing


class TranslationPart(Struct):
    name: str  # a card's part or a noun's form; empty for the text itself
    source: str
    translation: str
    example: str = ""  # of a form


class TranslationRow(Struct):
    key: str
    place: str
    kind: TextKind
    state: Literal["missing", "stale", "done"]
    parts: list[TranslationPart]
    was: str = ""  # the words that a stale translation was made for


class TranslationPage(Struct):
    title: str
    kind: str
    languages: dict[str, str]  # those to choose from
    language: str
    done: int
    stale: int
    whole: int
    page: int
    pages: int
    rows: list[TranslationRow]


class Translated(Struct, forbid_unknown_fields=True):
    key: str
    parts: Annotated[dict[str, Annotated[str, Meta(max_length=8000)]], Meta(max_length=60)]


class TranslationSaved(Struct):
    done: int
    stale: int


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"(?<![@\w])\w+", text.casefold())}


def mended(old: list[str], new: Mapping[str, Text]) -> dict[str, str]:
    """For the key of each new text that is a mended old one, the old words. It is linear in their number."""
    having = defaultdict(list)
    for source in old:
        for stem in _stems(source):
            having[stem].append(source)
    best: dict[str, tuple[float, str]] = {}
    for key, text in new.items() if old else ():
        stems = _stems(text.source)
        shared = Counter(
            each for stem in stems if len(having[stem]) <= _MOST_SHARING for each in having[stem]
        )
        for source, count in shared.most_common(3):
            best[source] = max(best.get(source, (0, "")), (count / len(stems | _stems(source)), key))
    return {
        key: source
        for source, (_, key) in best.items()
        if SequenceMatcher(None, source[:1000], new[key].source[:1000], autojunk=False).ratio() >= _LIKE
    }


class _Work:
    """A file, and how far it is translated into one language."""

    def __init__(self, held: LibraryFile, tag: str) -> None:
        if (game := held.checked.game) is None or held.checked.translations is None:
            raise Refused(say("Mend the file first. {problem}", problem=held.checked.problems[0].with_line()))
        self.game: AnyGame = game
        names = installed().names().items()
        self.languages = {each: name for each, name in names if not coverage.is_written_in(game, each)}
        self.tag = tag if tag in self.languages else next(iter(self.languages))
        self.language: Language = for_game(installed().best_for(self.tag), game)
        self.texts = coverage.own_texts(game)
        self.to_do = {key: text for key, text in self.texts.items() if key not in self.language.content}
        self._outdated = self._outdated_translations()
        self.stale = mended(list(self._outdated), self.to_do)

    def _outdated_translations(self) -> dict[str, str]:
        def gone(pairs: Mapping[str, str]) -> dict[str, str]:
            return {source: to for source, to in pairs.items() if key_of_content(source) not in self.texts}

        found: dict[str, str] = {}
        for ours in installed().content_catalogues(self.tag):
            if len(outdated := gone(ours)) <= len(ours) * (1 - _COPIED):
                found |= outdated
        return found | gone(self.game.translations.get(self.tag, {}))

    def row(self, key: str) -> TranslationRow:
        text, was = self.texts[key], self.stale.get(key, "")
        forms = forms_in(self._outdated[was] if was else self.language.content.get(key, ""))
        sources = forms_in(text.source) if text.kind == "group" else {"": text.source}
        parts = [
            TranslationPart(name, source.strip(), forms.get(name, ""))
            for name, source in sources.items()
            if source
        ]
        examples = self._example_noun() if text.kind == "noun" else {}
        extras = (examples | forms).keys() - sources.keys()
        parts += [
            TranslationPart(name, "", forms.get(name, ""), examples.get(name, ""))
            for name in examples | forms
            if name in extras
        ]
        return TranslationRow(
            key,
            text.place,
            text.kind,
            "stale" if was else "missing" if key in self.to_do else "done",
            parts,
            was,
        )

    def _example_noun(self) -> dict[str, str]:
        nouns = (key for key, text in coverage.box_of(type(self.game)).items() if text.kind == "noun")
        return forms_in(self.language.content.get(next(nouns, ""), ""))


def page_of(library: Library, name: str, tag: str, page: int, only_to_do: bool) -> TranslationPage:
    held = library.held(name)
    work = _Work(held, tag)
    keys = sorted(work.to_do, key=lambda key: key not in work.stale) if only_to_do else list(work.texts)
    pages = max(1, -(-len(keys) // PAGE))
    page = min(max(page, 1), pages)
    return TranslationPage(
        title=held.checked.title,
        kind=work.game.info.content_kind,
        languages=work.languages,
        language=work.tag,
        done=len(work.texts) - len(work.to_do),
        stale=len(work.stale),
        whole=len(work.texts),
        page=page,
        pages=pages,
        rows=[work.row(key) for key in keys[(page - 1) * PAGE : page * PAGE]],
    )


def save(library: Library, name: str, tag: str, new: Translated) -> TranslationSaved:
    """With every part empty, it takes the file's own translation away."""
    held, data = library.held(name), library.read(name)
    work = _Work(held, tag)
    if revision_of(data) != held.revision or new.key not in work.texts:
        raise Stale
    refuse_unless(work.tag == tag, say("Name a language by its code, such as es, de or pt-BR."))
    refuse_unless(
        not held.checked.format, say("Open it in its editor and save it first, as a Skullery file.")
    )
    source = work.texts[new.key].source
    parts = [
        f"@{part} {text}" if part else text
        for part, each in sorted(new.parts.items(), key=lambda each: each[0] != "")
        if (text := each.strip())
    ]
    pairs = {
        old: to
        for old, to in work.game.translations.get(tag, {}).items()
        if key_of_content(old) != new.key and old != work.stale.get(new.key)
    }
    if parts:
        pairs[source] = "\n".join(parts)
        refuse_if(
            fault_in_content(source, pairs[source]) or work.game.fault_in_translation(source, pairs[source])
        )
    data = translations.with_translations(decode(data), {**work.game.translations, tag: pairs}).encode()
    checked = library.check_bytes(data, f"{name}.yaml")
    after = _Work(
        LibraryFile(name, revision_of(data), False, checked), tag
    )  # refuses a file that has outgrown a limit
    library.replace(name, data, held.revision, checked)
    return TranslationSaved(len(after.texts) - len(after.to_do), len(after.stale))


@get("/translation", summary="A page of a file’s texts, with their translations (owner)")
async def show_translation(
    library: TheLibrary,
    name: FromQuery[str],
    into: FromQuery[str] = "",
    page: FromQuery[int] = 1,
    only_to_do: FromQuery[bool] = False,
) -> TranslationPage:
    return await to_thread(page_of, library, name, into, page, only_to_do)


@put("/translation", summary="Save one text’s translation (owner)")
async def save_translation(
    library: TheLibrary, name: FromQuery[str], into: FromQuery[str], data: JSONBody[Translated]
) -> TranslationSaved:
    return await to_thread(save, library, name, into, data)


OWNER_ROUTES = (show_translation, save_translation)
