"""Gives a file translations of its own, by a rule."""

import json

from skullery.library import Library


def with_translations(document, translators, *, beside):
    """`translators` has a function for each language's tag. `beside` is the library's folder."""
    checked = Library(beside.parent).check_bytes(json.dumps(document).encode(), "file.yaml")
    assert checked.game, checked.mistakes
    sources = dict.fromkeys(text.source for text in checked.game.texts())
    pairs = {tag: [{"from": each, "to": to(each)} for each in sources] for tag, to in translators.items()}
    return document | {"translations": pairs}
