"""Scores a reader on the model-written ideas in tests/fixtures/ideas, for tests and bench/ideas.py."""

from collections import defaultdict
from pathlib import Path

import msgspec

from skullery.games.story.idea_reader.shapes import Surroundings

FIXTURES = Path(__file__).parent.parent / "fixtures" / "ideas"
# The first adventure's scenes, as they were when in_scenes.tsv was written, and as format 1 had them.
SCENES = msgspec.json.decode((FIXTURES / "scenes.json").read_bytes(), type=dict[str, dict[str, Surroundings]])
ANY = "?"


def rows(name):
    lines = (FIXTURES / f"{name}.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def share(marks):
    return sum(is_right for is_right, _ in marks) / len(marks)


def mark_approaches(reader, ideas):
    """For each measure, whether each idea was read rightly, and how it was read."""
    marks = defaultdict(list)
    for kind, text in ideas:
        heard = reader.read(text, Surroundings())
        verdict, note = heard.reading.verdict, (text, kind, heard.approaches[:3])
        marks["first"].append((heard.approaches[0] == kind, note))
        marks["top three"].append((kind in heard.approaches[:3], note))
        if kind == "none":
            marks["nonsense is told"].append((verdict == "nonsense", note))
        else:
            marks["an idea is not turned away"].append((verdict in ("sure", "unsure"), note))
            marks["sure"].append((verdict == "sure", note))
        if verdict == "sure":
            marks["right when sure"].append((heard.approaches[0] == kind, note))
    return marks


def mark_in_scenes(reader, ideas, version):
    """A row has the scene, the idea, and part of the words of what it means, is about and uses."""
    marks = defaultdict(list)
    for scene, text, written, about, item in ideas:
        around = SCENES[version][scene]
        reading = reader.read(text, around).reading
        best = reading.meanings[0] if reading.meanings else None
        words = {each.key: each.phrases[0] for each in around.written}
        words |= {each.key: each.names[0] for each in (*around.subjects, *around.items)}
        meant, named, used = (
            words.get(getattr(best, field, None), "") for field in ("written", "about", "item")
        )
        if any(each.phrases[0].startswith(written) for each in around.written):
            marks["finds what is meant"].append((meant.startswith(written), (text, meant)))
        elif written == "-":
            marks["finds none where none is meant"].append((not meant, (text, meant)))
        for measure, wanted, found in (("subject", about, named), ("item", item, used)):
            if version == "today" and wanted != ANY:
                marks[measure].append((wanted in found if wanted else not found, (text, found)))
    return marks
