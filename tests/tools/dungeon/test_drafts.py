import random

import pytest
from msgspec.structs import replace
from ruamel.yaml import YAML

from skullery.engine.reading import Reader
from skullery.games.dungeon.content import file
from skullery.games.dungeon.content.model import Effect, Find, Parley, Pursuit, Reply, Treasure, Trigger, When
from skullery.games.dungeon.content.pieces import open_box
from skullery.games.dungeon.game import Dungeon
from skullery.games.registry import folder_of
from skullery.library import files, yaml_document
from skullery.library.checking import data_of
from skullery.tables.saves.codec import decode, encode
from skullery.tools.dungeon.drafts.from_file import draft_of
from skullery.tools.dungeon.drafts.model import Draft, DraftGoal, Room, Thing
from skullery.tools.dungeon.drafts.problems import problems_of
from skullery.tools.dungeon.drafts.starter import starter
from skullery.tools.dungeon.drafts.to_file import quest_as_yaml, trimmed
from skullery.tools.registry.formats import check_bytes

BOX = open_box(data_of(Dungeon))
STARTER = starter("Mine")
SCRAPS = [
    *(
        "a",
        "Word ",
        "long " * 30,
        " ",
        "  ",
        "\n",
        "\n\n",
        "\t",
        "\r",
        ": ",
        " #",
        ",",
        "1,000",
        "07",
        "null",
    ),
    *"'\"\\{}[]?-|>*&!%@`“é🐀\x00\x7f\x85\xa0\u2028\u200b\ufeff\ufffd",
    *("Yes", "---", "question: ", "kind: deck", "Ã©"),
]


def reopened(text):
    document, reader = yaml_document.parse(files.decode(text.encode())), Reader()
    return draft_of(document.data, reader), [
        str(mistake.message) for mistake in document.mistakes + reader.mistakes
    ]


def quest_in(text):
    checked = check_bytes(text.encode(), "")
    assert checked.problems == []
    return checked.game.content


@pytest.mark.parametrize(
    "path", sorted((folder_of(Dungeon) / "content").glob("*.yaml")), ids=lambda p: p.stem
)
def test_a_built_in_quest_is_equal_after_the_round_trip(path):
    text = path.read_text(encoding="utf-8")
    draft, left_out = reopened(text)
    assert left_out == []
    assert quest_in(quest_as_yaml(draft)) == quest_in(text)


def test_a_draft_has_every_field_of_the_format():
    def fields(*shapes):
        return {name for shape in shapes for name in shape.__struct_fields__}

    assert fields(Draft) - {"cells", "translations"} == fields(file.Heading) - {"map", "legend"}
    assert fields(Room) == fields(file.RoomEntry) - {"mark"}
    assert fields(Thing) == fields(*file.ENTRIES.values())


def test_the_largest_map_with_more_things_than_marks_is_equal_after_the_round_trip():
    rows = "\n  ".join(["@" + "." * 199, *["." * 200] * 199])
    things = "".join(f"  - {{monster: rat, name: Rat {n}, at: [{n}, {201 - n}]}}\n" for n in range(1, 201))
    text = (
        f"kind: quest\ntitle: Vast\ngoal: {{kind: slay, text: Go}}\nmap: |\n  {rows}\n"
        f"rooms: [{{at: [200, 1], name: Under a rat}}]\nthings:\n{things}"
    )
    written = quest_as_yaml(reopened(text)[0])
    assert "\nlegend:\n" in written
    assert "\nthings:\n" in written
    assert quest_in(written) == quest_in(text)


def scribble(chance):
    """Anything that the editor could make, sound or not."""

    def text():
        return "".join(chance.choices(SCRAPS, k=chance.randrange(6)))

    def name():
        return text()[:60] or None

    def treasure():
        return chance.choice([None, Treasure(chance.randrange(3), ("bow",), name(), name(), text())])

    def steps():
        some = [Effect(say=text()), Effect(give=treasure()), Effect(win=text()), Effect(open=name())]
        return tuple(chance.sample(some, chance.randrange(4)))

    def trigger():
        parley = Parley(name() or "?", text(), (Reply(name() or "?", 5, name(), steps()),))
        when = chance.choice([None, When(use=name()), When(rounds=3, countdown=name())])
        return Trigger(name(), when, (name() or "?",), do=steps(), parley=chance.choice([None, parley]))

    cells = tuple("".join(chance.choices("#.:@>", [6, 14, 1, 1, 1], k=6)) for _ in range(4))
    floor = [(x, y) for y, row in enumerate(cells, 1) for x, cell in enumerate(row, 1) if cell != "#"]
    sorts = [
        lambda at: Thing(at, monster="orc", name=name(), party=2, goal=True, alarm=True, treasure=treasure()),
        lambda at: Thing(at, furniture=chance.choice(["chest", "bed", "sofa"]), treasure=treasure()),
        lambda at: Thing(at, trap="pit", damage=chance.choice([None, 3])),
        lambda at: Thing(at, door=chance.choice(["plain", "locked", "secret"]), key=name()),
        lambda at: Thing(at, captive=text()[:60], text=text()),
        lambda at: Thing(at, plate=text()[:60], party=2),
        lambda at: Thing(at, ally="dog", name=name(), tag=name(), later=True, seeks=name(), up_to=2),
    ]
    return Draft(
        title=text()[:60],
        goal=DraftGoal(chance.choice(["slay", "fetch", "rescue", "escape"]), text()[:200]),
        next=name(),
        roamers=("bat",) * chance.randrange(3),
        pursuit=chance.choice([None, Pursuit("wolf", 3, text())]),
        **{field: text()[:200] for field in ("blurb", "intro", "alarm", "victory", "defeat")},
        cells=cells,
        rooms=tuple(
            Room(at, name(), text(), text(), None, treasure(), True) for at in chance.sample(floor, 2)
        ),
        things=tuple(chance.choice(sorts)(at) for at in floor if chance.random() < 0.25),
        finds=(Find(name() or "?", text()[:200], keep=True),) * chance.randrange(2),
        triggers=tuple(trigger() for _ in range(chance.randrange(3))),
    )


