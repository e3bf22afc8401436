import html
import json
import re
import threading

import pytest

from skullery.i18n import languages
from skullery.i18n.language import Language
from skullery.server import client_text
from skullery.server.routes import pages
from tests.i18n.catalogues import write_catalogues
from tests.support.client import call
from tests.support.simulated import SimulatedServer

DUTCH = {"Accept-Language": "nl-BE, en;q=0.5"}


@pytest.fixture
def bilingual(tmp_path):
    server = {"Skullery needs JavaScript. Turn it on and reload.": "Zet <script aan."}
    write_catalogues(tmp_path / "languages/nl", server, {"Cancel": 'Laat "maar"'})
    (tmp_path / "languages/nl/language.toml").write_text('name = "Nederlands"')
    with SimulatedServer(tmp_path, languages.Languages(tmp_path / "languages")) as simulated:
        yield simulated


def test_a_file_that_an_upgrade_has_removed_is_not_found(server, tmp_path, monkeypatch):
    monkeypatch.setitem(pages._files(), "/assets/old.js", tmp_path / "old.js")
    assert call(server, "GET", "/assets/old.js").status_code == 404


def test_a_page_and_its_script_come_in_the_browsers_language(bilingual):
    page = bilingual.request("GET", "/", headers=DUTCH)
    names = re.search('<html lang="nl" data-languages="(.+?)"', page.text)[1]
    assert json.loads(html.unescape(names)) == {"en": "English", "nl": "Nederlands"}
    assert "<noscript>Zet &lt;script aan.</noscript>" in page.text
    assert {"Accept-Language", "Cookie"} <= set(page.headers["vary"].split(", "))
    address = re.search(r'src="(/assets/nl\.\w+/.+?)"', page.text)[1]
    script = bilingual.request("GET", address).text
    assert r'"Laat \"maar\""' in script
    assert '"Cancel"' not in script
    assert bilingual.request("GET", re.sub(r"nl\.\w+", "nl.older", address)).status_code == 404


def test_the_page_holds_the_sentences_that_are_translated_in_it():
    page = (pages.STATIC_FOLDER / "index.html").read_text("utf-8")
    assert all(str(sentence) in page for sentence in client_text._PAGE_SENTENCES)


@pytest.mark.parametrize(
    ("path", "cookie", "language"),
    [
        ("/t/BCDF", "skullery-language=en", "en"),
        ("/t/BCDF", "skullery-language=removed", "nl"),
        ("/t/BCDF", "skullery-screen-language=en", "nl"),
        ("/t/BCDF/screen", "skullery-language=en", "en"),
        ("/t/BCDF/screen", "skullery-language=en; skullery-screen-language=nl", "nl"),
        ("/?language=nl", "skullery-language=en", "nl"),
    ],
)
def test_a_devices_choice_comes_before_its_browsers(bilingual, path, cookie, language):
    page = bilingual.request("GET", path, headers=DUTCH | {"Cookie": cookie})
    assert f'<html lang="{language}"' in page.text


def test_a_language_is_read_off_the_event_loop_and_replies_say_that_they_vary(bilingual, monkeypatch):
    load, threads = languages._load, []
    monkeypatch.setattr(languages, "_load", lambda at: threads.append(threading.get_ident()) or load(at))

    async def own_thread():
        return threading.get_ident()

    for path in ("/api/catalogue", "/api/tables/BCDF"):
        assert "Accept-Language" in bilingual.request("GET", path, headers=DUTCH).headers["vary"]
    assert len(threads) == 1
    assert threads != [bilingual.run(own_thread())]


@pytest.mark.parametrize(
    "faulty",
    ["", "<b>{naam}</b>", "<b>{name</b>", "</b>{name}<b>", "<b>{name__dat}</b>", "<b>{name}</b>\n@a een"],
)
def test_a_translation_that_the_client_could_not_use_is_left_in_english(faulty):
    dutch = Language("nl", "Nederlands", client={"<b>{name}</b>": faulty} if faulty else {})
    assert client_text.script_in(dutch, 'r(/*t*/"<b>{name}</b>")') == r'r("\u0001<b>{name}</b>")'


def test_a_scripts_address_changes_with_its_catalogue():
    before, after = (Language("nl", "Nederlands", client={"Cancel": each}) for each in ("Stop", "Annuleer"))
    assert client_text.folder_of(before) != client_text.folder_of(after)
