import random
from io import BytesIO

from skullery.games.english.sorted_lines import SortedLines


def test_a_search_finds_what_reading_every_line_would():
    luck = random.Random(1)
    words = ["".join(luck.choices("abcé", k=luck.randint(1, 8))) for _ in range(4000)]
    lines = sorted({f"{word}\t{len(word)}" for word in words[:3000]})
    found = SortedLines(BytesIO("\n".join(lines).encode()))
    assert len(list(found)) > 3
    at_edges = [block.decode().split()[0] for block in found]
    for word in (*words[2900:3100], *at_edges, lines[-1].split()[0], "!", "ü"):
        for opening in (word, f"{word}\t"):
            expected = next((line[len(opening) :] for line in lines if line.startswith(opening)), None)
            assert found.rest_of_line(opening) == expected


def test_no_lines_hold_nothing():
    assert SortedLines(BytesIO()).rest_of_line("a") is None
