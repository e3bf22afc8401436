# not a message
import contextlib
from typing import Annotated, Any

import msgspec
import typer

from skullery.cli import sim_figures, sim_text
from skullery.cli.common import AsJson, DataFolder, err, fail, out, print_json
from skullery.cli.places import data_folder
from skullery.cli.progress import progress_bar
from skullery.engine import Refused, Setup, verbatim
from skullery.engine.capabilities import HasBalanceReport
from skullery.engine.reading import read_options
from skullery.engine.words import listed, shortened, with_suggestion
from skullery.games.registry import GAMES, AnyGame, game_named
from skullery.games.trivia.state import MOST_CHARACTERS
from skullery.games.trivia.state import Options as DuelOptions
from skullery.library.library import playable
from skullery.tools.common import report, simulator
from skullery.tools.common.process_pool import ProcessPool
from skullery.tools.registry.formats import open_library
from skullery.tools.trivia import handicap

USUAL_PLAYERS = 4
USUAL_GAMES = 200

_FEW_GAMES = 20  # not worth starting workers for
_SOME_SKILLS = "apprentice,adventurer,sage"


def _options(pairs: list[str]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for pair in pairs:
        key, equals, text = pair.partition("=")
        if not equals:
            raise typer.BadParameter(f"Write “{pair}” as KEY=VALUE.")
        options[key] = text
        with contextlib.suppress(msgspec.DecodeError):
            options[key] = msgspec.json.decode(text)
    return options


def sim(
    game: Annotated[str, typer.Argument(help=f"The game: {listed(GAMES, 'or')}.")],
    content: Annotated[str | None, typer.Option(help="A file, or a name from `skullery list`.")] = None,
    players: Annotated[
        int | None, typer.Option(help="How many bots play, not counting a game master.", show_default="4")
    ] = None,
    all_sizes: Annotated[
        bool, typer.Option("--all-sizes", help="A quest or adventure: also play every other size of party.")
    ] = False,
    skills: Annotated[
        str | None,
        typer.Option(metavar="LIST", help=f"Trivia: find a handicap for players such as {_SOME_SKILLS}."),
    ] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="A table option.")] = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, help="How many games to play.", show_default="200; 1000 with --skills"),
    ] = None,
    seed: Annotated[str, typer.Option(help="The same seed gives the same games.")] = "1",
    level: Annotated[int | None, typer.Option(min=1, max=5, help="Trivia: always ask this level.")] = None,
    accuracy: Annotated[
        float | None, typer.Option(min=0, max=1, help="Trivia: how often bots are right.")
    ] = None,
    as_json: AsJson = False,
    data: DataFolder = None,
) -> None:
    """Let bots play, and report how often they won, how long it took, and where they fell.

    A long run uses every core, and gives the same figures as on one.
    """
    library = open_library(data_folder(data))
    try:
        kind = game_named(game)
        bot_style = {"bot_level": level, "bot_accuracy": accuracy}
        chosen = _options(option or []) | {
            key: value for key, value in bot_style.items() if value is not None
        }
        options = read_options(chosen, kind.types.options)
    except Refused as refusal:
        raise typer.BadParameter(str(refusal)) from None
    try:
        if content is None:
            _, bound = library.open(game, None)
        else:
            library.keeps_media = False
            checked = library.check(content)
            bound = playable(checked, game, content)
            for problem in checked.problems:
                err.print(str(problem))
    except Refused as refusal:
        fail(refusal)
    try:
        if all_sizes and not isinstance(bound, HasBalanceReport):
            raise typer.BadParameter("--all-sizes is for a quest or an adventure.")
        if skills is None:
            setups = report.party_setups(bound, options) if all_sizes else {}
            if players is None:
                players = min(USUAL_PLAYERS, max(setups, default=USUAL_PLAYERS))
            setup = simulator.bot_setup(bound, players, options)
            _balance(bound, setups | {players: setup}, players, games or USUAL_GAMES, seed, as_json)
        else:
            contenders = _contenders(bound, skills, options, players)
            _handicap(bound, options, contenders, games or handicap.USUAL_GAMES, seed, as_json)
    except Refused as refusal:
        raise typer.BadParameter(str(refusal)) from None


def _pool(games: int) -> ProcessPool:
    return ProcessPool(None if games > _FEW_GAMES else 0)


def _balance(
    game: AnyGame, setups: dict[int, Setup[Any]], players: int, games: int, seed: str, as_json: bool
) -> None:
    with _pool(games * len(setups)) as pool, progress_bar() as progress:
        played = report.play_parties(pool, game, setups, games, seed, progress)
    figures = sim_figures.of_games(played[players])
    made = report.report_on(game, played) if isinstance(game, HasBalanceReport) else None
    if made is None:
        figures["wins_by_seat"] = sim_figures.wins_by_seat(played[players], players)
    if as_json:
        print_json(figures | (sim_figures.of_report(made, played, players) if made else {}))
    else:
        lines = sim_text.of_report(made) if made else sim_text.of_figures(figures)
        out.print("\n".join([*lines, *sim_text.of_pace(figures, players)]))


def _contenders(game: AnyGame, skills: str, options: Any, players: int | None) -> list[handicap.Contender]:
    if not isinstance(options, DuelOptions):
        raise typer.BadParameter("--skills is for trivia.")
    if options.teams or options.bot_accuracy is not None or options.bot_accuracies:
        raise typer.BadParameter(
            "--skills cannot go with teams or --accuracy: each player has a skill of their own."
        )
    known = {str(kind.name).lower(): kind for kind in game.info.bots}
    names = [name.strip().lower() for name in skills.split(",")]
    for name in names:
        if name not in known:
            sentence = verbatim(f"There is no skill called “{shortened(name)}”.")
            raise Refused(with_suggestion(sentence, name, known))
    if not 2 <= len(names) <= MOST_CHARACTERS:
        raise typer.BadParameter(f"--skills takes 2 to {MOST_CHARACTERS} skills, such as {_SOME_SKILLS}.")
    if players not in (None, len(names)):
        raise typer.BadParameter(f"--skills names {len(names)} players, but --players is {players}.")
    simulator.bot_setup(game, len(names), options)
    return [
        handicap.Contender(
            f"{seat}. {known[name].name}", known[name].strength, options.limits.get(seat, options.wounds)
        )
        for seat, name in enumerate(names, 1)
    ]


def _handicap(
    game: AnyGame, options: Any, players: list[handicap.Contender], games: int, seed: str, as_json: bool
) -> None:
    with _pool(games) as pool, progress_bar() as progress:
        found, played = handicap.even_out(pool, game, players, options, games, seed, progress)
    if as_json:
        fields = msgspec.structs.asdict(found) | {"verdict": str(found.verdict)}
        print_json(sim_figures.of_games(played) | {"handicap": fields})
    else:
        out.print("\n".join(sim_text.of_handicap(found)))
