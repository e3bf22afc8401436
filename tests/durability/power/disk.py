"""A disk as harsh as the law allows, which gives the files that a power cut could leave.

- A write or a change of size is safe once a flush of its file, begun after it, has finished. Until then each
  of its sectors may be lost, whatever happens to later ones, and the file may have grown by zeros or garbage.
- A name that was made or removed is safe once its folder has been flushed. Until then that may be lost,
  whatever happens to later ones. A flush of the file itself does nothing for its name.
- A rename is lost whole or kept whole, except that flushing one of two folders saves only that folder's half.
- A file that is written through memory, as SQLite's index of its log is, holds anything.

A tree maps each path to its bytes, or to None for a folder. Files and folders are known by a number.
"""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

SECTOR = 512
ROOT = 0
_CHANCES_OF_KEEPING = (0, 0.3, 0.5, 0.7, 0.95, 1)


class Write(NamedTuple):
    label: str
    file: int
    offset: int
    data: bytes


class Resize(NamedTuple):
    label: str
    file: int
    size: int


class Naming(NamedTuple):
    label: str
    entries: tuple[tuple[int, str, int | None], ...]  # a folder, a name, and what that now leads to


class Flush(NamedTuple):
    label: str
    file: int
    covers: int  # how many events had finished when it began


def tree_of(root):
    return {path.relative_to(root): path.read_bytes() if path.is_file() else None for path in root.rglob("*")}


def build(tree, root):
    root.mkdir(exist_ok=True)
    for path, data in sorted(tree.items()):
        (root / path).mkdir() if data is None else (root / path).write_bytes(data)


class Disk:
    def __init__(self, tree):
        self.events = []  # in the order that they finished
        self.mapped = set()
        self.folders = {ROOT: {}}  # as they are after the last event
        self._first_data = [b""]
        numbers = {Path(): ROOT}
        for path, data in sorted(tree.items()):
            numbers[path] = self.folders[numbers[path.parent]][path.name] = self.new(data)
        self._first_folders = {number: dict(names) for number, names in self.folders.items()}

    def new(self, data):
        number = len(self._first_data)
        self._first_data.append(data)
        if data is None:
            self.folders[number] = {}
        return number

    def find(self, path):
        number = ROOT
        for name in path.parts:
            number = self.folders.get(number, {}).get(name)
        return number

    def name(self, label, *paths_and_numbers):
        entries = tuple((self.find(path.parent), path.name, number) for path, number in paths_and_numbers)
        self.events.append(Naming(label, entries))
        for folder, name, number in entries:
            self.folders[folder][name] = number

    def after(self, count, luck, keeping=None, ignored=lambda flush: False):
        """The tree, if the power goes after `count` events. `keeping` is the chance for what is not safe."""
        events, safe_before = self.events[:count], defaultdict(int)
        for event in events:
            if type(event) is Flush and not ignored(event):
                safe_before[event.file] = max(safe_before[event.file], event.covers)

        def chance():
            return luck.choice(_CHANCES_OF_KEEPING) if keeping is None else keeping

        folders = defaultdict(dict, {number: dict(names) for number, names in self._first_folders.items()})
        changes, names_chance = defaultdict(list), chance()
        for index, event in enumerate(events):
            if type(event) is Naming:
                is_kept = luck.random() < names_chance
                for folder, name, number in event.entries:
                    if is_kept or index < safe_before[folder]:
                        folders[folder][name] = number
            elif type(event) is not Flush:
                changes[event.file].append((event, index < safe_before[event.file]))

        def walk(folder, path):
            for name, number in folders[folder].items():
                if number in self.folders:
                    yield path / name, None
                    yield from walk(number, path / name)
                elif number is not None:
                    data = _contents(self._first_data[number], changes[number], chance(), luck)
                    yield path / name, luck.randbytes(len(data)) if number in self.mapped else data

        return dict(walk(ROOT, Path()))


def _contents(first, changes, chance, luck):
    data, filler, grows = bytearray(first), luck.choice((bytes, luck.randbytes)), luck.random() < 0.7

    def grow(size, filler):
        if size > len(data):
            data.extend(filler(size - len(data)))

    for event, is_safe in changes:
        if type(event) is Resize:
            if is_safe or luck.random() < chance:
                del data[event.size :]
                grow(event.size, bytes)
            continue
        start, end = event.offset, event.offset + len(event.data)
        if is_safe or chance == 1:
            grow(start, bytes)
            data[start:end] = event.data
            continue
        for sector in range(start - start % SECTOR, end, SECTOR):
            low, high = max(start, sector), min(end, sector + SECTOR)
            if luck.random() < chance:
                grow(low, filler)
                data[low:high] = event.data[low - start : high - start]
            elif grows:
                grow(high, filler)
    return bytes(data)
