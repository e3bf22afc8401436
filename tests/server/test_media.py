"""A deck's pictures and sounds, from their import to their deletion."""

import io
import json
import os
import zipfile

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app
from skullery.engine.media import named_in
from skullery.library.database_files import DatabaseFiles
from skullery.library.media import sweeping
from skullery.library.media.store import MediaFolder
from skullery.library.uploads import import_file
from skullery.storage.opening import open_database
from skullery.tools.registry.formats import open_library
from tests.support import media
from tests.support.client import Table, call, ok, refusal
from tests.support.simulated import SimulatedServer


def ask(server, method, route, body=None, content=None, **query):
    return call(server, method, f"/api/library{route}", server.owner_key, body, content=content, params=query)


def bring(server, files=None):
    """As a Mac zips a folder."""
    files = {f"Quiz/{name}": data for name, data in (files or media.folder()).items()}
    files |= {"__MACOSX/Quiz/._sorts.yaml": b"\0", "Quiz/credits.txt": b"Photos by Gran"}
    return ok(ask(server, "POST", "/imports", content=media.zipped(files), file_name="Archive.zip"))


def cards(server):
    return [each["card"] for each in ok(ask(server, "GET", "/deck", name="sorts"))["cards"]]


def fetched(server, name):
    reply = call(server, "GET", f"/api/{name}")
    return reply.content if reply.status_code == 200 else None


def files_of(server):
    picture, sound, *_ = cards(server)
    return {name: fetched(server, name) for name in (picture["picture"], sound["sound"])}


def edit(server, kind, **fields):
    revision = ok(ask(server, "GET", "/deck", name="sorts"))["revision"]
    return ask(
        server, "POST", "/deck/edits", {"revision": revision, "edit": {"type": kind, **fields}}, name="sorts"
    )


def sweep(server):
    server.run(server.app.state.context.service.tidy())


def sweep_a_day_later(server, folder):
    for path in (folder / "library/media").iterdir():
        os.utime(path, (0, 0))
    sweep(server)


def test_a_card_s_media_is_named_only_once_it_is_asked_and_the_name_tells_nothing(server):
    assert bring(server)["problems"] == 0
    (picture, _), (sound, mp3) = files_of(server).items()
    table = Table(server, "Ann", "Bob", content="sorts").start()
    assert named_in(json.dumps(table.everything()).encode()) == set()
    table.ask(1)
    sent = json.dumps(table.everything())
    assert named_in(sent.encode()) == {picture}
    assert "crimson" not in sent.lower()
    assert call(server, "GET", f"/api/{picture}").headers["content-type"] == "image/webp"
    part = call(server, "GET", f"/api/{sound}", headers={"Range": "bytes=2-5"})
    assert (part.status_code, part.content) == (206, mp3[2:6])
    assert part.headers["content-range"] == f"bytes 2-5/{len(mp3)}"
    for name in (
        "media/",
        "media/..%2Fsorts.yaml",
        picture.replace("webp", "from"),
        f"media/{'0' * 32}.webp",
    ):
        assert fetched(server, name) is None


def test_a_deck_goes_to_a_friend_whole_and_with_its_comments(server, tmp_path):
    bring(server)
    here, exported = (cards(server), files_of(server)), ask(server, "GET", "/zip", name="sorts").content
    assert b"# by hand" in zipfile.ZipFile(io.BytesIO(exported)).read("sorts.yaml")
    with SimulatedServer(tmp_path / "friend") as friend:
        ok(ask(friend, "POST", "/imports", content=exported, file_name="sorts.zip"))
        assert (cards(friend), files_of(friend)) == here


def test_a_table_s_file_carries_its_media(server, tmp_path):
    bring(server)
    files, table = files_of(server), Table(server, "Ann", "Bob", content="sorts").start()
    file = call(server, "GET", f"{table.path}/file", server.owner_key).content
    with SimulatedServer(tmp_path / "friend") as friend:
        ok(call(friend, "POST", "/api/table-files", friend.owner_key, content=file))
        sweep_a_day_later(friend, tmp_path / "friend")
        assert {name: fetched(friend, name) for name in files} == files


def test_bots_play_every_kind_and_a_replay_shows_the_card_whole(server):
    bring(server)
    for card in cards(server):
        table = Table(server, content="sorts", wounds=1, bot_level=card["level"])
        for _ in range(2):
            table.command("add_bot")
        (game,) = ok(call(server, "GET", f"{table.start().path}/replays", server.owner_key))
        step = ok(call(server, "GET", f"{table.path}/replays/{game['first'] + 1}", server.owner_key))
        shown = step["view"]["question"]
        assert (shown["picture"], shown["sound"]) == (card.get("picture", ""), card.get("sound", ""))
        assert shown["solution"]["steps"] == card.get("order", [])


