"""S32, S38. The open puzzle. A piece goes by its place in the row, since its id might give it away."""

from skullery.engine import written
from skullery.games.story.content.model import Puzzle, names
from skullery.games.story.content.puzzles import lit, shown_order
from skullery.games.story.content.shown import numbered_words, puzzle_words
from skullery.games.story.context import Situation
from skullery.games.story.rules.plot.puzzle import spaces
from skullery.games.story.state import Tale
from skullery.games.story.view.shapes import BoardView, PieceView, PuzzleView


def puzzle_view(situation: Situation) -> PuzzleView | None:
    tale, puzzle = situation.tale, situation.adventure.puzzle
    if puzzle is None or tale.puzzle != "open":
        return None
    solution = puzzle_words(puzzle, "solution", puzzle.solution) if tale.hints > len(puzzle.hints) else None
    hints = list(numbered_words(puzzle, "hint", puzzle.hints[: tale.hints]))
    front, back = puzzle_words(puzzle, "front", puzzle.front), puzzle_words(puzzle, "back", puzzle.back)
    board = board_view(puzzle, tale)
    keys = (
        tuple(piece.name for piece in board.pieces) if board else numbered_words(puzzle, "key", puzzle.keys)
    )
    return PuzzleView(written(puzzle.title), front, back, keys, hints, solution, puzzle.icon, board)


def board_view(puzzle: Puzzle, tale: Tale) -> BoardView | None:
    if puzzle.kind == "words":
        return None
    order, board, filled = shown_order(puzzle), tale.board, spaces(puzzle, tale)
    is_switches = puzzle.kind == "switches"
    on = lit(puzzle, board.tapped) if is_switches else set()
    pieces = []
    for key in order:
        piece = puzzle.pieces[key]
        flips = [order.index(each) for each in names(piece.flips) if is_switches and each != key]
        pieces.append(
            PieceView(written(piece.name), piece.icon, written(piece.text), piece.colour, flips, key in on)
        )
    places = puzzle.places.values() if puzzle.kind == "match" else ()
    return BoardView(
        kind=puzzle.kind,
        stacked=puzzle.kind == "order" and puzzle.stacked,
        pieces=pieces,
        places=[PieceView(written(each.name), each.icon, written(each.text), each.colour) for each in places],
        spaces=[None if key is None else order.index(key) for key in filled],
        can_try=bool(filled) and None not in filled,
        can_clear=bool(board.placed or board.tapped),
        tries=board.tries,
        flop=[order.index(key) for key in board.flop],
        oops=board.oops if board.flop else None,
    )
