"""The `skullery` command. Thin: the work is done further down."""  # not a message

import gc
import io
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old terminal cannot show every letter
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(f"Skullery {version('skullery')}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    if arguments[0] == "serve":
        gc.disable()  # imports make no garbage, and the server turns it on again
        from skullery.cli.serve import serve

        serve(arguments[1:])
    else:
        from skullery.cli.commands import app

        app(arguments, prog_name="skullery")
