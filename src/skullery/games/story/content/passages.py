"""How many words are read out between two chances to act. It is advice, and never a mistake."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from skullery.engine import Message, say
from skullery.engine.reading import Place
from skullery.games.story.content.checks.flow import Flow
from skullery.games.story.content.checks.reachability import Explorer
from skullery.games.story.content.checks.relevance import facts_of
from skullery.games.story.content.checks.state_sets import ALWAYS, StateSets, TooComplex
from skullery.games.story.content.conditions import FIGHT_FLAGS, terms
from skullery.games.story.content.model import Adventure, Option, Reaction, Scene, Steps, names, steps_of
from skullery.games.story.content.outline import Spot, spots

MOST_WORDS = 120
_STOCK_LINE = 25  # words, about: the general line that comes before `onward`
_MOST_STEPS = 100_000  # of work, after which the rest goes unmeasured
_MOST_LOGIC = 400_000
_LONGEST_CHAIN = 200  # steps

_Facts: TypeAlias = dict[str, bool]  # named as in flow.py


class LongPassage(NamedTuple):
    place: Place  # where the chain starts
    scene: str | None
    words: int
    parts: tuple[str, ...]  # each passage of it, in order

    @property
    def advice(self) -> Message:
        return say(
            "{words} words are read out from here before anyone may act. "
            "Young children listen to about {most}. Cut some, or put a choice in between.",
            words=self.words,
            most=MOST_WORDS,
        )


class _Chain(NamedTuple):
    parts: tuple[str, ...]
    assumed: _Facts  # of the moment when it starts
    known: _Facts

    def said(self, *texts: str) -> "_Chain":
        return self._replace(parts=(*self.parts, *filter(None, texts)))

    def given(self, fact: str, value: bool) -> "_Chain | None":
        if fact in self.known:
            return self if self.known[fact] == value else None
        return _Chain(self.parts, self.assumed | {fact: value}, self.known | {fact: value})

    def setting(self, facts: _Facts) -> "_Chain":
        return self._replace(known=self.known | facts)

    def split(self, condition: str) -> tuple["_Chain | None", list["_Chain"]]:
        """The chain if the condition holds, and those in which it does not."""
        holding: _Chain | None = self
        failing = []
        for term in terms(condition):
            if holding is not None:
                fact = f"{term.word} {term.value}"
                failing.append(holding.given(fact, not term.wanted))
                holding = holding.given(fact, term.wanted)
        return holding, [each for each in failing if each]


def count_words(*texts: str) -> int:
    return sum(any(map(str.isalnum, word)) for text in texts for word in text.split())


def long_passages(adventure: Adventure) -> list[LongPassage]:
    """For each place where reading starts, the longest chain that a party could hear, if too long."""
    return [each for each in _Measure(adventure).everything() if each.words > MOST_WORDS]


class _Measure:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure, self.steps_left = adventure, _MOST_STEPS
        self.scenes = {scene.id: scene for scene in adventure.scenes()}

    def everything(self) -> Iterator[LongPassage]:
        adventure = self.adventure
        for spot in spots(adventure):
            if spot.place[-1] == 0:
                fresh = _Chain(
                    (), {}, {f"visited {each.id}": False for each in adventure.acts[spot.act].scenes}
                )
                yield from self._longest(spot, (*spot.place, "aloud"), self._enter(fresh, spot.scene.id, 0))
            for place, chain, steps, extra in self._starts(spot):
                yield from self._longest(spot, place, self._run(chain, steps, 0), extra)
        alone: list[tuple[Place, tuple[str, ...]]] = [
            (("endings", n), (each.text, adventure.ending)) for n, each in enumerate(adventure.endings)
        ] or [(("ending",), (adventure.ending,))]
        if adventure.puzzle:
            alone.append((("puzzle",), (adventure.puzzle.front, adventure.puzzle.back)))
        for place, parts in alone:
            yield LongPassage(place, None, count_words(*parts), parts)

    def _starts(self, spot: Spot) -> Iterator[tuple[Place, _Chain, Steps, int]]:
        scene, place = spot.scene, spot.place
        here = _Chain((), {}, {f"visited {scene.id}": True})
        yield (*place, "search"), here, scene.search, 0
        yield (*place, "solved"), here, scene.solved, 0
        yield (*place, "onward"), here, scene.onward, _STOCK_LINE
        lists: dict[str, Sequence[Option | Reaction]] = {
            "choices": scene.choices,
            "reactions": scene.reactions,
        }
        for key, answers in lists.items():
            for index, each in enumerate(answers):
                if chain := here.split(each.when)[0]:
                    for name, result in (("do", each.do), ("pass", each.passed), ("fail", each.failed)):
                        yield (*place, key, index, name), chain, steps_of(result), 0
        for how, flag in FIGHT_FLAGS.items() if scene.defeated else ():
            ended = here.setting({f"flag {each}": each == flag for each in FIGHT_FLAGS.values()})
            yield (*place, "defeated", how), ended.said(self._last_words(scene, how)), scene.defeated, 0

    def _last_words(self, scene: Scene, how: str) -> str:
        met = {name for steps in scene.step_lists() for step in steps for name in names(step.monsters)}
        cards = [card for name, card in self.adventure.monsters.items() if name in met]
        texts = {
            "won": [card.beaten for card in cards],
            "talked": [text for card in cards for text in (card.gives_up, *(way.say for way in card.ways))],
            "rescued": list(self.adventure.rescues),
        }
        return max(texts[how], key=count_words, default="")

    def _run(self, chain: _Chain, steps: Steps, depth: int) -> Iterator[_Chain]:
        self.steps_left -= 1
        if not steps or depth > _LONGEST_CHAIN or self.steps_left < 0:
            yield chain
            return
        step, rest = steps[0], steps[1:]
        holding, failing = chain.split(step.when)
        for each in failing:
            yield from self._run(each, rest, depth + 1)
        if holding is None:
            return
        facts = {f"flag {name}": True for name in names(step.set)}
        facts |= {f"flag {name}": False for name in names(step.clear)}
        facts |= {f"ally {name}": True for name in names(step.ally)}
        facts |= {f"ally {name}": False for name in names(step.leave)}
        cards = [self.adventure.monsters.get(name) for name in names(step.monsters)]
        entrances = [card.phases[0].say for card in cards if card and card.phases]
        holding = holding.said(step.say, *entrances).setting(facts)
        if step.go in self.scenes:
            yield from self._enter(holding, step.go, depth + 1)
        else:
            yield from self._run(holding, () if step.end else rest, depth + 1)

    def _enter(self, chain: _Chain, name: str, depth: int) -> Iterator[_Chain]:
        scene, visited = self.scenes[name], f"visited {name}"
        if first := chain.given(visited, False):
            yield from self._run(first.said(scene.aloud).setting({visited: True}), scene.enter, depth)
        if later := chain.given(visited, True):
            yield from self._run(later, scene.again, depth)

    def _longest(
        self, spot: Spot, place: Place, chains: Iterator[_Chain], extra: int = 0
    ) -> Iterator[LongPassage]:
        counted = [(count_words(*chain.parts) + extra, chain) for chain in chains]
        for words, chain in sorted(counted, key=lambda each: -each[0]):
            if words <= MOST_WORDS:
                return
            if self._can_happen(spot, chain.assumed, is_opening=place[-1] == "aloud"):
                start = place[:-1] if place[-2] == "defeated" else place
                yield LongPassage(start, spot.scene.id, words, chain.parts)
                return

    @cached_property
    def _explorer(self) -> Explorer:
        cards = self.adventure.monsters
        lists = [steps for scene in self.scenes.values() for steps in scene.step_lists()]
        lists += [steps for card in cards.values() for each in card.reactions for steps in each.step_lists()]
        flags = [name for steps in lists for step in steps for name in names(step.set)]
        return Explorer(Flow(self.adventure, StateSets(_MOST_LOGIC), facts_of(tuple(flags), tuple(cards))))

    def _can_happen(self, spot: Spot, assumed: _Facts, *, is_opening: bool) -> bool:
        """Two forks may each add a passage, though no party takes both."""
        try:
            flow, logic, formula = self._explorer.flow, self._explorer.logic, ALWAYS
            for name, value in assumed.items():
                if name in logic.bits and name.startswith(("flag ", "visited ")):
                    fact = logic.fact(name)
                    formula = logic.both(formula, fact if value else logic.opposite(fact))
            node = (flow.arrivals if is_opening else flow.pauses)[spot.scene.id]
            return self._explorer.route({node: formula}) is not None
        except (TooComplex, RecursionError):
            return True
