"""Writes the client's types from the Python structs. With --check, fails if they are stale.

JSON Schema tools mark a field with a default as optional, which is wrong for what the server sends.
"""

import json
import sys
from pathlib import Path
from typing import Any

from msgspec import UNSET, inspect

from skullery.engine import Action, Message
from skullery.engine.lobby import Lobby
from skullery.games.registry import GAMES
from skullery.games.story.content.model import Adventure
from skullery.library import listing
from skullery.library.models import ModelStatus
from skullery.server.routes import bodies
from skullery.server.routes.languages import TableLanguages
from skullery.storage import Damage
from skullery.tables.commands import commands
from skullery.tables.records.records import SavedRecord
from skullery.tables.saves.books import Book
from skullery.tables.saves.repair import Listed
from skullery.tables.saves.replays import Finished
from skullery.tables.sync.updates import Update
from skullery.tables.tournaments import team_changes
from skullery.tables.tournaments.bracket import Bracket
from skullery.tools.common import report_shapes, translating
from skullery.tools.dungeon import routes as dungeon
from skullery.tools.dungeon.printing import QuestKit
from skullery.tools.registry.preview import Preview
from skullery.tools.story import routes as story
from skullery.tools.story.printing import AdventureKit
from skullery.tools.trivia import editor, handicap
from skullery.tools.trivia.printing import DeckKit

SOURCE = Path(__file__).parent.parent / "src"
HEADER = "// Generated from the Python structs by scripts/write_types.py. Do not edit.\n"

API = {
    "Amendment": team_changes.Amendment,
    "HostCommand": commands.HostCommand,
    "SeatCommand": commands.SeatCommand,
    **{
        shape.__name__: shape
        for shape in (
            *(Book, Update, Lobby, Bracket, Finished, bodies.Imported, Listed, SavedRecord, Damage),
            *(ModelStatus, TableLanguages),
            *(
                bodies.Catalogue,
                bodies.Continued,
                bodies.Joined,
                bodies.Link,
                bodies.Network,
                bodies.Paired,
                bodies.TableMade,
            ),
        )
    },
}
LIBRARY = {
    "DeckEdit": editor.DeckEdit,
    "DeckPage": editor.DeckPage,
    "DungeonRequest": dungeon.DungeonRequest,
    "MapRequest": dungeon.MapRequest,
    "NewDungeon": dungeon.NewDungeon,
    "FileText": listing.FileText,
    "Preview": Preview,
    "KeptCopy": listing.KeptCopy,
    "TranslationPage": translating.TranslationPage,
    "TranslationSaved": translating.TranslationSaved,
}
REPORT = {"Report": report_shapes.Report, "Handicap": handicap.Handicap}
PRINT = {"trivia": DeckKit, "dungeon": QuestKit, "story": AdventureKit}


class Module:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def name(self, shape: inspect.Type) -> str:
        match shape:
            case inspect.Metadata():
                return self.name(shape.type)
            case inspect.NoneType():
                return "null"
            case inspect.BoolType():
                return "boolean"
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.StrType():
                return "string"
            case inspect.CustomType() if shape.cls is Message:
                return "string"
            case inspect.LiteralType():
                return " | ".join(json.dumps(value) for value in shape.values)
            case inspect.UnionType():
                return " | ".join(self.name(each) for each in shape.types)
            case inspect.CollectionType():
                return f"Array<{self.name(shape.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(self.name(each) for each in shape.item_types)}]"
            case inspect.NamedTupleType():
                return f"[{', '.join(f'{field.name}: {self.name(field.type)}' for field in shape.fields)}]"
            case inspect.DictType():
                return f"Partial<Record<{self.name(shape.key_type)}, {self.name(shape.value_type)}>>"
            case inspect.StructType():
                return self._interface(shape)
            case inspect.AnyType():
                return "unknown"
        raise TypeError(f"No TypeScript type for {shape}")

    def _interface(self, shape: inspect.StructType) -> str:
        name = shape.cls.__name__
        if self._classes.setdefault(name, shape.cls) is not shape.cls:
            raise TypeError(f"Two structs are called {name}")
        if name not in self.interfaces:
            self.interfaces[name] = ""  # a struct may refer to itself
            omits = shape.cls.__struct_config__.omit_defaults or issubclass(shape.cls, Action)
            defaults = dict(
                zip(
                    reversed(shape.cls.__struct_fields__),
                    reversed(shape.cls.__struct_defaults__),
                    strict=False,
                )
            )
            lines = [f"  {shape.tag_field}: {json.dumps(shape.tag)};"] if shape.tag else []
            for field in shape.fields:
                optional = not field.required and (omits or defaults.get(field.name) is UNSET)
                lines.append(f"  {field.encode_name}{'?' * optional}: {self.name(field.type)};")
            self.interfaces[name] = "\n".join([f"export interface {name} {{", *lines, "}"])
        return name


def module_text(shapes: dict[str, Any]) -> str:
    module = Module()
    named = {name: module.name(inspect.type_info(shape)) for name, shape in shapes.items()}
    aliases = [f"export type {name} = {value};" for name, value in named.items() if name != value]
    return "\n".join([HEADER, *aliases, *module.interfaces.values(), ""])


def main() -> None:
    files = {SOURCE / "api" / "types.gen.ts": module_text(API)}
    files[SOURCE / "library" / "types.gen.ts"] = module_text(LIBRARY)
    files[SOURCE / "library" / "report" / "types.gen.ts"] = module_text(REPORT)
    quest = {"OpenQuest": dungeon.OpenQuest, "WrittenQuest": dungeon.WrittenQuest}
    files[SOURCE / "games" / "dungeon" / "editor" / "types.gen.ts"] = module_text(quest)
    files[SOURCE / "games/story/editor/types.gen.ts"] = module_text(
        {"CheckedAdventure": story.CheckedAdventure, "Adventure": Adventure, "TriedIdea": story.TriedIdea}
    )
    schema = json.dumps(story.adventure_schema(), indent=2, default=str)
    files[SOURCE.parent.parent / "docs" / "adventure.schema.json"] = schema + "\n"
    for name, kit in PRINT.items():
        files[SOURCE / "games" / name / "print" / "types.gen.ts"] = module_text({kit.__name__: kit})
    for name, game in GAMES.items():
        types = game.types
        shapes = {
            "View": types.view,
            "GameAction": types.action,
            "GameEvent": types.event,
            "GamePick": types.pick,
            **({"GameBook": types.book} if types.book else {}),
        }
        files[SOURCE / "games" / name / "types.gen.ts"] = module_text(shapes)
    for path, text in files.items():
        if "--check" not in sys.argv:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is stale. Run: npm run --prefix web build")


main()
