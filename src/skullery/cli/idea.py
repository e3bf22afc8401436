# not a message
from typing import Annotated, Any

import typer

from skullery.cli.common import AsJson, DataFolder, err, fail, out, print_json
from skullery.cli.places import data_folder
from skullery.cli.progress import progress_bar
from skullery.engine import Game, Refused
from skullery.games.story.content.model import Adventure
from skullery.games.story.idea_reader.loading import reader_for
from skullery.games.story.idea_reader.models import codes_with, is_read, model_for
from skullery.games.story.idea_reader.shapes import Meaning, Surroundings
from skullery.games.story.rules.plot.ideas.surroundings import surroundings_of_scene
from skullery.games.story.rules.plot.ideas.wording import Wording
from skullery.i18n.languages import language_for
from skullery.library.models import Models, NotDownloaded, models_folder
from skullery.tools.registry.formats import open_library

_VERDICTS = {
    "sure": "It is sure of the first:",
    "unsure": "It is unsure, and would offer these as pictures:",
    "nonsense": "It finds no idea in this.",
    "unkind": "It finds this unkind or rude, and would not show it.",
}


def idea(
    texts: Annotated[list[str], typer.Argument(metavar="TEXT...", help="Each idea in its own quotes.")],
    content: Annotated[
        str | None,
        typer.Option(metavar="FILE_OR_NAME", help="An adventure, to read them in one of its scenes."),
    ] = None,
    scene: Annotated[
        str | None, typer.Option(metavar="ID", help="The scene.", show_default="the first")
    ] = None,
    language: Annotated[
        str | None,
        typer.Option(
            metavar="TAG", help="The ideas’ language, such as es.", show_default="the adventure’s, or en"
        ),
    ] = None,
    as_json: AsJson = False,
    data: DataFolder = None,
) -> None:
    """Show how the computer game master reads each idea."""
    if scene is not None and content is None:
        raise typer.BadParameter("it needs --content, to say which adventure", param_hint="--scene")
    story = None if content is None else _story(content, data)
    language = language or (story.content.language if story else "en")
    if not is_read(language):
        fail(f"Ideas cannot be read in “{language}”, only in {', '.join(sorted(codes_with('.npz')))}.")
    around = Surroundings() if story is None else _surroundings(story, scene, language)
    models = Models(models_folder())
    models.progress_bar = progress_bar
    try:
        folder = models.fetch(model) if (model := model_for(language)) else None
    except NotDownloaded as error:
        folder = None
        err.print(f"{error} These readings go by words alone.")
    reader = reader_for(language, folder)
    assert reader
    heard = [(text, reader.read(text, around)) for text in texts]
    if as_json:
        print_json(
            [{"text": text, "approaches": each.approaches, "choice": each.choice} for text, each in heard]
        )
        return
    for text, each in heard:
        out.print(text, style="bold")
        out.print(f"  {_VERDICTS[each.reading.verdict]}")
        for meaning in each.reading.meanings:
            out.print(f"    {_described(meaning, around)}")


def _story(content: str, data: DataFolder) -> Game[Adventure, Any, Any, Any]:
    library = open_library(data_folder(data))
    library.keeps_media = False
    try:
        checked = library.check(content)
    except Refused as refusal:
        fail(refusal.message)
    if checked.game is None:
        fail(f"{content} cannot be played. {checked.problems[0]}")
    if not isinstance(checked.game.content, Adventure):
        fail(f"{content} is a {checked.kind}, and ideas are read in an adventure.")
    return checked.game


def _surroundings(story: Game[Adventure, Any, Any, Any], wanted: str | None, language: str) -> Surroundings:
    adventure = story.content
    wording = Wording(language_for(language, story), language, adventure.language)
    scenes = {scene.id: scene for scene in adventure.scenes()}
    if wanted is not None and wanted not in scenes:
        fail(f"There is no scene “{wanted}”. The scenes are {', '.join(scenes)}.")
    return surroundings_of_scene(adventure, scenes[wanted or next(iter(scenes))], wording)


def _described(meaning: Meaning, around: Surroundings) -> str:
    parts: list[str] = [meaning.approach]
    parts += [f"about {each.names[0]}" for each in around.subjects if each.key == meaning.about]
    parts += [f"with {each.names[0]}" for each in around.items if each.key == meaning.item]
    parts += [f"meaning “{each.phrases[0]}”" for each in around.written if each.key == meaning.written]
    return ", ".join(parts)
