"""Content whose every secret is a marker."""

import json
import re
from itertools import count
from pathlib import Path

from skullery.engine.media import MEDIA_NAME
from skullery.games.dungeon.game import Dungeon
from skullery.games.registry import folder_of
from skullery.games.story.game import Story
from skullery.library import yaml_document
from skullery.tables.saves.codec import encode
from skullery.tools.story.routes import STARTER
from tests.guards.effort import IS_LONG
from tests.support import media
from tests.support.translating import with_translations

# A trap has no text, so its square and kind stand for it. A number card's answer is known by its decimals.
MARKER = re.compile(
    rf'zq\w+?qz|"square":\d+,"kind":"(?:pit|spear)"|(?<=\b0[.,])7316\d\d1|{MEDIA_NAME.pattern}'
)
LANGUAGES = ("es", "fr", "de")

_TRANSLATED = re.compile(r"(?<=\d)([a-z]{2})qz$")
_SOAKS_CONTENT = Path(__file__).parents[1] / "durability" / "content"

_numbers = count()


def marker(what):
    return f"zq{what}{next(_numbers)}qz"


def marks(*values):
    return set(MARKER.findall(encode(values).decode()))


def kind_of(mark):
    if mark.startswith("zq"):
        return re.sub(r"^zq|\d+\w*qz$", "", mark)
    return "trap" if "square" in mark else "number" if mark.isdigit() else mark.rpartition(".")[2]


def original_of(mark):
    """The marker that it translates, or else itself."""
    return _TRANSLATED.sub("qz", mark)


def language_of(mark):
    return found[1] if (found := _TRANSLATED.search(mark)) else "en"


def translated(document, library_folder):
    """With a marker of its own for each secret in each language."""
    translators = {tag: lambda text, tag=tag: re.sub(r"(?<=\d)qz", f"{tag}qz", text) for tag in LANGUAGES}
    return with_translations(document, translators, beside=library_folder)


def _planted(value, keys, key=None):
    if isinstance(value, dict):
        return {name: _planted(inner, keys, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_planted(inner, keys, key) for inner in value]
    is_words = key in keys and isinstance(value, str) and value not in ("boss", "ally", "true")
    return marker(key) if is_words and not MARKER.fullmatch(value) else value


def _read(path):
    return yaml_document.parse(path.read_text(encoding="utf-8")).data


def deck():
    card = {"question": "", "answers": ["", ""], "explanation": "", "source": ""}
    cards = [_planted(card, card) | {"level": 1 + number % 5} for number in range(40)]
    return {"kind": "deck", "title": "Marked", "questions": cards}


def deck_of_every_kind(library_folder):
    """Its pictures and sounds are put in the folder, under names that are markers too."""
    cards, files = deck()["questions"][:25], {}
    for number, card in enumerate(cards):
        match number // 5:
            case 0 | 1:
                files[name := f"{marker('file')}.png"] = media.picture("PNG", (16 + number, 16))
                card |= {"picture": name, "alt": marker("alt")}
            case 2:
                files[name := f"{marker('file')}.wav"] = media.sound(seconds=0.05 + number / 100)
                card |= {"sound": name, "alt": marker("alt")}
            case 3:
                del card["answers"]
                card |= {"number": float(f"0.7316{number}1"), "within": 0, "unit": marker("unit")}
            case 4 if number % 2:
                del card["answers"]
                card |= {"order": [marker("item") for _ in range(3)]}
    media.write(files, library_folder)
    return {"kind": "deck", "title": "Marked", "questions": cards}


_CELLAR = {
    "kind": "quest",
    "goal": {"kind": "slay", "text": "Find the orc."},
    "victory": "",
    "defeat": "",
    "map": "################\n#@..#k..#...#4c#\n#..^+.1.L.2.$..#\n#...#..^#.B.####\n################\n",
    "rooms": [{"mark": mark, "name": "", "text": "", "note": "", "treasure": {"text": ""}} for mark in "124"],
    "legend": {
        "^": {"trap": "pit"},
        "L": {"door": "locked", "key": "iron key"},
        "k": {"furniture": "chest", "treasure": {"key": "iron key", "text": ""}},
        "c": {"furniture": "chest", "treasure": {"gold": 5, "text": ""}},
        "B": {"monster": "orc", "name": "", "goal": True, "treasure": {"gold": 1, "text": ""}},
    },
}


def _marked_quest(document, tags=()):
    """A find's name, a tag and a flag each become one marker, wherever they stand."""
    finds, text = [each["name"] for each in document.get("finds", ())], json.dumps(document)
    for name in (*finds, *tags):
        text = text.replace(json.dumps(name), f'"{marker("find" if name in finds else "tag")}"')
    told = {"name", "text", "note", "victory", "defeat", "say", "label", "who", "goal", "win", "countdown"}
    return _planted(json.loads(text), told) | {"title": "Marked", "goal": document["goal"]}


def quest():
    return _marked_quest(
        _read(folder_of(Dungeon) / "content" / "1-the-bone-cellar.yaml") if IS_LONG else _CELLAR
    )


def quest_with_triggers():
    """One answer needs what is never found, and one trigger waits for longer than the quest lasts."""
    document = _read(_SOAKS_CONTENT / "the-sluice.yaml")
    document["finds"][0]["text"] = ""
    document["legend"]["x"]["name"] = ""
    document["finds"].append({"name": "a crown", "text": ""})
    document["triggers"][1]["parley"]["choices"].insert(
        0, {"label": "", "needs": "a crown", "do": [{"say": ""}]}
    )
    document["triggers"].append(
        {"when": {"rounds": 99}, "do": [{"say": ""}, {"set": "a crown"}, {"goal": ""}]}
    )
    document["triggers"] = [each | {"name": ""} for each in document["triggers"]]
    return _marked_quest(document, ("hall", "vault", "guard", "thief", "boss", "pulled"))


def adventure():
    if IS_LONG:
        document = _read(folder_of(Story) / "content" / "1-the-runaway-pudding.yaml")
    else:
        document = _read(STARTER)
        village = document["acts"][0]["scenes"][0]
        village["enter"], village["solved"] = [{"puzzle": True}], [{"say": "", "secret": ""}]
        village["things"]["ghost"] = {"name": "", "icon": "ghost", "if": "party 5"}
        document["acts"][0]["scenes"][-1]["enter"] = [{"monsters": "cook"}]
        document["monsters"] |= _read(_SOAKS_CONTENT / "the-cross-cook.yaml")["monsters"]
        texts = dict.fromkeys(("title", "front", "back", "solution"), "")
        document["puzzle"] = texts | {"hints": ["", ""], "answers": [""]}
    told = {"title", "name", "text", "aloud", "say", "label", "for", "beaten", "fail", "ending", "rescues"}
    puzzle = {"front", "back", "hints", "solution", "answers"}
    ideas = {"do", "pass", "examples", "also", "warning", "foiled", "gives_up"}
    planted = _planted(document, told | puzzle | ideas | {"secret", "guide"})
    if ghost := planted["acts"][0]["scenes"][0]["things"].get("ghost"):
        ghost["name"] = marker("secret")  # it is there only for a larger party
    planted["puzzle"].pop("keys", None)
    return planted | {"title": "Marked"}


def shelve(data_folder, name, document):
    (data_folder / "library" / f"{name}.yaml").write_text(json.dumps(document), encoding="utf-8")
