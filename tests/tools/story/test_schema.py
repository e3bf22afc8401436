"""The published schema, as another editor would use it: on YAML that is read the usual way."""

import json
import re
from pathlib import Path

import msgspec
import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from skullery.games.registry import folder_of
from skullery.games.story.game import Story
from skullery.tools.registry.formats import check_bytes
from skullery.tools.story.field_help import FIELDS
from skullery.tools.story.routes import STARTER, adventure_schema

DOCS = Path(__file__).parents[3] / "docs"
PUBLISHED = (DOCS / "adventure.schema.json").read_text(encoding="utf-8")
FILES = [
    STARTER,
    DOCS / "examples/the-lost-bell.yaml",
    *sorted((folder_of(Story) / "content").glob("*.yaml")),
]


def faults(text):
    return list(Draft7Validator(json.loads(PUBLISHED)).iter_errors(YAML(typ="safe").load(text)))


def starter_with(old, new):
    text = STARTER.read_text(encoding="utf-8")
    assert old in text
    return text.replace(old, new, 1)


def test_the_published_schema_is_up_to_date_and_valid():
    assert json.dumps(adventure_schema(), indent=2, default=str) + "\n" == PUBLISHED, (
        "Run: npm run --prefix web types"
    )
    Draft7Validator.check_schema(json.loads(PUBLISHED))


def test_the_glossary_describes_no_field_that_is_gone():
    for part, words in FIELDS.items():
        assert words.keys() - {"kind", "format", "translations"} <= {
            each.encode_name for each in msgspec.structs.fields(part)
        }


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_our_own_adventures_fit(path):
    assert faults(path.read_text(encoding="utf-8")) == []


def test_the_manuals_example_fits():
    page = (DOCS / "adventures.md").read_text(encoding="utf-8")
    assert faults(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hurt: d2", "hurt: 3"),
        ("damage: d4", "damage: 2D6 + 1"),
        ("title: Hic!", "title: 1066"),
        ("check: DEX", "check: [DEX, WIS]"),
        ("give: trumpet", "give: [trumpet, rope]"),
        ("kind: adventure", "kind: adventure\nformat: 1"),
    ],
)
def test_what_the_check_allows_fits(old, new):
    text = starter_with(old, new)
    assert check_bytes(text.encode(), "a.yaml").problems == []
    assert faults(text) == []


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("kind: adventure", "kind: story", "$.kind"),
        ("kind: adventure", "kind: adventure\nbox: {a: b}", "$"),
        ("levels: [0, 1]", "levels: 1", "$.levels"),
        ("levels: [0, 1]", "levels: [0, 11]", "$.levels[1]"),
        ("        tile: green\n", "", "$.acts[0].scenes[0]"),
        ("aloud: The sheep", "alowd: The sheep", "$.acts[0].scenes[2]"),
        ("check: DEX", "check: CHA", "$.acts[0].scenes[1].choices[0].check"),
        ("- go: charge", "go: charge", "$.acts[0].scenes[1].choices[1].do"),
        ("give: trumpet", "give: trombone", "$.acts[0].scenes[1].search[0].give"),
        ("hurt: d2", "hurt: a bit", "$.acts[0].scenes[3].choices[1].fail[0].hurt"),
        ("damage: d4", "damage: 4", "$.monsters.sheep.damage"),
        ("to_hit: 14", "to_hit: 21", "$.monsters.sheep.to_hit"),
        ("look: meadow", "look: grass", "$.tiles.green.look"),
        ("at: [18, 4]", "at: [18]", "$.tiles.green.props[1].at"),
    ],
)
def test_a_typical_mistake_does_not_fit(old, new, where):
    text = starter_with(old, new)
    assert check_bytes(text.encode(), "a.yaml").problems
    assert [fault.json_path for fault in faults(text)] == [where]
