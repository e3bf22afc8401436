# not a message
from collections.abc import Iterator
from contextlib import contextmanager

import rich.progress

from skullery.cli.common import err
from skullery.tools.common.process_pool import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """On standard error, and only in a terminal. It starts no thread, so workers can still be forked."""
    columns = (
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn(),
        rich.progress.TextColumn("{task.description}", markup=False),
    )
    hidden = not err.is_terminal
    with rich.progress.Progress(
        *columns, console=err, transient=True, auto_refresh=False, disable=hidden
    ) as bar:
        task = bar.add_task("Starting…", total=1)
        yield lambda share, doing: bar.update(task, completed=share, description=str(doing), refresh=True)
