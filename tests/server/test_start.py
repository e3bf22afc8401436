"""What keeps a start quick: nothing that the home page does not need is imported or read."""

import json
import sys

from skullery.games.registry import GAMES
from skullery.i18n import catalogue_files
from skullery.library import built_in, labels
from skullery.server.routes import home
from tests.support.client import call, ok, refusal
from tests.support.server import Server, wait_until

# It never loads the whole app unasked. When it is asked, it first prints what has been imported.
TELLING = """
import json, sys, skullery.cli
from skullery.server import starting
starting._AFTER_PAGE_SECONDS = starting._AFTER_START_SECONDS = 3600
whole_app = starting._whole_app
starting._whole_app = lambda context: print("\\nMODULES", json.dumps([*sys.modules])) or whole_app(context)
skullery.cli.main()
"""
SLOW = ("typer", "rich", "pydantic", "attr", "numpy", "PIL", "babel", "chardet", "segno", "icepool", "ruamel")


class AtHomePage(Server):
    first_page = "/"


def test_the_home_page_is_served_with_no_game_imported_and_just_as_it_is_later(tmp_path):
    (tmp_path / "library").mkdir()
    cards = "  - {level: 1, question: Who?, answers: [Me]}\n" * 10_000
    (tmp_path / "library/large.yaml").write_text(f"kind: deck\ntitle: Large\nquestions:\n{cards}")
    paths = ["/", *(f"/api{path}" for each in home.HANDLERS for path in each.paths if path != "/pair")]

    def replies():
        found = [call(server, "GET", path, key) for path in paths for key in (server.owner_key, None)]
        found.append(call(server, "POST", "/api/pair", body={"code": "wrong"}))
        return [(each.status_code, each.text, {**each.headers, "date": ""}) for each in found]

    with AtHomePage(tmp_path, command=(sys.executable, "-c", TELLING)) as server:
        first = replies()
        assert ok(call(server, "GET", "/api/catalogue", server.owner_key))["content"][-1]["title"] == "Large"
        refusal(call(server, "GET", "/api/tables"), 401)
        assert "MODULES" not in server.output
        ok(call(server, "GET", "/api/health"))
        assert replies() == first
        modules = json.loads(server.output.partition("MODULES")[2].splitlines()[0])
    assert [each for each in modules if each.partition(".")[0] in SLOW] == []
    of_games = {
        each for each in modules if each.startswith(tuple(f"skullery.games.{name}." for name in GAMES))
    }
    assert of_games == {f"skullery.games.{name}.info" for name in GAMES} | {"skullery.games.trivia.judge"}


def test_a_server_that_cannot_load_the_rest_stops_and_says_why(tmp_path):
    script = "import sys, skullery.cli; sys.modules['skullery.games.story.game'] = None; skullery.cli.main()"
    with AtHomePage(tmp_path, command=(sys.executable, "-c", script)) as server:
        ok(call(server, "GET", "/api/catalogue"))
        wait_until(lambda: server.has_ended)
        assert "import of skullery.games.story.game halted" in server.output


def test_the_built_in_labels_are_up_to_date():
    written = built_in.labels_file()
    assert labels.BUILT_IN.read_bytes() == written, "Run: npm run --prefix web build"
    assert len(labels.written_down()) == len(built_in.paths())


def test_our_catalogues_are_read_the_quick_way_and_as_babel_reads_them(tmp_path):
    for name in ("client.po", "server.po", "content/core-children.po"):
        file = catalogue_files.CATALOGUES / "de" / name
        by_babel = [each._replace(notes=()) for each in catalogue_files.entries_in(file)]
        assert catalogue_files._plain_entries(file) == by_babel != []
    plain = '#, fuzzy\nmsgid "Old"\nmsgstr "Alt"\n\nmsgid ""\n"A\\n"\n"\\"B\\""\nmsgstr "\\\\n"\n'
    for more in ("", '\n#~ msgid "Gone"\n#~ msgstr "Weg"\n'):
        (tmp_path / "own.po").write_text(plain + more)
        assert catalogue_files.translations_in(tmp_path / "own.po") == {'A\n"B"': "\\n"}
