# not a message
import contextlib
import logging
import os
import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from skullery.cli.common import DatabaseUrl, DataFolder, data_folder, fail, out
from skullery.cli.progress import progress_bar
from skullery.storage import StoreError

DEFAULT_PORT = 7855


def _start_afresh(folder: Path) -> None:
    from skullery.storage.backups import restore

    if aside := restore.start_afresh(folder):
        out.print(f"The damaged files are kept in {aside}")


def _print_qr_code(link: str) -> None:
    import segno

    with contextlib.suppress(UnicodeEncodeError):
        segno.make_qr(link).terminal(compact=True, border=2)


def _open_browser(link: str) -> None:
    import webbrowser

    webbrowser.open(link)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.", show_default="all")] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A tunnel’s or proxy’s address, for links and QR codes."),
    ] = None,
    start_afresh: Annotated[
        bool, typer.Option("--start-afresh", help="If the saved games cannot be opened, set them aside.")
    ] = False,
) -> None:
    """Start the server and open the browser."""
    # The web framework is slow to import, and `--help` does not need it.
    from skullery.server import launch
    from skullery.server.laptop import addresses

    try:
        public_url = None if public_url is None else addresses.public_origin(public_url)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--public-url") from None
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    folder = data_folder(data)
    try:
        if start_afresh:
            _start_afresh(folder)
        context, listener = launch.prepare(host, port, folder, database)
    except (launch.CannotStart, StoreError) as error:
        fail(error)
    context.public_url = public_url
    context.service.interpreter.models.progress_bar = progress_bar

    async def welcome() -> None:
        here = addresses.origin("localhost" if host in addresses.EVERY_INTERFACE else host, context.port)
        in_the_house = await context.house_origins()
        phones, *others = [public_url, *in_the_house] if public_url else in_the_house
        phone_link = f"{phones}/#pair={context.owner.new_pairing()}"
        out.print(f"Skullery is running at {phones}", style="bold")
        if others:
            out.print(f"It is also at {' and '.join(others)}")
        out.print(f"Games are saved in {'the database' if database else folder}. Press Ctrl+C to stop.\n")
        if database and launch.OWNER_KEY_VARIABLE not in os.environ:
            out.print(f"With more than one server, give each the same {launch.OWNER_KEY_VARIABLE}.\n")
        out.print("These links make a device the owner’s. Each works once, for 15 minutes.")
        out.print(f"  This computer:     {here}/#pair={context.owner.new_pairing()}")
        out.print(f"  A phone or tablet: {phone_link}")
        if not no_browser:
            link = f"{here}/#pair={context.owner.new_pairing()}"
            threading.Thread(target=_open_browser, args=(link,), daemon=True).start()
        if sys.stdout.isatty():
            _print_qr_code(phone_link)

    with contextlib.suppress(KeyboardInterrupt):
        launch.run(context, listener, welcome)
