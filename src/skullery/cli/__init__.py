"""The `skullery` command. Thin: the work is done further down."""  # not a message

import io
import sys

import typer

from skullery.cli import backup, content, generate, idea, odds, restore, serve, sim, translate

app = typer.Typer(
    help="Tabletop games on a TV and phones. With no command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command("list")(content.list_content)
app.command()(content.check)
app.command("import")(content.import_content)
app.command()(sim.sim)
app.command()(generate.generate)
app.command()(idea.idea)
app.command()(translate.translate)
app.command()(backup.backup)
app.command()(restore.restore)
app.add_typer(odds.app, name="odds")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old terminal cannot show every letter
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    app(arguments, prog_name="skullery")
