"""Kills the real server with SIGKILL at random moments of play, and audits what it saved.

python -m tests.durability.crash --kills 1000

Eight tables play over HTTP and sockets, and resend whatever a kill left unanswered. After each kill, in a
copy of the saves, each acknowledged action must be in one row, at the version that its sender was told, and
no refused one in any; each move, run once on the row before, must give its own row; and each campaign and
character must be as its table has it. Every table must then take a new move, except before each fourth
kill, which comes while the tables are reopening.

Each server is forked from a process that has loaded the code, and has never seen the data folder. The long
run takes a new folder after every 50 kills, since each kill copies and searches all that has been saved.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from collections import Counter
from multiprocessing import forkserver
from pathlib import Path

from tests.durability import audit
from tests.durability.busy_tables import (
    TABLES,
    Ledger,
    copy_of_the_store,
    hold,
    playing,
    stocked,
    until_all_wait,
)
from tests.support.forked import ForkedServer

_KILLS_A_FOLDER = 50


async def _play(server, ledgers, seconds, *, all_must_move):
    """Ends in a kill. Returns the messages that it caught on their way."""
    senders = [sender for ledger in ledgers for sender in ledger.senders]
    async with playing(server, ledgers) as phones:
        if all_must_move:
            hold(ledgers, lambda ledger: ledger.has_played_on)
            await until_all_wait(server, ledgers, phones)
            hold(ledgers, lambda _: False)
        await asyncio.sleep(seconds)
        under_way = [sender.unanswered["id"] for sender in senders if sender.is_in_flight]
        server.kill()
        # Replies that had already left the server still count.
        for phone, sender in zip(phones, senders, strict=True):
            while sender.unanswered and not phone.done():  # a host who is answered never finds out
                await asyncio.wait([phone], timeout=0.01)
            if phone.done():
                phone.result()
    for sender in senders:
        sender.is_in_flight = False
    audit.require("Traceback" not in server.output, server.output)
    return {sender.unanswered["id"] for sender in senders if sender.unanswered}.intersection(under_way)


async def _survive(server, kills, luck):
    ledgers = [Ledger(server, game, options, luck) for game, options in TABLES]
    tally = Counter()
    for number in range(1, kills + 1):
        is_early = number % 4 == 0
        seconds = luck.uniform(0.02, 0.25 if is_early else 0.08)
        caught = await _play(server, ledgers, seconds, all_must_move=not is_early)
        async with copy_of_the_store(server.data_folder) as store:
            for ledger in ledgers:
                await ledger.audit(store, tally)
        saved = caught.intersection(audit.sent_id(row) for ledger in ledgers for row in ledger.rows)
        tally["kills"] += 1
        tally["kills that caught an action in flight"] += bool(caught)
        tally["actions in flight"] += len(caught)
        tally["actions in flight that were already saved"] += len(saved)
        server.start()
    await _play(server, ledgers, 0, all_must_move=True)
    async with copy_of_the_store(server.data_folder) as store:
        for ledger in ledgers:
            await ledger.audit(store, tally)
            rows = await store.rows(ledger.code, 1, 1_000_000)
            hashed = [row._replace(state=hash(row.state), events=hash(row.events)) for row in rows]
            audit.require(hashed == ledger.rows, f"An old row of {ledger.code} has changed.")
            tally[f"{ledger.game} actions acknowledged"] += len(ledger.acknowledged)
            tally[f"{ledger.game} games begun"] += len({row.began for row in rows} - {0})
            tally["rows"] += len(rows)
            tally += ledger.seen
    return tally


def survive(folder, kills, seed):
    with ForkedServer(stocked(folder)) as server:
        return asyncio.run(_survive(server, kills, random.Random(seed)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    kills, tally = parser.parse_args().kills, Counter()
    if sys.platform == "linux":
        forkserver.set_forkserver_preload(["tests.durability.warm"])
        forkserver.ensure_running()
    while left := kills - tally["kills"]:
        with tempfile.TemporaryDirectory() as folder:
            tally += survive(Path(folder), min(left, _KILLS_A_FOLDER), None)
        print(f"{tally['kills']} kills", flush=True)
    print(*(f"{name}: {figure:,}" for name, figure in sorted(tally.items())), sep="\n")


if __name__ == "__main__":
    main()
