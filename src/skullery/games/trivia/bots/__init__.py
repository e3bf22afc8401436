"""How bots play. They get a view, which never holds the answer."""

from statistics import mode

from skullery.engine import Action, Chance, Message, Prompt, Strength
from skullery.games.trivia.actions import Answer, Heal, NameLevel, Wound
from skullery.games.trivia.content.card import LEVELS
from skullery.games.trivia.info import ACCURACY
from skullery.games.trivia.rules.odds import LevelOdds
from skullery.games.trivia.view.views import CharacterView, DuelView

# What a bot thinks things are worth, in markers.
_KILL_WORTH = 3.0
_HEAL_IN_DANGER_WORTH = 1.5
_DANGER = 2  # wounds from the end
_WHIM = 0.25  # a level's worth varies by up to this share, so that bots do not always ask the same


def accuracy(strength: Strength, fixed: float | None) -> tuple[float, ...]:
    return ACCURACY[strength] if fixed is None else (fixed,) * len(LEVELS)


def decide(view: DuelView, prompt: Prompt, chance: Chance) -> Action:
    if prompt.kind == "level":
        return name_level(_level(view, chance), view.categories, chance)
    if prompt.kind == "place":
        return _placement(view, [choice.action for choice in prompt.choices])
    if prompt.kind == "attempt" and view.question is not None and view.question.suggestions:
        return Answer(mode(each.value for each in view.question.suggestions))  # it takes its side's word
    assert prompt.fallback is not None
    return prompt.fallback


def name_level(level: int, offer: list[list[Message]], chance: Chance) -> NameLevel:
    """T34. A bot knows every category equally well, so it takes any."""
    return NameLevel(level, str(chance.pick("category", offer[level - 1])) if offer[level - 1] else None)


def _life(character: CharacterView) -> int:
    return character.limit - character.wounds


def _level(view: DuelView, chance: Chance) -> int:
    assert view.bot is not None
    if view.bot.level is not None:
        return view.bot.level
    knows = accuracy(view.bot.strength, view.bot.accuracy)
    in_danger = _life(view.characters[view.active]) <= _DANGER

    def worth(odds: LevelOdds) -> float:
        right = knows[odds.level - 1]
        gain = odds.draws + _KILL_WORTH * odds.kill + (_HEAL_IN_DANGER_WORTH * odds.heal if in_danger else 0)
        loss = odds.backfire * (_KILL_WORTH if in_danger else 1)
        whim = 1 + _WHIM * chance.below("whim", 100) / 100
        return right * gain * whim - (1 - right) * loss

    return max(view.odds, key=worth).level


def _placement(view: DuelView, placements: list[Action]) -> Action:
    """Kill if it can, heal if it must, and otherwise go for the weakest. Never declines (T10)."""
    assert view.bot is not None
    wounds = [placement for placement in placements if isinstance(placement, Wound)]
    wound = min(wounds, key=lambda each: _life(view.characters[each.character]))
    if Heal() not in placements:
        return wound
    if view.bot.level is not None or view.bot.accuracy is not None:
        return Heal()
    kills = _life(view.characters[wound.character]) == 1
    return Heal() if not kills and _life(view.characters[view.active]) <= _DANGER + 1 else wound
