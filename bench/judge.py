"""Measures the typed-answer judge against labelled answers.

The file is a TSV with the columns question, accepted (answers split by "|"), given and label (1 is right).
A column named language is optional.

The hard kinds in docs/judge.md are 400 questions, each with a right and a wrong answer, in four batches.
Two were written without sight of the judge's code, and scored 99.0% each. Two were written after reading
it, with rarer names and forms, and scored 90.5% and 93.5%. NQ301 is from ehsk/OpenQA-eval, and
qb-answer-checker was given each accepted answer in turn. Times are with the garbage collector off.
"""

import argparse
import csv
import gc
import statistics
import sys
import time
from pathlib import Path
from typing import NamedTuple

from skullery.games.trivia.judge import judge_answer, prepare

COLUMNS = ("question", "accepted", "given", "label")


class Outcome(NamedTuple):
    is_right: bool
    was_accepted: bool
    milliseconds: float


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    if not rows:
        raise ValueError("it has no rows")
    for number, row in enumerate(rows, start=1):
        if any(row.get(column) is None for column in COLUMNS) or row["label"] not in ("0", "1"):
            raise ValueError(f"row {number} needs the columns {', '.join(COLUMNS)}, with a label of 0 or 1")
    return rows


def judge_row(row: dict[str, str]) -> Outcome:
    accepted = row["accepted"].split("|")
    started = time.thread_time()
    ruling = judge_answer(row["given"], accepted, row["question"], row.get("language", "en"))
    return Outcome(row["label"] == "1", ruling, (time.thread_time() - started) * 1000)


def share(hits: list[bool]) -> str:
    return f"{sum(hits) / len(hits):.1%} ({sum(hits)}/{len(hits)})" if hits else "none to count"


def describe(outcomes: list[Outcome]) -> str:
    agreed = [outcome.is_right == outcome.was_accepted for outcome in outcomes]
    let_in = [outcome.was_accepted for outcome in outcomes if not outcome.is_right]
    kept_out = [not outcome.was_accepted for outcome in outcomes if outcome.is_right]
    return f"agreement {share(agreed)}, wrong accepted {share(let_in)}, right refused {share(kept_out)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tsv", type=Path)
    path = parser.parse_args().tsv
    try:
        rows = read_rows(path)
    except (OSError, ValueError, csv.Error) as error:
        sys.exit(f"Cannot use {path}: {error}")
    started = time.thread_time()
    for language in {row.get("language", "en") for row in rows}:
        prepare(language)
    print(f"CPU to load, once: {(time.thread_time() - started) * 1000:.0f} ms")
    gc.disable()  # A full collection is the whole program's cost, whichever ruling it lands in.
    outcomes = [judge_row(row) for row in rows]
    print(describe(outcomes))
    times = sorted(outcome.milliseconds for outcome in outcomes)
    print(
        f"CPU an answer: mean {statistics.mean(times):.2f} ms, median {statistics.median(times):.2f} ms, "
        f"99th percentile {times[len(times) * 99 // 100]:.2f} ms, slowest {times[-1]:.2f} ms"
    )


if __name__ == "__main__":
    main()
