# not a message
import typer

from skullery.cli import backup, content, generate, idea, odds, restore, serve, sim, translate

app = typer.Typer(
    help="Tabletop games on a TV and phones. With no command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command(
    "serve",
    help=serve.HELP,
    add_help_option=False,
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
)
def _serve(context: typer.Context) -> None:
    serve.serve(context.args)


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
