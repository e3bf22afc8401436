"""Each distribution against a count of every way that the dice can fall."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from typer.testing import CliRunner

from skullery.cli.commands import app


def run(*arguments):
    return CliRunner().invoke(app, ["odds", *map(str, arguments)])


def printed(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return {int(value): Fraction(odds) for value, odds in json.loads(result.stdout)["distribution"].items()}


def counted(outcomes):
    ways = Counter(outcomes)
    return {value: Fraction(count, ways.total()) for value, count in ways.items()}


def falls(*sides):
    return product(*(range(1, each + 1) for each in sides))


@pytest.mark.parametrize(
    ("expression", "sides", "total"),
    [
        ("d20", (20,), sum),
        ("2d6+4", (6, 6), lambda dice: sum(dice) + 4),
        (" 3D4 − 5 ", (4, 4, 4), lambda dice: sum(dice) - 5),
        ("d8+2d6-d4+1", (8, 6, 6, 4), lambda dice: sum(dice[:3]) - dice[3] + 1),
    ],
)
def test_a_roll(expression, sides, total):
    assert printed("roll", expression) == counted(map(total, falls(*sides)))


@pytest.mark.parametrize(("defender", "blocks_on"), [("hero", (4, 5)), ("monster", (6,))])
@pytest.mark.parametrize(("attack", "defence"), [(0, 2), (1, 0), (2, 2), (3, 2), (1, 4)])
def test_a_battle(attack, defence, defender, blocks_on):
    def damage(dice):
        return max(0, sum(die <= 3 for die in dice[:attack]) - sum(die in blocks_on for die in dice[attack:]))

    odds = printed("battle", "--attack", attack, "--defence", defence, "--defender", defender)
    assert odds == counted(map(damage, falls(*[6] * (attack + defence))))


@pytest.mark.parametrize("to_hit", [-3, 1, 2, 11, 20, 25])
@pytest.mark.parametrize(("bonus", "armour"), [(0, 0), (1, 3), (-3, 1), (0, 20)])
def test_an_attack(to_hit, bonus, armour):
    def damage(dice):
        d20, rolled = dice[0], sum(dice[1:]) + bonus
        if d20 == 20:
            return max(0, 2 * rolled - armour)
        return max(0, rolled - armour) if d20 > 1 and d20 >= to_hit else 0

    odds = printed("attack", "--to-hit", to_hit, "--damage", f"2d4{bonus:+}", "--armour", armour)
    assert odds == counted(map(damage, falls(20, 4, 4)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("roll", "999999d999999"), "1 to 100 dice"),
        (("roll", "100d100"), "too many to list"),
        (("roll", "+".join(["20d100"] * 5)), "too many to list"),
        (("roll", "9" * 5000), "not a roll of dice"),
        (("roll", "2d"), "not a roll of dice"),
        (("roll", ""), "not a roll of dice"),
        (("battle", "--attack", 10**9, "--defence", 1, "--defender", "hero"), "0 to 100 battle dice"),
        (("attack", "--to-hit", 5, "--damage", "d6", "--armour", -1), "Armour is from 0"),
    ],
)
def test_what_is_huge_or_no_roll_is_refused(arguments, cause):
    result = run(*arguments)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_the_chart_shows_fractions_and_bars():
    rows = [line.split() for line in run("roll", "2d2").stdout.splitlines()[1:4]]
    assert [row[:4] for row in rows] == [
        ["2", "1/4", "25.0%", "100%"],
        ["3", "1/2", "50.0%", "75.0%"],
        ["4", "1/4", "25.0%", "25.0%"],
    ]
    assert [len(row[4]) for row in rows] == [15, 30, 15]
