"""The `skullery` command. Thin: the work is done further down."""  # not a message

import gc
import io
import pkgutil
import sys
from typing import Any

import typer
from typer.core import TyperGroup

_COMMANDS = {
    "serve": "serve:serve",
    "list": "content:list_content",
    "check": "content:check",
    "import": "content:import_content",
    "sim": "sim:sim",
    "generate": "generate:generate",
    "idea": "idea:idea",
    "translate": "translate:translate",
    "backup": "backup:backup",
    "restore": "restore:restore",
    "odds": "odds:app",
}


class _Commands(TyperGroup):
    """Imports only the command that is run."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        alone = typer.Typer()
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:  # all, to suggest one for a slip
            found = pkgutil.resolve_name(f"{__name__}.{_COMMANDS[name]}")
            if isinstance(found, typer.Typer):
                alone.add_typer(found, name=name)
            else:
                alone.command(name)(found)
        self.commands.update(typer.main.get_group(alone).commands)
        return self.commands.get(cmd_name)


app = typer.Typer(cls=_Commands, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _skullery() -> None:
    """Tabletop games on a TV and phones. With no command, it serves."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old terminal cannot show every letter
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    if arguments[0] == "serve":
        gc.disable()  # imports make no garbage, and the server turns it on again
    app(arguments, prog_name="skullery")
