"""The contract that every game keeps, checked while seeded random games are played.

A game joins by being in the registry. It must then have a `SUBJECT`, an instance of `Subject`, in
tests/games/<name>/subject.py.
"""

import re
from abc import ABC, ABCMeta, abstractmethod
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import msgspec
from msgspec.structs import replace

from skullery.engine import Chance, Player, Refused, capabilities
from skullery.engine.capabilities import HasMemory, KeepsRecords, ReusesPublicView, Rewinds
from skullery.i18n.language import ENGLISH
from skullery.tables.saves.codec import decode, encode


class Subject(ABC):
    """What the suite must be told about a game. `luck` is a `Chance` of the test's own."""

    games = 10
    most_steps = 2000  # a game that needs more does not end
    advice_rate = 0.0  # how often a person does as `advice` says, where random play would never end
    audit_rate = 1.0  # the share of steps that get the costly checks: choices, refusals and leaks
    reseat_rate = 0.03
    undo_rate = 0.02

    @abstractmethod
    def table(self, number, luck):
        """The game, bound to its content, and the `Setup` of game `number`. Vary them."""

    @abstractmethod
    def disguise_content(self, game, state, viewer, luck):
        """A game of the same class, whose content differs only in what `viewer` may not know yet."""

    @abstractmethod
    def disguise_state(self, game, state, viewer, luck):
        """Changes in `state`, which is a copy, only what `viewer` may not know."""

    def advice(self, game, view, prompt, luck):
        return game.bot(view, prompt, luck)

    def fill_form(self, view, prompt, luck):
        """Some legal input for the prompt's form."""
        raise Breach(f"“{prompt.title}” has a form, so the subject must give `fill_form`")

    def is_id(self, holder, key):
        """Whether that field of a view or an action is never shown, though it may read as words."""
        return False

    def stray_actions(self, game, state, luck):
        """Actions to try that no prompt offers. Those that prompts have offered are tried anyway."""
        return []


def subject_of(name):
    module = f"tests.games.{name}.subject"
    try:
        return import_module(module).SUBJECT
    except ModuleNotFoundError as error:
        if not module.startswith(error.name):
            raise
        raise Breach(f"{name} is registered, so tests/games/{name}/subject.py must give a SUBJECT") from None


class Breach(AssertionError):
    pass


def require(holds, complaint):
    if not holds:
        raise Breach(complaint)


def as_sent(value):
    """A saved part of a group has its name, and a hash that covers the answer. No device gets those."""
    return re.sub(rb'"[0-9a-f]{16}\.\w+"', b'"part"', encode(value))


def require_same(first, second, complaint):
    if first != second:
        raise Breach(f"{complaint}:\n{first}\n{second}")


def check_capabilities(game):
    """The table goes by a game's base classes, so a method without its base class would never be called."""
    shaped = {HasMemory: game.types.memory, KeepsRecords: game.types.record}
    for each in vars(capabilities).values():
        if isinstance(each, ABCMeta):
            for method in vars(each).keys() & each.__abstractmethods__:
                require(
                    issubclass(game, each) or not hasattr(game, method),
                    f"`{method}` needs the base class {each.__name__}",
                )
    for each, shape in shaped.items():
        require(
            issubclass(game, each) == (shape is not None),
            f"{each.__name__} and its shape in `types` go together",
        )


@dataclass
class World:
    """A game at one moment, with its luck."""

    game: Any
    state: Any
    seed: str
    counters: dict

    @property
    def chance(self):
        return Chance(self.seed, self.counters)

    def saved(self):
        return encode((self.state, self.counters))

    def reloaded(self, game=None):
        state = decode(encode(self.state), self.game.types.state)
        return World(game or self.game, state, self.seed, dict(self.counters))

    def act(self, seat, action):
        # As it would arrive from a client.
        action = decode(encode(action), self.game.types.action)
        return self.game.act(self.state, seat, action, self.chance)

    def result_of(self, seat, action):
        """The events, or the sentence that refuses."""
        try:
            return self.act(seat, action)
        except Refused as refusal:
            return str(refusal)

    def shown_to(self, viewer):
        prompts = [] if viewer is None else self.game.prompts(self.state, viewer)
        return as_sent((self.game.view(self.state, viewer), prompts, self.game.outcome(self.state)))


