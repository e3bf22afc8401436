"""The JSON Schema of an adventure file. It knows shapes only: `check` also follows the plot."""

from typing import Any

import msgspec

from skullery.engine import say
from skullery.games.story.content.model import Act, Adventure, Card, Part, Step, Vendor
from skullery.games.story.content.pieces import Box
from skullery.tools.story.field_help import FIELDS

_DICE = r"\s*[0-9]*[dD][0-9]+\s*([-+−]\s*[0-9]+\s*)?"
_TOKEN = {"$ref": "#/definitions/Token"}
_LIST_OF_TOKENS = {"type": "array", "items": _TOKEN}
_TOKENS = {"anyOf": [_TOKEN, _LIST_OF_TOKENS]}
_AMOUNT = {
    "type": ["string", "integer"],
    "pattern": f"^([0-9]{{1,3}}|{_DICE})$",
    "minimum": 0,
    "maximum": 999,
}

# Where a file may hold less than the struct's type allows.
_NARROWER: dict[type[Part], dict[str, Any]] = {
    Adventure: {"kit": _TOKENS},
    Step: {"give": _TOKENS, "take": _TOKENS, "heal": _AMOUNT, "hurt": _AMOUNT},
    Card: {"loot": _TOKENS, "damage": {"type": "string", "pattern": f"^{_DICE}$"}},
    Vendor: {"stock": _LIST_OF_TOKENS},
}
_NEVER_EMPTY: dict[type[Part], str] = {Adventure: "acts", Act: "scenes"}


def schema_of(box: Box, file_format: int) -> dict[str, Any]:
    """Draft 7, which editors support best."""
    _, generated = msgspec.json.schema_components(
        [Adventure], ref_template="#/definitions/{name}", schema_hook=lambda _: {"type": "string"}
    )
    heading = generated[Adventure.__name__]
    del heading["properties"]["box"]
    heading["properties"] = {
        "kind": {"enum": ["adventure"]},
        "format": {"enum": [file_format]},
        **heading["properties"],
        "translations": {},
    }
    heading["required"] = ["kind", *(key for key in heading["required"] if key != "box")]
    parts = {part.__name__: _described(part, generated[part.__name__]) for part in FIELDS}
    token = {"description": say("A loot token."), "enum": sorted(box.loot)}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **parts.pop(Adventure.__name__),
        "title": say("A Skullery adventure"),
        "description": say("Scenes in acts, for Story Adventure. “skullery check” also finds dead ends."),
        "definitions": parts | {"Token": token},  # not a message
    }


def _described(part: type[Part], generated: dict[str, Any]) -> dict[str, Any]:
    fields = {
        key: {"description": FIELDS[part][key], **_NARROWER.get(part, {}).get(key, _as_written(shape))}
        for key, shape in generated["properties"].items()
    }
    if part in _NEVER_EMPTY:
        fields[_NEVER_EMPTY[part]]["minItems"] = 1
    return {
        "type": "object",
        "properties": fields,
        "required": generated["required"],
        "additionalProperties": False,
    }


def _as_written(generated: dict[str, Any]) -> dict[str, Any]:
    shape = dict(generated)
    if shape.get("default") in (None, "", (), [], {}):
        shape.pop("default", None)
    if "anyOf" in shape:
        # A file leaves a field out, where the struct has None.
        forms = [_as_written(form) for form in shape.pop("anyOf") if form != {"type": "null"}]
        return shape | (forms[0] if len(forms) == 1 else {"anyOf": forms})
    if shape.get("type") == "string":
        shape["type"] = ["string", "number"]  # Skullery reads 12 as text where it wants text
    for key in ("items", "additionalProperties"):
        if isinstance(shape.get(key), dict):
            shape[key] = _as_written(shape[key])
    if "prefixItems" in shape:
        shape["items"] = shape.pop("prefixItems")
    return shape
