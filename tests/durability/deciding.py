"""What a person at the soak's tables does when asked. Mostly what a bot would: play at random never ends."""

from functools import cache

from skullery.engine import Chance
from skullery.games.story import actions as story
from skullery.games.trivia.party.answering import card_of
from skullery.games.trivia.party.state import Party
from tests.durability.library import in_mock_spanish
from tests.games.contract import subject_of
from tests.support import ideas


def subject_for(snapshot):
    return subject_of("trivia.party" if isinstance(snapshot.play, Party) else snapshot.table.game)


def decide(snapshot, seat, asked, tag, luck):
    """`asked` is the prompt as the phone has it, and `tag` is the phone's language."""
    pending, game = snapshot.table.pending, snapshot.game
    if pending and pending.roll.roller == seat and luck.random() < 0.7:
        roll = pending.roll
        return {"type": "enter_dice", "sides": [luck.randint(1, roll.die.sides) for _ in range(roll.count)]}
    prompts = snapshot.prompts.get(seat, ())
    prompt = next((each for each in prompts if snapshot.prompt_id(seat, each) == asked.id), None)
    if prompt is None or pending or snapshot.in_lobby:
        return luck.choice(asked.actions() or [{"type": "roll_for_me"}])
    chance, whim = Chance(str(luck.random())), luck.random()
    is_party = isinstance(snapshot.play, Party)
    if prompt.kind == "idea" and whim < 0.6:
        return prompt.form.action | {"text": luck.choice(_ideas(tag, is_rude=whim < 0.1))}
    if prompt.kind == "puzzle" and game.content.puzzle.pieces and whim < 0.7:
        return _move_a_piece(prompt.form.action["who"], game.content.puzzle, luck)
    if prompt.form and (whim < (0.4 if is_party else 0.05) or not prompt.choices):
        return subject_for(snapshot).fill_form(snapshot.view(seat), prompt, chance)
    if snapshot.table.game == "trivia":  # a bot's attempt is not for people
        if prompt.form and (card := _card_for(snapshot, seat)) and whim < (0.9 if is_party else 0.7):
            is_translated = tag == "es" and card.kind == "text" and luck.random() < 0.5
            answer = in_mock_spanish(card.solution[0]) if is_translated else card.solution[0]
            return prompt.form.action | {prompt.form.field: answer}
    elif asked.holds_up_play and whim > 0.15:
        return game.bot(snapshot.view(seat), prompt, chance)
    return luck.choice(asked.actions() or [prompt.fallback])


def _card_for(snapshot, seat):
    play, piles = snapshot.play, snapshot.game.piles
    if isinstance(play, Party):
        return card_of(play, piles, seat)
    return play.question and piles.cards[play.question.card]


@cache
def _ideas(tag, *, is_rude):
    ending = "" if tag == "en" else f"_{tag}"
    if is_rude:
        return [text for kind, text in ideas.rows(f"manners{ending}") if kind == "unkind"]
    return [text for _, text in ideas.rows(f"test{ending}")]


def _move_a_piece(who, puzzle, luck):
    piece = luck.randrange(len(puzzle.pieces))
    put = story.PutPiece(who, piece)
    return luck.choice([put, put, put, story.TakePiece(who, piece), story.TryPieces(who)])
