"""Plays seeded games through the real `TableService`, with mischief, and reports each stall or exception.

python -m tests.durability.soak --games 10000 [--first SEED] [--workers 2] [--only WAY]
python -m tests.durability.soak --seed 123
"""

import argparse
import gc
import hashlib
import os
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import count, islice
from pathlib import Path

import msgspec

from skullery.games.trivia.state import MOST_CHARACTERS
from skullery.i18n.languages import for_game, installed
from skullery.tables.commands import commands
from skullery.tables.saves.codec import encode
from skullery.tables.saves.rows import unpacked
from skullery.tables.service import TableService
from skullery.tools.registry.formats import open_library
from tests.durability import audit, reach
from tests.durability.library import (
    EVERY_KIND_OF_CARD,
    SHORT,
    WITH_A_BOSS,
    WITH_TRIGGERS,
    stocked_for_the_soak,
)
from tests.durability.mischief import MOST_ROWS, Party
from tests.durability.party import Evening
from tests.durability.stage import staged

GAMES = ("trivia", "dungeon", "story")
WAYS = {  # its game, its options and its short content
    "party": ("trivia", {"style": "party"}, [EVERY_KIND_OF_CARD]),
    "basic dungeon": ("dungeon", {}, [SHORT["dungeon"]]),
    "story": ("story", {}, [SHORT["story"], *WITH_A_BOSS]),
    "classic duel": ("trivia", {}, [SHORT["trivia"], EVERY_KIND_OF_CARD]),
    "advanced dungeon": ("dungeon", {"rules": "advanced"}, [SHORT["dungeon"], WITH_TRIGGERS]),
}
# Seeds take these in turn. A classic duel costs a quarter of the others, and meets the same mischief.
ROTA = [
    *WAYS,
    "classic duel",
    "party",
    "classic duel",
    "story",
    "classic duel",
    "advanced dungeon",
    "classic duel",
]
LANGUAGES = ("en", "es", "fr", "de")
FULL_LENGTH_RATE = 0.01
TOURNAMENT_RATE = 0.02  # of classic duels
CROWD_RATE = 0.04  # of parties: so many that some play along
MIXED_LANGUAGES_RATE = 0.2
SEEDS_A_BATCH = 250
RUNNING_TOTALS = ("games", "failures", "CPU seconds")


def _options(game, luck, is_full):
    def switches(*names):
        return {name: luck.random() < 0.35 for name in names}

    if game == "dungeon":
        return switches("real_dice", "hide_outlines", "gentle")
    if game == "story":
        return switches("real_dice", "hp_reroll")
    length = {"wounds": 6 if is_full else luck.choice([1, 1, 1, 2]), "qm": luck.choice(["computer", "human"])}
    children = {"children": {"2": True}} if luck.random() < 0.05 else {}
    return length | children | switches("stopwatch", "cutthroat", "thumbs", "teams", "categories")


def _is_for_any_rules(evening, name):
    return getattr(evening.library.held(name).checked.game.content, "rules", "either") == "either"


async def _table(evening, way, is_full):
    luck, (game, style, contents) = evening.luck, WAYS[way]
    if is_full:
        entries = [each for each in evening.library.entries(built_in_only=True) if each.game == game]
        contents = [each.name for each in entries if style or _is_for_any_rules(evening, each.name)]
    options = _options(game, luck, is_full) | style
    if is_crowd := way == "party" and luck.random() < CROWD_RATE:
        options |= {"wounds": 1, "teams": False}
    pace = luck.choice(["normal", "instant"])
    code, _ = await evening.service.create(game, luck.choice(contents), options, pace)
    party = Party(evening, code)
    for _ in range(MOST_CHARACTERS if is_crowd else 0):
        await party.command(commands.AddBot())
    people = [await party.join() for _ in range(luck.choice([1, 1, 2, 2, 3]))]
    if game != "trivia" and luck.random() < 0.35:
        await party.command(commands.MakeGm(people.pop()))
        evening.tally["human GMs"] += 1
    evening.tally["with real dice"] += options.get("real_dice", False)
    for phone in party.phones:
        if phone.update.prompts and luck.random() < 0.5:
            await phone.message(luck.choice(phone.update.prompts[0].actions()), None)()
    for _ in range(luck.choice([0, 0, 1, 2])):
        await party.command(commands.AddBot())
    await _play(party, way)
    evening.tally["full-length"] += is_full
    if luck.random() < 0.1 and not is_full and await party.command(commands.Rematch()):
        await _play(party, way)
    return [code]


async def _play(party, way):
    """A rematch, too, waits in the lobby if mischief has left too few players."""
    if (await party.evening.snapshot(party.code)).in_lobby:
        while obstacle := (await party.evening.snapshot(party.code)).lobby().obstacle:
            audit.require(await party.command(commands.AddBot()), f"The lobby cannot be filled: {obstacle}")
        audit.require(await party.command(commands.Start()), "The game would not start.")
    await party.play_out()
    party.evening.tally.update([way, "games"])


