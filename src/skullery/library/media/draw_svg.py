"""A script that turns the SVG on its input into a PNG. Its arguments are the size, and "fonts" or nothing.

It has a process of its own, since a few lines of SVG can make the renderer abort, or work for hours.
"""  # not a message

import sys
from contextlib import suppress

import resvg_py

MOST_BYTES = 2 * 1024**3
MOST_SECONDS = 60  # in case the server has gone, and cannot end it sooner


def _main(side: int, has_text: bool) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # there may be a lower limit, and macOS may refuse the second
            resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    svg = sys.stdin.buffer.read().decode()
    png = resvg_py.svg_to_bytes(svg, width=side, height=side, dpi=96, skip_system_fonts=not has_text)
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    _main(int(sys.argv[1]), "fonts" in sys.argv)
