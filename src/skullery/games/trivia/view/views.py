"""What each viewer sees of a duel."""

from msgspec import Struct
from msgspec.structs import asdict

from skullery.engine import Message, Player, Seat, Strength, Viewer
from skullery.engine.capabilities import Standing
from skullery.engine.message import written
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.content.wording import Wording
from skullery.games.trivia.rules.dealing import categories_on_offer
from skullery.games.trivia.rules.honours import Honour, honours
from skullery.games.trivia.rules.odds import LevelOdds, level_odds
from skullery.games.trivia.state import ClassName, Duel, Options, Question, Stage
from skullery.games.trivia.view.face import CardFace, Solution, face_of, shown_answer, solution_of


class CharacterView(Struct):
    name: Message  # a pair's is a list of names
    kind: ClassName
    members: list[Seat]
    wounds: int
    limit: int


class TeamView(Struct):
    name: str
    members: list[Seat]
    characters: list[int]
    spokesperson: Seat | None  # now or, if it is not the team's turn, next; None when it is out


class Remark(Struct):
    name: str
    text: Message
    value: str  # the answer that takes it up


class QuestionView(CardFace):
    level: int
    answerer: Seat
    qm: Seat | None
    given: Message | None
    right: bool | None
    solution: Solution | None  # for a human QM and those who vote, and for everyone after the ruling
    suggestions: list[Remark]  # from the viewer's own side, for those who may confer
    my_guess: Message | None


class SideScore(Struct):
    name: str
    points: int


class BotStyle(Struct):
    strength: Strength
    level: int | None
    accuracy: float | None


class DuelView(Struct, tag_field="style", tag="classic"):
    stage: Stage
    turn: int
    characters: list[CharacterView]
    starter: int
    active: int
    speaker: Seat
    drawer: Seat
    pool: dict[ClassName, int]
    hand: list[ClassName]
    spare: list[ClassName]
    question: QuestionView | None
    odds: tuple[LevelOdds, ...]
    categories: list[list[Message]]  # while a level is to be named: what is on offer at each
    cutthroat: bool
    side_scores: list[SideScore]
    bot: BotStyle | None  # when the viewer is a bot: what it knows of itself
    teams: list[TeamView]  # only in a tournament
    tournament_qm: Seat | None
    honours: list[Honour]  # only of a duel that was finished before players had results


def view(duel: Duel, piles: Piles, viewer: Viewer) -> DuelView:
    return DuelView(
        stage=duel.stage,
        turn=duel.turn,
        characters=[
            CharacterView(duel.title(each), each.kind, each.members, each.wounds, each.limit)
            for each in duel.characters
        ],
        starter=duel.starter,
        active=duel.active,
        speaker=duel.speaker,
        drawer=duel.drawer,
        pool=dict(duel.pool),
        hand=list(duel.hand),
        spare=list(duel.spare),
        question=_question(duel, piles.wording(duel.question.card), viewer) if duel.question else None,
        odds=level_odds(duel) if duel.stage == "level" else (),
        categories=shown_offer(categories_on_offer(piles, duel.order, duel.options, duel.speaker))
        if duel.stage == "level"
        else [],
        cutthroat=duel.options.cutthroat,
        side_scores=[SideScore(duel.name(seat), points) for seat, points in duel.side_scores.items()],
        bot=bot_style(duel.options, duel.players[viewer]) if viewer in duel.players else None,
        teams=[_team(duel, index) for index in range(len(duel.teams))] if duel.teams else [],
        tournament_qm=duel.tournament_qm(),
        honours=honours(duel) if duel.stage == "over" and not duel.deeds else [],
    )


def shown_offer(offer: list[list[str]]) -> list[list[Message]]:
    return [[written(name) for name in names] for names in offer]


def bot_style(options: Options, player: Player) -> BotStyle | None:
    return BotStyle(player.bot, options.bot_level, options.accuracy_of(player.seat)) if player.bot else None


def sees_more(duel: Duel, seat: Seat) -> bool:
    if seat in duel.players and duel.players[seat].bot:
        return True
    question = duel.question
    return question is not None and bool(
        _is_told_early(duel, question, seat) or seat in question.guesses or question.suggestions
    )


def _is_told_early(duel: Duel, question: Question, seat: Seat) -> bool:
    """T6 and T21."""
    return seat == question.qm or (duel.stage == "vote" and seat in duel.voters())


def replay_view(duel: Duel, piles: Piles) -> DuelView:
    seen = view(duel, piles, None)
    if seen.question is not None:
        seen.question.solution = solution_of(piles.wording(duel.asked.card))
    return seen


def _team(duel: Duel, index: int) -> TeamView:
    team = duel.teams[index]
    characters = [place for place, each in enumerate(duel.characters) if each.team == index]
    speaking = duel.current.team == index and duel.stage != "over"
    return TeamView(
        team.name, team.members, characters, duel.speaker if speaking else duel.spokesperson(index)
    )


def standings(duel: Duel) -> list[Standing]:
    def standing(index: int, name: str) -> Standing:
        own = [each for each in duel.characters if each.team == index]
        return Standing(name, sum(each.life for each in own), sum(each.limit for each in own))

    return [standing(index, team.name) for index, team in enumerate(duel.teams)]


def _question(duel: Duel, wording: Wording, viewer: Viewer) -> QuestionView:
    question = duel.asked
    knows = question.shown or (viewer is not None and _is_told_early(duel, question, viewer))
    confers = duel.stage == "question" and viewer in duel.conferring()
    return QuestionView(
        **asdict(face_of(wording, question.choice_order)),
        level=question.level,
        answerer=question.answerer,
        qm=question.qm,
        given=shown_answer(duel, wording),
        right=question.right,
        solution=solution_of(wording) if knows else None,
        suggestions=[
            Remark(duel.name(seat), wording.shown(text), text) for seat, text in question.suggestions.items()
        ]
        if confers
        else [],
        my_guess=wording.shown(question.guesses[viewer]) if viewer in question.guesses else None,
    )
