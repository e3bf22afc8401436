"""Where the games are kept, as each command is told."""  # not a message

from pathlib import Path

import platformdirs

DATA_VARIABLE, DATABASE_VARIABLE = "SKULLERY_DATA", "SKULLERY_DATABASE"
DATA_HELP = "The folder of saved games and your own content."
DATABASE_HELP = "A PostgreSQL database, in which several servers share the games and the library."


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("skullery", appauthor=False)
