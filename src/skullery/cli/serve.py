# not a message
"""`skullery serve`. It does without Typer and Rich, which would add a third to the time that it takes."""

import argparse
import contextlib
import logging
import os
import sys
import threading
from pathlib import Path
from typing import Any

from skullery.cli import places
from skullery.storage import StoreError

HELP = "Start the server and open the browser."
DEFAULT_PORT = 7855


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("A port is a number from 0 to 65535.")
    return int(text)


def _public_url(text: str) -> str:
    from skullery.server.laptop import addresses

    try:
        return addresses.public_origin(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _options(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("skullery serve", description=HELP, allow_abbrev=False)
    add = parser.add_argument
    add("--host", default="0.0.0.0", help="The address to listen on. Default: all.")
    add("--port", type=_port, default=DEFAULT_PORT, help="0 picks a free one. Default: %(default)s.")
    for flag, shape, metavar, variable, text in (
        ("--data", Path, "DIR", places.DATA_VARIABLE, places.DATA_HELP),
        ("--database", str, "URL", places.DATABASE_VARIABLE, places.DATABASE_HELP),
    ):
        default = os.environ.get(variable) or None
        add(flag, type=shape, metavar=metavar, default=default, help=f"{text} Also read from {variable}.")
    add("--no-browser", action="store_true", help="Do not open the browser.")
    tunnel = "A tunnel’s or proxy’s address, for links and QR codes."
    add("--public-url", type=_public_url, metavar="URL", help=tunnel)
    add("--start-afresh", action="store_true", help="If the saved games cannot be opened, set them aside.")
    return parser.parse_args(arguments)


def _progress_bar() -> Any:
    from skullery.cli.progress import progress_bar

    return progress_bar()


def _start_afresh(folder: Path) -> None:
    from skullery.storage.backups import restore

    if aside := restore.start_afresh(folder):
        print(f"The damaged files are kept in {aside}")


def _print_qr_code(link: str) -> None:
    import segno

    with contextlib.suppress(UnicodeEncodeError):
        segno.make_qr(link).terminal(compact=True, border=2)


def _open_browser(link: str) -> None:
    import webbrowser

    webbrowser.open(link)


def serve(arguments: list[str]) -> None:
    options = _options(arguments)
    host, database, public_url = options.host, options.database, options.public_url
    # The web framework is slow to import, and the other commands do not need it.
    from skullery.server import launch
    from skullery.server.laptop import addresses

    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    folder = places.data_folder(options.data)
    try:
        if options.start_afresh:
            _start_afresh(folder)
        context, listener = launch.prepare(host, options.port, folder, database)
    except (launch.CannotStart, StoreError) as error:
        print(error, file=sys.stderr)
        sys.exit(1)
    context.public_url = public_url
    context.service.interpreter.models.progress_bar = _progress_bar

    async def welcome() -> None:
        here = addresses.origin("localhost" if host in addresses.EVERY_INTERFACE else host, context.port)
        in_the_house = await context.house_origins()
        phones, *others = [public_url, *in_the_house] if public_url else in_the_house
        phone_link = f"{phones}/#pair={context.owner.new_pairing()}"
        print(f"Skullery is running at {phones}")
        if others:
            print(f"It is also at {' and '.join(others)}")
        print(f"Games are saved in {'the database' if database else folder}. Press Ctrl+C to stop.\n")
        if database and launch.OWNER_KEY_VARIABLE not in os.environ:
            print(f"With more than one server, give each the same {launch.OWNER_KEY_VARIABLE}.\n")
        print("These links make a device the owner’s. Each works once, for 15 minutes.")
        print(f"  This computer:     {here}/#pair={context.owner.new_pairing()}")
        print(f"  A phone or tablet: {phone_link}", flush=True)
        if not options.no_browser:
            link = f"{here}/#pair={context.owner.new_pairing()}"
            threading.Thread(target=_open_browser, args=(link,), daemon=True).start()
        if sys.stdout.isatty():
            _print_qr_code(phone_link)

    with contextlib.suppress(KeyboardInterrupt):
        launch.run(context, listener, welcome)
