"""`who` is the figure that acts. A seat plays its own characters, and the game master may play anyone."""

# ruff: noqa: F403, F405
from typing import TypeAlias

from skullery.games.story.actions.deeds import *
from skullery.games.story.actions.fields import *
from skullery.games.story.actions.folio import *
from skullery.games.story.actions.gm import *
from skullery.games.story.actions.loot import *
from skullery.games.story.actions.plot import *

StoryAction: TypeAlias = Joining | FolioAction | LootAction | Deed | StoryMove | Lead | GmTool
