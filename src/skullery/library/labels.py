"""What a list shows of a file, and the two ways to learn that without checking it.

The built-in files' labels are written down in `built_in.json`, by revision, so an edited file has none there.
"""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from skullery.engine import Message, say
from skullery.engine.capabilities import Chapter, chapter_of
from skullery.engine.message import from_saved
from skullery.games.registry import GAMES
from skullery.library.checking import Checked
from skullery.library.text import tidy, title_from
from skullery.library.yaml_events import YAMLError, events, events_in

BUILT_IN = Path(__file__).with_name("built_in.json")
END_BYTES = 4096  # of each end of a file that is skimmed

_NOT_CHECKED = say("A large file, which is checked when it is chosen.")


class Label(Struct):
    kind: str
    title: str
    summary: Message
    chapter: Chapter


def label_of(checked: Checked) -> Label | None:
    """None if it cannot be played."""
    if (game := checked.game) is None:
        return None
    return Label(game.info.content_kind, checked.title, checked.summary, chapter_of(game))


@cache
def written_down() -> dict[str, Label]:
    return msgspec.json.decode(BUILT_IN.read_bytes(), type=dict[str, Label], dec_hook=from_saved)


def as_json(labels: dict[str, Label]) -> bytes:
    return (
        msgspec.json.format(msgspec.json.encode(labels, enc_hook=Message.saved, order="deterministic"))
        + b"\n"
    )


def skimmed(name: str, head: bytes, tail: bytes) -> Label:
    """From a file's two ends. One that names no kind there is taken for a deck, as most large ones are."""
    last_lines = re.findall(r"\n((?:kind|title):.*)", tail.decode(errors="replace"))
    encoding = json.detect_encoding(head)  # YAML has JSON's rule, and `files.decode` is slow to load
    fields = _top_fields("\n".join(last_lines)) | _top_fields(head.decode(encoding, errors="replace"))
    kinds, kind = list(GAMES.names_by_kind()), fields.get("kind", "").lower()
    title = tidy(fields.get("title", ""))
    title = title if title and "\ufffd" not in title else title_from(f"{name}.yaml")
    return Label(kind if kind in kinds else kinds[0], title, _NOT_CHECKED, chapter_of(None))


def _top_fields(text: str) -> dict[str, str]:
    """Those that hold plain text, as far as the YAML is valid."""
    depth, nodes = 0, []
    with suppress(YAMLError):
        for event in events_in(text):
            if isinstance(event, events.NodeEvent) and depth == 1:
                nodes.append(getattr(event, "value", ""))
            depth += isinstance(event, events.CollectionStartEvent)
            depth -= isinstance(event, events.CollectionEndEvent)
    return dict(zip(nodes[::2], nodes[1::2], strict=False))