def test_media_stays_for_as_long_as_a_deck_a_kept_copy_or_a_table_uses_it(server, tmp_path):
    bring(server, media.folder() | {"sorts.yaml": media.deck_file().replace(b"  # by hand", b"")})
    picture, sound = files_of(server)
    never_used = ok(ask(server, "POST", "/media", content=media.picture(colour="teal"), kind="picture"))[
        "name"
    ]
    table = Table(server, "Ann", "Bob", content="sorts").start()
    sweep(server)
    assert fetched(server, never_used)
    ok(edit(server, "delete_card", index=0))
    revision = ok(ask(server, "GET", "/deck", name="sorts"))["revision"]
    ok(ask(server, "DELETE", "/file", name="sorts", revision=revision))
    sweep_a_day_later(server, tmp_path)
    assert [bool(fetched(server, name)) for name in (never_used, picture, sound)] == [False, True, True]
    ok(call(server, "DELETE", table.path, server.owner_key))
    assert [path.name for path in (tmp_path / "library/media").iterdir()] == [sound.removeprefix("media/")]


def test_the_editor_refuses_a_description_that_tells_and_media_that_it_does_not_hold(server):
    bring(server)
    card = cards(server)[0]
    assert "gives the answer away" in refusal(edit(server, "put_card", card=card | {"alt": "CRIMSON!"}), 400)
    for name in ("../owner.key", f"media/{'0' * 32}.webp", cards(server)[1]["sound"]):
        assert "cannot be used" in refusal(edit(server, "put_card", card=card | {"picture": name}), 400)
    assert "not a picture" in refusal(ask(server, "POST", "/media", content=b"Hello", kind="picture"), 400)


def test_the_commands_check_import_back_up_and_restore_media(tmp_path, monkeypatch):
    def run(line):
        result = CliRunner().invoke(app, line, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "--json" in line else None

    monkeypatch.chdir(tmp_path)
    media.write(media.folder(), tmp_path / "quiz")
    questions = run("check quiz/sorts.yaml --json --data data")["questions"]
    assert [len(each["media"]) for each in questions] == [1, 1, 0, 0]
    assert [each["answers"] for each in questions[2:]] == [
        ["8849 metres"],
        ["Mercury → Venus → Earth → Mars"],
    ]
    assert not (tmp_path / "data").exists()
    run("import quiz/sorts.yaml -o out/copy.yaml --data data")
    run("import out/copy.yaml -o sorts.zip --data data")
    run("import sorts.zip --data data")
    run("backup saved.zip --data data")
    run("restore saved.zip --data new")
    assert run("check sorts --json --data new")["questions"] == questions


@pytest.mark.slow
def test_in_postgresql_every_server_has_the_media_and_any_can_sweep_it(database, tmp_path, monkeypatch):
    stores = [open_database(database) for _ in range(2)]
    try:
        one, other = (open_library(tmp_path, DatabaseFiles(store)) for store in stores)
        import_file(one, media.zipped(media.folder()), "sorts.zip", None)
        used = named_in(other.read("sorts"))
        assert (other.held("sorts").checked.problems, len(used)) == ([], 2)
        assert all(other.store.media.read(name) for name in used)
        assert sweeping.unused_by_files(other) == set()
        monkeypatch.setattr(sweeping, "GRACE_SECONDS", -1)
        sweeping.delete(other, sweeping.unused_by_files(other))
        assert one.store.media.listed().keys() == used
        assert not list(tmp_path.iterdir())
    finally:
        for store in stores:
            store.disconnect()


def test_phones_are_told_whether_the_table_has_a_big_screen(server):
    table = Table(server, "Ann")
    table.screen.connect()
    assert not table.info["has_big_screen"]
    tv = server.connect(f"{table.path}/live?screen=1")
    assert table.info["has_big_screen"]
    tv.close()
    assert not table.info["has_big_screen"]


def test_a_user_s_own_file_is_not_swept_for_having_a_name_like_ours(server, tmp_path):
    """Wikis and flash-card programs name files by their MD5, which is as long as our hashes."""
    own = tmp_path / "library" / "media" / "0cc175b9c0f1b6a831c399e269772661.mp3"
    media.write({own.name: media.sound("MP3")}, own.parent)
    sweep_a_day_later(server, tmp_path)
    assert own.exists()


def test_reading_a_deck_looks_at_its_own_media_and_lists_nobody_else_s(server, tmp_path, monkeypatch):
    bring(server)
    monkeypatch.delattr(MediaFolder, "listed")
    checked = open_library(tmp_path).held("sorts").checked
    assert (checked.problems, checked.has_media) == ([], True)