class Playthrough:
    """One random game. `run` raises `Breach`, or returns a tally of what it checked."""

    def __init__(self, subject, number):
        self.subject, self.luck, self.tally = subject, Chance(f"players {number}"), Counter()
        self.game, setup = subject.table(number, self.luck)
        check_capabilities(type(self.game))
        self.players = {player.seat: player for player in setup.players}
        counters, seed = {}, f"game {number}"
        state, events = self.game.start(setup, Chance(seed, counters))
        self.world = World(self.game, state, seed, counters)
        self.twin = self.world.reloaded()
        self.decisions = deque(maxlen=3)  # the worlds that an undo can go back to
        self.offered = {}  # the latest action of each type that a prompt offered
        self._check_shape(events, list[self.game.types.event])

    def _check_results(self, outcome):
        results = outcome.results
        self._check_shape(outcome, type(outcome))
        require({each.seat for each in results} <= self.players.keys(), "a result has no seat")
        require(len({str(each.honour.title) for each in results}) == len(results), "an honour is shared")
        firsts = {each.seat for each in results if each.place == 1}
        if outcome.together:
            require(len({each.place for each in results}) == 1, "one of a party is placed behind another")
            require(firsts >= set(outcome.winners), "a winner is not first")
        elif results:
            require(firsts == set(outcome.winners), "the winners are not those in first place")

    def run(self):
        for _ in range(self.subject.most_steps):
            if outcome := self.game.outcome(self.world.state):
                require(not any(prompt.fallback for _, prompt in self._prompts()), "play outlasts its end")
                require(set(outcome.winners) <= self.players.keys(), "a winner has no seat")
                self._check_results(outcome)
                self.world.shown_to(max(self.players) + 1)  # who sits down after the end, unannounced
                if isinstance(self.game, HasMemory):
                    self._check_shape(self.game.memory(self.world.state), self.game.types.memory)
                self._audit([])
                return self.tally
            if self.luck.happens("reseat", self.subject.reseat_rate):
                self._reseat()
            elif self.decisions and self.luck.happens("undo", self.subject.undo_rate):
                self._undo()
            else:
                self._step()
        raise Breach(f"the game has not ended after {self.subject.most_steps} steps")

    # Playing.

    def _prompts(self):
        state = self.world.state
        return [(seat, prompt) for seat in self.players for prompt in self.game.prompts(state, seat)]

    def _step(self):
        prompts = self._prompts()
        require(any(prompt.fallback for _, prompt in prompts), "the game hangs: nobody is awaited")
        answerable = [(seat, each) for seat, each in prompts if each.fallback or self.players[seat].is_person]
        seat, prompt = self.luck.pick("who", answerable)
        action = self._decide(seat, prompt)
        if self.luck.happens("audit", self.subject.audit_rate):
            self._audit(prompts)
            self._check_events_keep_secrets(lambda world: world.act(seat, action))
        if self.players[seat].is_person:
            self.decisions.append(self.world.reloaded())
        try:
            self._change(lambda world: world.act(seat, action))
        except Refused as refusal:
            raise Breach(f"{action} for “{prompt.title}” was refused: {refusal}") from None
        self.tally["person moves" if self.players[seat].is_person else "bot moves"] += 1

    def _decide(self, seat, prompt):
        view = self.game.view(self.world.state, seat)
        if not self.players[seat].is_person:
            return self.game.bot(view, prompt, self.luck)
        if prompt.fallback and self.luck.happens("advice", self.subject.advice_rate):
            return self.subject.advice(self.game, view, prompt, self.luck)
        if prompt.fallback and self.luck.happens("time out", 0.05):
            return prompt.fallback
        return self.luck.pick("choice", self._open_to(seat, prompt))

    def _open_to(self, seat, prompt):
        require(prompt.choices or not prompt.fallback, f"“{prompt.title}” has no ready-made choice")
        actions = [choice.action for choice in prompt.choices]
        if prompt.form:
            actions.append(self.subject.fill_form(self.game.view(self.world.state, seat), prompt, self.luck))
        require(actions, f"“{prompt.title}” cannot be answered")
        return actions

    def _reseat(self):
        player = self.luck.pick("mover", list(self.players.values()))
        bot = self.luck.pick("stand-in", [kind.strength for kind in self.game.info.bots] or ["normal"])
        player = self.luck.pick(
            "move",
            [
                replace(player, bot=bot, away=False),
                replace(player, bot=None, away=True),
                replace(player, bot=None, away=False),
                Player(max(self.players) + 1, f"Latecomer {len(self.players)}"),
            ][: 4 if len(self.players) < self.game.info.most_players else 3],
        )
        self.players[player.seat] = player
        self._check_events_keep_secrets(self._seat_players)
        self._change(self._seat_players)
        self.tally["reseats"] += 1

    def _seat_players(self, world):
        return self.game.reseat(world.state, list(self.players.values()), world.chance)

    def _undo(self):
        target = self.decisions.pop()

        def go_back(world):
            later, earlier = world.state, target.reloaded()
            world.state, world.counters = earlier.state, earlier.counters
            events = (
                self.game.rewind(world.state, later, world.chance) if isinstance(self.game, Rewinds) else []
            )
            return events + self._seat_players(world)

        self._change(go_back)
        self.tally["undos"] += 1

    def _change(self, change):
        events = change(self.world)
        require_same(encode(events), encode(change(self.twin)), "the reloaded twin has other events")
        require_same(self.world.saved(), self.twin.saved(), "the reloaded twin has another state")
        self.twin = self.twin.reloaded()
        self._check_shape(events, list[self.game.types.event])

    # Checking.

    def _check_shape(self, value, shape, encode=encode):
        """The client's types are generated from the declared shapes."""
        try:
            decode(encode(value), shape)
        except msgspec.ValidationError as error:
            raise Breach(f"{value} is not a {shape}: {error}") from None

    def _audit(self, prompts):
        before = self.world.saved()
        for seat, prompt in prompts:
            self._check_offers(seat, prompt)
        self._check_refusals()
        for viewer in self._some_viewers():
            self._check_view_keeps_secrets(viewer)
        require_same(before, self.world.saved(), "looking at the game changed it")

    def _check_offers(self, seat, prompt):
        for action in self._open_to(seat, prompt) + ([prompt.fallback] if prompt.fallback else []):
            self.offered[type(action)] = action
            result = self.world.reloaded().result_of(seat, action)
            require(not isinstance(result, str), f"{action} was offered, but refused: {result}")
            self.tally["offers"] += 1

    def _check_refusals(self):
        """One seat tries every kind of action. A refusal changes nothing, and tells no secret."""
        seat = self.luck.pick("meddler", list(self.players))
        world, disguised = self.world.reloaded(), self._disguised(seat)
        before = world.saved()
        strays = self.subject.stray_actions(self.game, world.state, self.luck)
        for action in [*self.offered.values(), *strays]:
            result = world.result_of(seat, action)
            if not isinstance(result, str):
                world = self.world.reloaded()
                continue
            require_same(before, world.saved(), f"refusing {action} changed the game")
            require(result.rstrip("”").endswith((".", "?", "!")), f"a refusal is no sentence: {result}")
            require_same(result, disguised.result_of(seat, action), f"a refusal leaks to seat {seat}")
            self.tally["refusals"] += 1

    def _some_viewers(self):
        return [None, *self.luck.shuffled("viewers", list(self.players))[:2]]

    def _disguised(self, viewer):
        world = self.world.reloaded(
            self.subject.disguise_content(self.game, self.world.state, viewer, self.luck)
        )
        self.subject.disguise_state(world.game, world.state, viewer, self.luck)
        return world

    def _check_view_keeps_secrets(self, viewer):
        shown, disguised = self.world.shown_to(viewer), self._disguised(viewer)
        require_same(shown, self.twin.shown_to(viewer), "the reloaded twin shows something else")
        require_same(shown, disguised.shown_to(viewer), f"a view or prompt leaks to viewer {viewer}")
        self._check_shape(self.game.view(self.world.state, viewer), self.game.types.view, ENGLISH.encode)
        if viewer is not None and isinstance(self.game, ReusesPublicView):
            own, public = (self.game.view(self.world.state, each) for each in (viewer, None))
            before = encode(public)
            quick = self.game.seat_view(self.world.state, viewer, public)
            require_same(own, quick, f"viewer {viewer} would be sent the big screen's view, or a wrong one")
            require_same(before, encode(public), f"viewer {viewer} changed the big screen's view")
        differs = disguised.saved() != self.world.saved() or disguised.game.content != self.game.content
        self.tally["disguises"] += differs

    def _check_events_keep_secrets(self, change):
        viewer = self.luck.pick("listener", [None, *self.players])

        def heard_in(world):
            return [event for event in change(world) if event.is_for(viewer)]

        # Someone who knows a secret, such as a GM, may make a move that is illegal once it has changed.
        with suppress(Refused):
            after = self.world.reloaded()
            heard = heard_in(after)
            # An event that reveals one thing may not show content that is still secret after it.
            game = self.subject.disguise_content(self.game, after.state, viewer, self.luck)
            complaint = f"an event leaks to viewer {viewer}"
            require_same(as_sent(heard), as_sent(heard_in(self.world.reloaded(game))), complaint)
            otherwise = heard_in(self._disguised(viewer))
            if not any(event.reveals for event in heard + otherwise):
                require_same(as_sent(heard), as_sent(otherwise), complaint)
                self.tally["events"] += len(heard)


def check(subject, numbers=None):
    """Plays the subject's games, and returns the tally of them all."""
    tally = Counter()
    for number in range(subject.games) if numbers is None else numbers:
        try:
            tally += Playthrough(subject, number).run()
        except Exception as error:
            error.add_note(f"in game {number} of {type(subject).__name__}")
            raise
    return tally
