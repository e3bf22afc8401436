"""The backups that a server makes by itself, one for each day of play, and advice on restoring one."""

import logging
import os
import shlex
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

from skullery.engine import Message, joined, say
from skullery.storage.backups.backup import back_up
from skullery.storage.data_folder import BACKUPS, FILE_NAME, LIBRARY, LOG_NAME, size_of
from skullery.storage.flushing import make_folder, replace_durably
from skullery.storage.sqlite.damage import Severity, examine
from skullery.storage.store import Damage, Damaged, StoreError

DAYS_KEPT = 5
DAMAGED_NAME = "damaged.zip"  # what can still be read of damaged games; never offered

_ROOM_TO_SPARE_BYTES = 100 * 1024**2

log = logging.getLogger("skullery")


def daily_backups(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted((folder / BACKUPS).glob("skullery-????-??-??.zip"), reverse=True)


def command_line(*arguments: object) -> str:
    """A Skullery command, as it must be typed on this computer. `./play` puts no `skullery` on the path."""
    program = ["skullery"] if shutil.which("skullery") else [sys.executable, "-m", "skullery"]
    words = [*program, *map(str, arguments)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def with_restore_advice(folder: Path, text: Message | str, *, is_running: bool = True) -> Damage:
    """Adds the newest daily backup to a sentence about damage."""
    folder, newest = folder.absolute(), next(iter(daily_backups(folder)), None)
    advice = say(
        "{backup, select, none {There is no daily backup. If you have a backup of your own} other {To go "
        "back to the daily backup {backup}}}, {server, select, running {stop Skullery and run} other {run}}:",
        backup=newest.name if newest else "none",
        server="running" if is_running else "stopped",
    )
    file = newest.absolute() if newest else "YOUR_BACKUP.zip"
    return Damage(joined([text, advice]), command_line("restore", file, "--data", folder))


def find_damage(folder: Path) -> Damage | None:
    """Finds only damage that is bad enough for `restore` to replace the games."""
    found = examine(folder, Severity.GAMES)
    text = say("The saved games are damaged: {detail}.", detail=found.detail)
    return with_restore_advice(folder, text) if found.severity else None


class DailyBackups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._working = threading.Lock()
        self._copied: list[tuple[Path, int]] | None = None  # the files as they last were

    def renew(self) -> None:
        """Brings today's backup up to date. It takes a while, so call it off the event loop."""
        with self._working:
            try:
                if (files := self._files()) != self._copied:
                    self._back_up()
                    self._copied = files
            except Damaged as error:
                log.error("%s", with_restore_advice(self._folder, str(error)))
            except (StoreError, OSError) as error:
                log.warning("Today’s backup is not up to date. %s", error)

    def _files(self) -> list[tuple[Path, int]]:
        paths = [self._folder / FILE_NAME, self._folder / LOG_NAME, *(self._folder / LIBRARY).rglob("*")]
        return [(path, path.stat().st_mtime_ns) for path in paths if size_of(path)]

    def _back_up(self) -> None:
        folder, backups = self._folder, self._folder / BACKUPS
        found = examine(folder, Severity.UNOPENABLE)
        if not (found.has_games or found.severity):
            return
        if (
            shutil.disk_usage(folder).free
            < 2 * sum(size_of(path) for path, _ in self._files()) + _ROOM_TO_SPARE_BYTES
        ):
            raise StoreError("The disk is nearly full, and the games need what is left.")  # not a message
        make_folder(backups, 0o700)
        for abandoned in backups.glob("*.part"):
            abandoned.unlink()
        unfinished = backups / f"{os.getpid()}.part"  # a server that is stopping may still be writing its own
        found = back_up(folder, folder / LIBRARY, unfinished)
        if found.severity >= Severity.GAMES:
            replace_durably(unfinished, backups / DAMAGED_NAME)
            log.error("%s", with_restore_advice(folder, f"The saved games are damaged: {found.detail}."))
        elif found.has_games:
            today = replace_durably(unfinished, backups / time.strftime("skullery-%Y-%m-%d.zip"))
            for old in [each for each in daily_backups(folder) if each != today][DAYS_KEPT - 1 :]:
                old.unlink()
        else:
            unfinished.unlink()
