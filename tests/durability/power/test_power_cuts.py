"""A few power cuts, and proof that they can fail. docs/testing.md has the long run."""

import random
import shutil
from pathlib import Path

import pytest

from tests.durability.audit import Broken
from tests.durability.power import cuts, scenes
from tests.durability.power.disk import SECTOR, Disk
from tests.durability.power.recording import recording
from tests.durability.power.trace import Trace, Unmodelled
from tests.support.server import skip_unless

TABLES = [("trivia", {"style": "party"}), ("dungeon", {})]


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """The last scene's server really has its database's flushes taken out."""
    skip_unless(shutil.which("strace"), "Power cuts are recorded with strace, on Linux.")
    with recording(tmp_path_factory.mktemp("power")) as recorder:
        scenes.everything(recorder, random.Random(1), 1, TABLES)
        recorder.without = "database"
        scenes.first_move(recorder)
    return recorder.scenes


def test_cuts_at_random_points_break_no_promise(recorded):
    luck = random.Random(1)
    cuts.survive(recorded[:-1], 100, luck, plays_on=False)
    for scene in recorded[:-1]:
        cuts.survive([scene], 1, luck)
    assert cuts.cut(recorded[0], len(recorded[0].disk.events), luck) >= 10 * len(TABLES)


def test_each_promise_holds_at_once_even_if_all_that_is_not_flushed_is_lost(recorded):
    for scene in recorded[:-1]:
        for moment in {moment for moment, each in scene.promises if each.kind not in ("version", "action")}:
            cuts.cut(scene, moment, random.Random(1), plays_on=False, keeping=0)


@pytest.mark.parametrize(
    ("flush", "promise", "complaint"),
    [
        ("file skullery/skullery.sqlite3-wal", "action", "was acknowledged at version"),
        ("file library/.*.part", "library", "library is neither"),
        ("folder skullery/library", "library", "library is neither"),
        ("folder elsewhere", "backup", "backup.zip is lost"),
    ],
)
def test_a_flush_that_is_taken_out_of_the_record_is_missed(recorded, flush, promise, complaint):
    evening, luck = recorded[0], random.Random(1)

    def cut_at_each_promise():
        for moment in (moment for moment, each in evening.promises if each.kind == promise):
            cuts.cut(evening, moment, luck, keeping=0, ignored=lambda each: each.label == f"flush {flush}")

    with pytest.raises(Broken, match=complaint):
        cut_at_each_promise()


def test_a_flush_that_is_taken_out_of_the_server_is_missed(recorded):
    careless = recorded[-1]
    end = len(careless.disk.events)
    assert cuts.cut(careless, end, random.Random(1), keeping=1) == 1
    with pytest.raises(Broken, match="was acknowledged at version"):
        cuts.cut(careless, end, random.Random(1), keeping=0)


def disk_after(*lines):
    disk = Disk({Path("file"): b""})
    Trace(lines, {Path("/watched"): disk}, ())
    return disk


def outcomes(disk, count):
    return {disk.after(count, random.Random(seed))[Path("file")] for seed in range(200)}


def test_a_flush_covers_only_what_was_written_before_it_began_and_only_once_it_has_finished():
    disk = disk_after(
        '1 pwrite64(3</watched/file>, "a", 1, 0) = 1',
        "2 fsync(3</watched/file> <unfinished ...>",
        '1 pwrite64(3</watched/file>, "b", 1, 0) = 1',
        "2 <... fsync resumed>) = 0",
    )
    assert outcomes(disk, 2) > {b"", b"\0", b"a", b"b"}
    assert outcomes(disk, 3) == {b"a", b"b"}


def test_a_write_is_torn_by_sector():
    first, second = b"a" * SECTOR, b"b" * SECTOR
    disk = disk_after(f'1 pwrite64(3</watched/file>, "{(first + second).decode()}", 1024, 0) = 1024')
    assert outcomes(disk, 1) > {first, bytes(SECTOR) + second, first + second}


@pytest.mark.parametrize(
    "line",
    [
        "1 fallocate(3</watched/file>, 0, 0, 10) = 0",
        "1 sendfile(3</watched/file>, 4</other>, NULL, 10) = 10",
        "1 mmap(NULL, 10, PROT_READ|PROT_WRITE, MAP_SHARED, 3</watched/file>, 0) = 0x1000",
        '1 rename("/other", "/watched/file") = 0',
        '1 pwrite64(3</watched/file>, "a", 1, 0) = ?',
        '1 pwrite64(3</watched/file>, "a"..., 2, 0) = 2',
    ],
)
def test_a_change_that_is_not_modelled_stops_the_recorder(line):
    with pytest.raises(Unmodelled):
        disk_after(line)
