"""The languages that ship, and the check that a fifth must pass."""

import pytest

from skullery.engine import say, written
from skullery.engine.message import key_of_content
from skullery.i18n.catalogue_files import CATALOGUES, entries_in, write_entries
from skullery.i18n.languages import Languages, installed
from skullery.tools.common import catalogues

TAGS = ("es", "fr", "de")
WHOLE = ("-box", "/tide-", "bone-cellar", "goblin-market", "tangled-mine", "wakeful-gaol", "midnight-library")
WHOLE += ("sleepless-king", "runaway-pudding", "moon-thief")
SITS = "{name} sits down."


@pytest.fixture(scope="module")
def wanted():
    return catalogues.sources()


def test_every_message_is_translated_and_nothing_is_faulty_or_stale(wanted):
    assert set(installed().names()) >= {"en", *TAGS}
    for tag in TAGS:
        assert list(catalogues.faults(CATALOGUES / tag, wanted)) == []


def test_the_boxes_the_campaigns_two_adventures_and_enough_cards_are_in_every_language(wanted):
    languages = [installed().best_for(tag) for tag in TAGS]

    def in_all(text):
        return all(key_of_content(text.source) in language.content for language in languages)

    whole = [name for name in wanted if any(part in name for part in WHOLE)]
    assert len(whole) == 17
    assert [text.source for name in whole for text in wanted[name] if not in_all(text)] == []
    children, general = (
        [in_all(text) for text in wanted[f"content/{deck}"] if text.kind == "group"]
        for deck in ("core-children", "core-general")
    )
    assert sum(children) > 0.9 * len(children)  # a few do not travel
    assert sum(general) >= 400


def test_a_fifth_language_takes_files_alone_and_its_check_names_each_fault(tmp_path, wanted):
    folder, text = tmp_path / "it", next(each for each in wanted["server"] if each.source == SITS)
    room = wanted["content/1-the-bone-cellar"][0]
    few = {"server": [text], "content/cellar": [room]}

    def translate(name, translation):
        (entry,) = entries_in(folder / f"{name}.po")
        write_entries(folder / f"{name}.po", [entry._replace(translation=translation)])

    def faults():
        return [str(fault.why) for fault in catalogues.faults(folder, few)]

    catalogues.update(folder, few)
    assert faults() == ["It has no translation."]
    translate("server", "{nome} si siede.")
    assert faults() == ["The original has no {nome}."]
    translate("server", "Qualcuno si siede.")
    assert faults() == ["It leaves out {name}."]
    translate("server", "{name} si siede.")
    translate("content/cellar", "La cantina delle ossa")
    assert faults() == []
    italian = Languages(tmp_path).best_for("it-IT")
    assert italian.text(say(SITS, name="Ada")) == "Ada si siede."
    assert italian.text(written(room.source)) == "La cantina delle ossa"

    few["content/cellar"] = [room._replace(source=f"{room.source}s")]
    assert faults() == ["The original has changed or gone since this was translated."]
    catalogues.update(folder, few)
    (entry,) = entries_in(folder / "content/cellar.po")
    assert (entry.translation, entry.is_stale) == ("La cantina delle ossa", True)
    assert Languages(tmp_path).best_for("it").text(written(entry.source)) == entry.source