async def _tournament(evening):
    luck, service = evening.luck, evening.service
    plan = await service.cache.plan("trivia", SHORT["trivia"], {"wounds": 1, "stopwatch": True}, "normal")
    code = await service.tournaments.create(
        plan, None, ["Imps", "Elves", "Orcs", "Owls"], luck.randint(1, 2), 2
    )
    groups = [Party(evening, each.code) for each in (await service.tournaments.bracket(code)).groups]
    for group in groups:
        for _ in range(2):
            await group.join()
        if luck.random() < 0.4:
            await group.take_over(1)  # the referee's seat
        await _play(group, "classic duel")
    final = Party(evening, code)
    audit.require(await final.command(commands.Start()), "The final would not start.")
    for phone in (phone for group in groups for phone in group.phones):
        await final.admit(phone.token)
    await _play(final, "classic duel")
    evening.tally["tournaments"] += 1
    return [code, *(group.code for group in groups)]


def way_of(seed):
    return ROTA[seed % len(ROTA)]


async def _spend(evening, seed):
    way, luck = way_of(seed), evening.luck
    if luck.random() < MIXED_LANGUAGES_RATE:
        evening.languages = [installed().best_for(tag) for tag in LANGUAGES]
    if way == "classic duel" and luck.random() < TOURNAMENT_RATE:
        codes = await _tournament(evening)
    else:
        codes = await _table(evening, way, is_full=luck.random() < FULL_LENGTH_RATE)
    fingerprint = hashlib.sha256()
    for code in codes:
        rows = await evening.store.rows(code, 1, MOST_ROWS)
        audit.check_rows(code, rows, evening.acknowledged[code], ())
        told = evening.acknowledged[code]
        audit.require(
            all(audit.sent_id(row) in told for row in rows if row.action_id), "A refusal was saved."
        )
        fingerprint.update(encode([(row.saved_at, row.action, row.events, row.state) for row in rows]))
        evening.reached |= reach.in_rows(way, rows)
        evening.tally["rows"] += len(rows)
        evening.tally["time-outs"] += sum(_is_time_out(row) for row in rows)
    await audit.check_records(evening.store, codes)
    await _check_phones(evening)
    evening.raise_what_went_wrong()
    evening.tally.update(f"{way}, with {each}" for each in evening.reached)
    return fingerprint.hexdigest()


def _is_time_out(row):
    """The table itself moved for a person."""
    return bool(row.seat and row.action_id is None and unpacked(row)[0].chair(row.seat).bot is None)


async def _check_phones(evening):
    """What each was last pushed is what a new server would show it."""
    fresh = TableService(evening.store, evening.library)
    for phone in evening.phones:
        if phone.update:
            pushed = msgspec.json.decode(phone.socket.message)
            update = await fresh.look(phone.code, phone.caller)
            game = (await fresh.table(phone.code)).snapshot.game
            saved = msgspec.json.decode(for_game(phone.language, game).encode(update))
            for field in pushed.get("unchanged", ()):
                del saved["view"][field]
            for part in ("view", "prompts", "outcome"):
                audit.require(pushed[part] == saved[part], f"A phone’s {part} is not the saved one.")


def play(library, seed):
    """What happened, and a hash of every row that was saved."""
    luck = random.Random(seed)
    with staged(luck) as (loop, store, disk, found):
        evening = Evening(store, disk, library, luck, found)
        try:
            return evening.tally, loop.run_until_complete(_spend(evening, seed))
        except Exception as error:
            error.add_note(f"Seed {seed} failed. Replay it: python -m tests.durability.soak --seed {seed}")
            raise


def read_library(folder):
    """Reading a deck's media names files at random, which must not use up a seed's luck."""
    library = open_library(folder)
    for name in library.own_names():
        library.held(name)
    return library


@cache
def _library_in(folder):
    gc.set_threshold(20_000)  # as the server does
    return read_library(folder)


def _play_many(folder, seeds):
    library, tally = _library_in(folder), Counter()
    for seed in seeds:
        began = time.process_time()
        try:
            tally.update(play(library, seed)[0])
        except Exception:
            print(traceback.format_exc(limit=-8), flush=True)
            tally["failures"] += 1
        tally.update(
            dict.fromkeys(["CPU seconds", f"{way_of(seed)}, CPU seconds"], time.process_time() - began)
        )
    gc.collect()
    gc.freeze()  # what is left is content and catalogues
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000, help="play at least this many")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--seed", type=int, help="replay this seed alone")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--only", choices=WAYS, action="append", help="skip the seeds of other ways to play")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = stocked_for_the_soak(Path(name))
        if asked.seed is not None:
            tally, fingerprint = play(read_library(folder), asked.seed)
            print(dict(tally), fingerprint, sep="\n")
            return
        wanted = (seed for seed in count(asked.first) if way_of(seed) in (asked.only or WAYS))
        seeds, tally = list(islice(wanted, asked.games)), Counter(failures=0)
        batches = [seeds[start : start + SEEDS_A_BATCH] for start in range(0, len(seeds), SEEDS_A_BATCH)]
        with ProcessPoolExecutor(asked.workers) as pool:
            work = [pool.submit(_play_many, folder, batch) for batch in batches]
            for batch, found in zip(batches, work, strict=True):
                if found.cancelled():
                    break
                tally.update(found.result())
                totals = ", ".join(f"{tally[name]:.0f} {name}" for name in RUNNING_TOTALS)
                print(f"{totals}; go on with --first {batch[-1] + 1}", file=sys.stderr)
                for each in work if tally["games"] >= asked.games else ():
                    each.cancel()  # a batch that has begun is still counted
    print(*(f"{name}: {figure:,.0f}" for name, figure in sorted(tally.items())), sep="\n")
    sys.exit(tally["failures"] > 0)


if __name__ == "__main__":
    main()
