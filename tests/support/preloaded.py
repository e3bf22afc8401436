"""What every `ForkedServer` would otherwise do for itself. Importing this does it."""

import gc
from pathlib import Path

import skullery.cli.commands
import skullery.server.app
import skullery.server.launch  # noqa: F401
import tests.support.forked  # noqa: F401
from skullery.tools.registry.formats import open_library

open_library(Path("/no-library")).everything()
gc.freeze()
