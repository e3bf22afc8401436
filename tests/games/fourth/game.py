"""High Bone, a whole game to copy. All lay a bone from a secret hand, and the highest scores a point."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from skullery import engine
from skullery.engine import Action, Chance, Event, Message, Notice, Player, Prompt, Refused, Seat, Setup, say

MOST_ROUNDS = 5


class Bag(Struct, forbid_unknown_fields=True):
    title: str
    bones: Annotated[list[int], Meta(min_length=MOST_ROUNDS)]


class Options(Struct):
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 3


class Hand(Struct):
    name: str
    bones: list[int]  # secret
    laid: int | None = None  # secret until all have laid
    points: int = 0


class State(Struct):
    hands: dict[Seat, Hand]
    rounds_left: int
    round: int = 1


class View(Struct):
    rounds_left: int
    points: dict[str, int]  # by name
    your_bones: list[int]


class Lay(Action, frozen=True):
    bone: int


class Shown(Event, kw_only=True):
    reveals = True
    beat: float = 1.0


class HighBone(engine.Game[Bag, Options, State, View]):
    info = engine.GameInfo(
        name="fourth",
        title=say("High Bone"),
        blurb=say("Lay a bone from your secret hand. The highest takes the round."),
        icon="broken-skull",
        who=say("2 to 4 players"),
        content_kind="bag",
        default_content="old-bones",
        most_players=4,
        bots=(engine.BotKind("normal", say("Gambler"), say("Lays any bone.")),),
        solo_bots=1,
    )
    types = engine.GameTypes(
        content=Bag, options=Options, pick=str, state=State, action=Lay, event=Notice | Shown, view=View
    )

    @classmethod
    def read_content(cls, document: dict[str, Any], data: object, reader: engine.Reader) -> Bag | None:
        return reader.one(document, Bag, (), say("the bag"))

    def describe_content(self) -> tuple[Message, dict[str, Any]]:
        return say("{count} bones.", count=len(self.content.bones)), {"bones": len(self.content.bones)}

    def lobby(self, setup: Setup[Options]) -> engine.Lobby:
        rounds, allowed = setup.options.rounds, range(1, MOST_ROUNDS + 1)
        labels = {n: say("{n, plural, one {# round} other {# rounds}}", n=n) for n in allowed}
        length = engine.one_of("rounds", say("Length"), say("You are dealt a bone a round."), rounds, labels)
        obstacle = say("High Bone needs two players.") if len(setup.players) < 2 else None
        return engine.Lobby([], [length], labels[rounds], obstacle)

    def start(self, setup: Setup[Options], chance: Chance) -> tuple[State, list[Event]]:
        state = State({}, setup.options.rounds)
        return state, [*self.reseat(state, setup.players, chance), Notice(text=say("The bones are dealt."))]

    def reseat(self, state: State, players: list[Player], chance: Chance) -> list[Event]:
        for player in players:
            if player.seat not in state.hands:
                bones = chance.shuffled(f"deal {player.seat}", self.content.bones)[: state.rounds_left]
                state.hands[player.seat] = Hand(player.name, sorted(bones))
            state.hands[player.seat].name = player.name
        return []

    def act(self, state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        hand = state.hands[seat]
        if not (self.prompts(state, seat) and isinstance(action, Lay) and action.bone in hand.bones):
            raise Refused(say("You cannot lay that bone now."))
        hand.bones.remove(action.bone)
        hand.laid = action.bone
        return [Notice(text=say("{name} lays a bone.", name=hand.name)), *self._show_if_all_laid(state)]

    def _show_if_all_laid(self, state: State) -> list[Event]:
        laid = [(hand, hand.laid) for hand in state.hands.values() if hand.laid is not None]
        if len(laid) < len(state.hands):
            return []
        highest = max(bone for _, bone in laid)
        for hand, bone in laid:
            hand.points += bone == highest
            hand.laid = None
        state.round, state.rounds_left = state.round + 1, state.rounds_left - 1
        return [Shown(text=say("{name} shows {bone}.", name=hand.name, bone=bone)) for hand, bone in laid]

    def view(self, state: State, viewer: engine.Viewer) -> View:
        points = {hand.name: hand.points for hand in state.hands.values()}
        return View(
            state.rounds_left, points, list(state.hands[viewer].bones) if viewer in state.hands else []
        )

    def prompts(self, state: State, seat: Seat) -> list[Prompt]:
        if not state.rounds_left or (hand := state.hands[seat]).laid is not None:
            return []
        choices = [engine.Choice(say("Lay the {bone}", bone=b), Lay(b)) for b in sorted(set(hand.bones))]
        return [Prompt("lay", state.round, say("Your turn"), choices, fallback=choices[0].action, seconds=60)]

    def outcome(self, state: State) -> engine.Outcome | None:
        if state.rounds_left:
            return None
        best = max(hand.points for hand in state.hands.values())
        winners = [seat for seat, hand in state.hands.items() if hand.points == best]
        names = engine.listed(state.hands[seat].name for seat in winners)
        return engine.Outcome(winners, say("Victory to {names}!", names=names), state.round - 1)