def test_any_draft_comes_back_whole_and_has_the_problems_that_check_finds():
    for seed in range(40):
        draft = scribble(random.Random(seed))
        text = quest_as_yaml(draft)
        assert reopened(text) == (trimmed(draft), []), seed
        assert YAML(typ="safe").load(text)["title"] == draft.title
        checked, (playable, snags) = check_bytes(text.encode(), ""), problems_of(draft, BOX)
        assert (playable, bool(snags)) == (checked.game is not None, bool(checked.problems)), seed


def test_the_starter_is_playable_and_written_as_a_person_would():
    text = quest_as_yaml(STARTER)
    assert quest_in(text).title == "Mine"
    assert "\n  #.@.+...g..#\n" in text
    assert "\n  c: {furniture: chest, treasure: {gold: 20}}\n" in text
    assert '\n  - mark: "@"\n    name: The way in\n' in text


def plus(*things, **fields):
    return replace(STARTER, things=STARTER.things + things, **fields)


@pytest.mark.parametrize(
    ("draft", "message", "place"),
    [
        (plus(Thing((7, 5), door="plain")), "The door here is in no wall.", (7, 5)),
        (plus(Thing((7, 5), captive="")), "This captive needs a name.", (7, 5)),
        (plus(Thing((7, 5), monster="ork")), "There is no monster called “ork”.", (7, 5)),
        (plus(Thing((7, 5), door="locked")), "A locked door needs a key. Give it a name.", (7, 5)),
        (
            plus(Thing((7, 5), furniture="pillar", treasure=Treasure(5))),
            "“pillar” cannot be searched",
            (7, 5),
        ),
        (plus(Thing((6, 4), furniture="bed")), "The goal here cannot be reached.", (9, 4)),
        (plus(Thing((7, 5), monster="orc", goal=True), goal=DraftGoal("fetch", "Go")), "is the boss", (7, 5)),
        (plus(Thing((7, 5), monster="orc", goal=True, party=2)), "a boss must be there for any", "goal"),
        (plus(rooms=(*STARTER.rooms, Room((6, 6)))), "Part them with a door or an arch.", (6, 6)),
        (plus(goal=DraftGoal("escape", "Go")), "the map has no way out.", "goal"),
        (plus(goal=DraftGoal("fetch", "Go")), "needs at least one prize.", "goal"),
        (plus(goal=DraftGoal("slay", "")), "Tell the players what their goal is.", "goal"),
        (replace(STARTER, things=(), rooms=()), "needs at least one monster.", "goal"),
        (plus(title=""), "The quest needs a title.", "title"),
        (plus(roamers=()), "Name at least one roaming monster.", "roamers"),
        (replace(STARTER, cells=(), things=(), rooms=()), "The heroes need a start.", None),
    ],
)
def test_a_problem_has_its_square_or_field_and_does_not_speak_of_the_file(draft, message, place):
    playable, snags = problems_of(draft, BOX)
    assert not playable
    assert [snag.at or snag.field for snag in snags if message in str(snag.message)] == [place], snags


GATED = replace(
    STARTER,
    things=(
        Thing((2, 3), furniture="lever", tag="up", use="Pull"),
        Thing((2, 5), furniture="lever", tag="jam", use="Kick"),
        Thing((5, 4), door="gate", tag="gate"),
        Thing((9, 4), monster="goblin"),
    ),
)
JAM = Trigger(when=When(use="jam"), do=(Effect(set="jammed"),))


def test_a_dead_end_is_shown_at_the_lever_that_makes_it():
    lift = Trigger(when=When(use="up"), unless=("jammed",), do=(Effect(open="gate"),))
    playable, (problem,) = problems_of(replace(GATED, triggers=(lift, JAM)), BOX)
    assert (playable, problem.at) == (False, (2, 5))
    assert "dead end" in str(problem.message)


def test_a_mistake_in_a_trigger_names_that_trigger():
    lift = Trigger(when=When(use="up"), do=(Effect(open="gate"), Effect(flood="?")))
    _, (problem,) = problems_of(replace(GATED, triggers=(JAM, lift)), BOX)
    assert (problem.field, problem.trigger) == ("triggers", 1)
    assert "Pick again from its list" in str(problem.message)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("reward: 30", "reward: lots", "“reward” must be a whole number"),
        ("reward: 30", "prize: 30", "no field called “prize”"),
        ("..g..", "..g.?", "“?” on the map means nothing"),
        ("{monster: goblin}", "{monster: goblin, hat: red}", "no field called “hat”"),
        ("{monster: goblin}", "goblin", "not clear what this thing is"),
        ("legend:", "legend:\n  z: {trap: pit}", "“z” marks nothing"),
        ("legend:", "things: [{trap: pit, at: [9, 4]}]\nlegend:", "no free square"),
        ("legend:", "things: none\nlegend:", "“things” cannot be read"),
        ("legend:", "triggers: [{repeat: often}]\nlegend:", "“repeat” must be"),
        ('mark: "@"', 'mark: "9"', "“The way in” is not on the map"),
    ],
)
def test_what_a_draft_cannot_hold_is_named_and_the_rest_is_kept(old, new, words):
    draft, (left_out,) = reopened(quest_as_yaml(STARTER).replace(old, new))
    assert words in str(left_out)
    assert (draft.title, draft.cells, draft.things[0]) == ("Mine", STARTER.cells, STARTER.things[0])
    assert decode(encode(draft), Draft) == draft
