import pytest

from tests.support.client import call, ok, refusal
from tests.tools.story.test_editor import TEXT


def tried(server, idea, text=TEXT, **where):
    return call(
        server, "POST", "/api/library/adventure/idea", server.owner_key, {"text": text, "idea": idea, **where}
    )


@pytest.mark.parametrize(
    ("idea", "where", "source", "place", "words"),
    [
        (
            "ask Granny Nettle for a cure",
            {"scene": "village"},
            "choice",
            ["acts", 0, "scenes", 0, "choices", 1],
            "say please",
        ),
        (
            "I put out the fire",
            {"scene": "village"},
            "reaction",
            ["acts", 0, "scenes", 0, "reactions", 0],
            "frog",
        ),
        (
            "I hug the dragon",
            {"scene": "cave"},
            "reaction",
            ["acts", 0, "scenes", 3, "reactions", 0],
            "green stars",
        ),
        ("I tickle the sheep", {"scene": "path"}, "way past", None, "still thinking about that"),
        ("I tickle the mayor", {"scene": "village"}, "stock", None, "mayor"),
        (
            "I shout mint sauce",
            {"card": "sheep"},
            "reaction",
            ["monsters", "sheep", "reactions", 0],
            "as white as",
        ),
        ("admire its new colour", {"card": "sheep"}, "choice", ["monsters", "sheep", "ways", 0], "a tan"),
        ("I tickle it", {"card": "sheep"}, "stock", None, "Toasted Sheep"),
    ],
)
def test_an_idea_is_shown_with_the_answer_that_it_would_get(server, idea, where, source, place, words):
    first = ok(tried(server, idea, **where))["meanings"][0]
    assert (first["source"], first["place"]) == (source, place)
    assert words in first["passed"]


@pytest.mark.parametrize(
    ("text", "scene", "cause"),
    [
        ("kind: [", "village", "Mend its problems"),
        (TEXT, "attic", "no such scene"),
        (f"{TEXT}language: fi\n", "village", "cannot be read in this story’s language"),
    ],
    ids=["broken", "no scene", "Finnish"],
)
def test_an_idea_that_cannot_be_tried_says_why(server, text, scene, cause):
    assert cause in refusal(tried(server, "I jump", text, scene=scene), 400)
