"""Valid input, a little damaged. Each function takes a `random.Random` from Hypothesis."""

import copy
import io
import re
import zipfile

from msgspec import inspect

from tests.support.media import zipped

NUMBERS = [0, 1, -1, 2, 3, 7, 255, 256, 10**4, 2**31, 2**63, -(2**63), 10**30]
TEXTS = ["", " ", "\0", "\n", "0", "-1", "²", "٣", "9" * 5000, "{name} {0} {", "d0", "100d100", "ß" * 24]
TEXTS += ["\u202e", "💀", "../x", "<b>", "%s", "a+b", "nan", "1e999", "not", "party ²", "gold", "null"]
ODD_VALUES = [None, True, False, 0.5, -0.0, 1e308, [], {}, [[]], [None], {"type": None}, *NUMBERS, *TEXTS]
SYNTAX = [*"\n\r\t\"'\\{}[]:,;#&*!|>-=~%@\0", "\ufeff", "\u2028", ": ", "- ", "&a ", "*a", "<<: ", "---\n"]
SYNTAX += [
    "!!binary ",
    "? ",
    "\\ud800",
    "&#xD800;",
    "%ff",
    "{{c1::",
    "{#",
    "..",
    "::",
    "9" * 5000,
    "1e999",
    "²",
]
SYNTAX += [
    "\n@plural ",
    "\n@right ",
    "{name}",
    "{name__a}",
    " | ",
    "\\u-1?",
    "\\bin9 ",
    "<x>",
    "</",
    "&#0;",
    "**",
]
WORDS = [0, 1, 0x7F, 0xFF, 0x7FFF, 0xFFFF, 0x7FFFFFFF, 0xFFFFFFFF]  # as sizes and counts in a binary file


def _places(value):
    """Each container, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])


def mutated(value, random):
    root = [copy.deepcopy(value)]
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        places = list(_places(root))
        holder, key = random.choice(places)
        old, kind = holder[key], random.randrange(7)
        if kind == 0 and holder is not root:
            del holder[key]
        elif kind == 1 and isinstance(old, list):
            holder[key] = copy.deepcopy(old[:1] * random.choice([0, 2, 30]) + old[::-1] * random.randrange(2))
        elif kind == 2:
            holder[key] = copy.deepcopy(random.choice(ODD_VALUES))
        elif kind == 3 and isinstance(old, int | str):
            holder[key] = random.choice(TEXTS if isinstance(old, str) else [*NUMBERS, old + 1, old - 1])
        elif kind == 4 and isinstance(old, str):
            holder[key] = scrambled_text(old, random)
        else:  # a value of the same type from elsewhere gets furthest past the checks of shape
            alike = [each[name] for each, name in places if type(each[name]) is type(old)]
            holder[key] = copy.deepcopy(random.choice(alike))
    return root[0]


def scrambled(data, random):
    for _ in range(random.choice([1, 1, 2, 5])):
        start = random.randrange(len(data) + 1)
        end, other = start + random.choice([0, 0, 1, 3, 20]), random.randrange(len(data) + 1)
        if random.random() < 0.3 and (word := re.compile(rb"\w+").search(data, start)):
            start, end = word.span()
        patch = random.choice([random.choice(SYNTAX + TEXTS).encode()] * 4 + [data[other : other + 30], b""])
        patch = random.randbytes(2) if random.random() < 0.05 else patch
        data = data[:start] + patch + (b"" if random.random() < 0.03 else data[end:])
    return data


def scrambled_text(text, random):
    return scrambled(text.encode(), random).decode(errors="replace")


def overwritten(data, random):
    """Of the same length, so that a binary file's offsets hold. Half of the changes are in its heading."""
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 5])):
        word = random.choice(WORDS)
        patch = word.to_bytes(max(1, -(-word.bit_length() // 8)), random.choice(["big", "little"]))
        patch = random.choice([patch, random.randbytes(1)])
        start = random.randrange(random.choice([len(data), min(len(data), 120)]))
        data[start : start + len(patch)] = patch[: len(data) - start]
    return bytes(data)


def damaged(data, random):
    return random.choice([scrambled, overwritten])(data, random) if data else data


def with_a_damaged_part(archive, random, part=None):
    opened = zipfile.ZipFile(io.BytesIO(archive))
    parts = {name: opened.read(name) for name in opened.namelist()}
    part = part or random.choice(list(parts))
    if (whim := random.random()) < 0.05:
        del parts[part]
    elif whim < 0.15:
        parts["x" + scrambled_text(part, random)[:200]] = parts.pop(part)
    else:
        parts[part] = damaged(parts[part], random)
    return zipped(parts)


def instance_of(shape, random, known):
    """Plain data of an inspected type. Its numbers and texts are often from `known`, such as a view."""
    match shape:
        case inspect.UnionType(types=kinds):
            return instance_of(random.choice(kinds), random, known)
        case inspect.StructType():
            fields = (field for field in shape.fields if field.required or random.random() < 0.6)
            tag = {shape.tag_field: shape.tag} if shape.tag else {}
            return tag | {field.encode_name: instance_of(field.type, random, known) for field in fields}
        case inspect.LiteralType(values=values):
            return random.choice(values)
        case inspect.TupleType(item_types=kinds):
            return [instance_of(kind, random, known) for kind in kinds]
        case inspect.CollectionType(item_type=kind):
            return [instance_of(kind, random, known) for _ in range(random.randrange(4))]
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.IntType() | inspect.FloatType():
            return random.choice([random.randrange(8), random.choice(known[int])])
        case inspect.StrType():
            return random.choice(known[str])
        case inspect.NoneType():
            return None
    return random.choice(random.choice(list(known.values())))


def values_in(data):
    values = [each for holder, key in _places(data) for each in (key, holder[key])]
    return {kind: sorted({each for each in values if type(each) is kind}) for kind in (int, str)}
