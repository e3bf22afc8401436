"""S37, S38. The puzzle card, and the pieces that the whole party moves."""

from skullery.engine import Refused, refuse_if, refuse_unless, say, written
from skullery.engine.words import listed
from skullery.games.story import actions
from skullery.games.story.content.model import Puzzle, names
from skullery.games.story.content.puzzles import is_solved_by, shown_order
from skullery.games.story.content.shown import puzzle_words
from skullery.games.story.context import Context
from skullery.games.story.events import Puzzled, Turned
from skullery.games.story.rules.plot import script, typed_answers
from skullery.games.story.state import Hero, Tale


def _open_puzzle(context: Context) -> Puzzle:
    if context.tale.puzzle != "open" or context.adventure.puzzle is None or context.tale.fight:
        raise Refused(say("There is no puzzle to solve just now."))
    return context.adventure.puzzle


def spaces(puzzle: Puzzle, tale: Tale) -> list[str | None]:
    """The piece in each space of the answer. Switches have none."""
    if puzzle.kind in ("words", "switches"):
        return []
    return [tale.board.placed.get(space) for space in range(len(names(puzzle.right)))]


def act(context: Context, hero: Hero, action: actions.PuzzleMove) -> None:
    puzzle, board = _open_puzzle(context), context.tale.board
    refuse_if(say("This puzzle has no pieces. Give its answer in words.") if puzzle.kind == "words" else None)
    match action:
        case actions.PutPiece(_, piece) if puzzle.kind == "switches":
            _turn(context, hero, puzzle, _piece(puzzle, piece))
        case actions.PutPiece(_, piece, space):
            _put(context, puzzle, _piece(puzzle, piece), space)
        case actions.TakePiece(_, piece):
            key = _piece(puzzle, piece)
            refuse_unless(key in board.placed.values(), say("That piece is not in the puzzle."))
            board.placed = {space: each for space, each in board.placed.items() if each != key}
            _moved(context)
        case actions.ClearPieces():
            refuse_unless(board.placed or board.tapped, say("The puzzle is as it began."))
            board.placed, board.tapped = {}, []
            _moved(context)
        case actions.TryPieces():
            refuse_if(say("Turn every switch on.") if puzzle.kind == "switches" else None)
            pieces = [each for each in spaces(puzzle, context.tale) if each is not None]
            refuse_unless(len(pieces) == len(names(puzzle.right)), say("Fill every space first."))
            _try(context, hero, puzzle, pieces, is_right=is_solved_by(puzzle, pieces))


def _piece(puzzle: Puzzle, number: int) -> str:
    refuse_unless(number < len(puzzle.pieces), say("There is no such piece."))
    return shown_order(puzzle)[number]


def _moved(context: Context) -> None:
    context.tale.board.flop = []
    context.events.append(Puzzled("moved"))


def _put(context: Context, puzzle: Puzzle, key: str, space: int | None) -> None:
    board, filled = context.tale.board, spaces(puzzle, context.tale)
    if space is None:
        # Two children who tap the same piece at once mean the same thing.
        space = next((filled.index(each) for each in (key, None) if each in filled), len(filled) - 1)
    refuse_unless(space < len(filled), say("There is no such space."))
    board.placed = {at: each for at, each in board.placed.items() if each != key} | {space: key}
    _moved(context)


def _turn(context: Context, hero: Hero, puzzle: Puzzle, key: str) -> None:
    board = context.tale.board
    board.tapped = sorted({*board.tapped} ^ {key})
    _moved(context)
    if is_solved_by(puzzle, board.tapped):
        context.tale.actor = hero.id
        solve(context)


def _try(context: Context, hero: Hero, puzzle: Puzzle, pieces: list[str], *, is_right: bool) -> None:
    tale, board = context.tale, context.tale.board
    if pieces:
        named = listed(written(puzzle.pieces[key].name) for key in pieces)
        context.say("{name} tries {pieces}.", name=hero.name, pieces=named, beat=0.5)
    if is_right:
        tale.actor = hero.id
        solve(context)
        return
    board.flop = pieces if len(pieces) == len(names(puzzle.right)) else []
    board.placed, board.tries = {}, board.tries + 1
    context.events.append(Puzzled("wrong", beat=1.2))
    if puzzle.wrong:
        turn = (board.tries - 1) % len(puzzle.wrong)
        board.oops = puzzle_words(puzzle, f"wrong{turn + 1}", puzzle.wrong[turn].strip(), hero.name)
    else:
        board.oops = say("Wibble, wobble, flop. That is not it. Have another go!")
    context.tell(board.oops, on_card=True)


def answer(context: Context, hero: Hero, text: str, language: str) -> None:
    puzzle, text = _open_puzzle(context), " ".join(text.split())
    refuse_unless(typed_answers.words_in(text), say("Give an answer first."))
    is_right, pieces = typed_answers.judged(context, puzzle, text, language)
    if puzzle.kind != "words":
        _try(context, hero, puzzle, pieces, is_right=is_right)
    elif is_right:
        context.tale.actor = hero.id
        context.say("{name} tries “{text}”.", name=hero.name, text=text)
        solve(context)
    elif puzzle.wrong:
        context.say("{name} tries “{text}”.", name=hero.name, text=text)
        _try(context, hero, puzzle, [], is_right=False)
    else:
        context.say("{name} tries “{text}”. Nothing happens.", name=hero.name, text=text)


def hint(context: Context) -> None:
    puzzle, tale = _open_puzzle(context), context.tale
    if tale.hints > len(puzzle.hints):
        solve(context)
        return
    tale.hints += 1
    tale.board.tapped, tale.board.flop = [], []  # a hint is written for the switches as they began
    context.new_moment()
    if tale.hints <= len(puzzle.hints):
        text = puzzle_words(puzzle, f"hint{tale.hints}", puzzle.hints[tale.hints - 1].strip())
        context.tell(text, say("Hint {number}", number=tale.hints), on_card=True)
    else:
        text = puzzle_words(puzzle, "solution", puzzle.solution.strip())
        context.tell(text, say("The solution"), on_card=True)


def solve(context: Context) -> None:
    _open_puzzle(context)
    context.tale.puzzle, context.tale.told = "solved", []
    context.events.append(Turned("solved", text=say("The puzzle is solved!"), beat=2.5))
    script.run(context, context.scene.solved)
