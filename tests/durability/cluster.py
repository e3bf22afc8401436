"""Two servers share eight busy tables, while one of them is killed or their database crashes.

python -m tests.durability.cluster --faults 20
"""

import argparse
import asyncio
import os
import random
import tempfile
from collections import Counter
from copy import copy
from pathlib import Path

import httpx

from skullery.library.database_files import DatabaseFiles
from skullery.storage.opening import open_database
from tests.durability import audit
from tests.durability.busy_tables import TABLES, Ledger, stocked
from tests.support.postgres import Postgres
from tests.support.server import PATIENCE_SECONDS, Server


class _Ledger(Ledger):
    def note(self, sender, message, reply):
        if "database" in reply.get("error", ""):
            raise EOFError  # it is neither acknowledged nor refused, so it is sent again
        super().note(sender, message, reply)


async def _cut_off_by_503(response):
    if response.status_code == 503:
        raise EOFError


async def _keep_playing(sender, servers, luck):
    """A phone behind a load balancer: each time that it is cut off, it may reach either server."""
    table = sender.device.table = copy(sender.device.table)
    hooks = {"response": [_cut_off_by_503]}
    while True:
        table.server = luck.choice(servers)
        async with httpx.AsyncClient(
            base_url=table.server.url, trust_env=False, verify=False, timeout=None, event_hooks=hooks
        ) as http:
            await sender.play(http)
        await asyncio.sleep(0.2)


async def _all_play_on(ledgers, phones):
    for ledger in ledgers:
        ledger.version_at_the_kill, ledger.has_played_on = max(ledger.acknowledged.values(), default=0), False
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not all(ledger.has_played_on for ledger in ledgers):
            done, _ = await asyncio.wait(phones, timeout=0.05)
            audit.require(not [task.result() for task in done], "A phone has stopped.")


async def _survive(postgres, store, servers, faults, luck):
    ledgers = [_Ledger(servers[0], game, options, luck) for game, options in TABLES]
    senders = [sender for ledger in ledgers for sender in ledger.senders]
    phones = [asyncio.create_task(_keep_playing(sender, servers, luck)) for sender in senders]
    tally = Counter()
    for _ in range(faults):
        await _all_play_on(ledgers, phones)
        await asyncio.sleep(luck.random() * 0.3)
        victim = luck.choice([*servers, postgres])
        if victim is postgres:
            await asyncio.to_thread(postgres.crash)
        else:
            victim.kill()
            audit.require("Traceback" not in victim.output, victim.output)
        tally["database crashes" if victim is postgres else "servers killed"] += 1
        await asyncio.to_thread(victim.start)
        print(
            f"{tally.total()} faults, {sum(len(each.acknowledged) for each in ledgers)} actions", flush=True
        )
    await _all_play_on(ledgers, phones)
    for phone in phones:
        phone.cancel()
    for server in servers:
        await asyncio.to_thread(server.stop)
        audit.require("Traceback" not in server.output, server.output)
    for ledger in ledgers:
        await ledger.audit(store, tally)
        tally["actions acknowledged"] += len(ledger.acknowledged)
    return +tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--faults", type=int, default=20)
    faults = parser.parse_args().faults
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        url = postgres.new_database()
        store, shared = (
            open_database(url),
            {"env": os.environ | {"SKULLERY_DATABASE": url}, "owner_key": "key"},
        )
        for path in stocked(Path(folder)).glob("library/*.yaml"):
            DatabaseFiles(store).create(path.stem, path.read_bytes())
        with Server(folder, **shared) as first, Server(folder, **shared) as second:
            tally = asyncio.run(_survive(postgres, store, [first, second], faults, random.Random()))
        store.disconnect()
    print(*(f"{name}: {figure:,}" for name, figure in sorted(tally.items())), sep="\n")


if __name__ == "__main__":
    main()
