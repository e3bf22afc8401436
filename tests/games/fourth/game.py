"""High Bone, a whole game to copy. All lay a bone from a secret hand, and the highest scores a point."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from skullery.engine.chance import Chance
from skullery.engine.game import BotKind, Game, GameInfo, GameTypes, Outcome
from skullery.engine.lobby import CharacterCard, Lobby, one_of
from skullery.engine.messages import Action, Choice, Event, Notice, Prompt, Refused
from skullery.engine.reading import Reader
from skullery.engine.seats import Player, Seat, Setup, Viewer
from skullery.engine.words import counted, listed

MOST_ROUNDS = 5
CHARMS = (
    CharacterCard("raven", "Raven", icon="raven", colour="wizard", blurb="Wise.", seats=[], free=True),
    CharacterCard("rat", "Rat", icon="rat", colour="rogue", blurb="Sly.", seats=[], free=True),
)


class Bag(Struct, forbid_unknown_fields=True):
    title: str
    bones: Annotated[list[int], Meta(min_length=MOST_ROUNDS)]


class Options(Struct):
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 3


class Hand(Struct):
    name: str
    charm: str
    bones: list[int]  # secret
    laid: int | None = None  # secret until all have laid
    points: int = 0


class State(Struct):
    hands: dict[Seat, Hand]
    rounds_left: int
    round: int = 1


class Score(Struct):
    name: str
    charm: str
    points: int


class View(Struct):
    rounds_left: int
    scores: list[Score]
    your_bones: list[int]


class Lay(Action, frozen=True):
    bone: int


class Shown(Event):
    reveals = True


class HighBone(Game[Bag, Options, State, View]):
    info = GameInfo(
        name="fourth",
        title="High Bone",
        blurb="Lay a bone from your secret hand. The highest takes the round.",
        icon="broken-skull",
        who="2 to 4 players",
        content_kind="bag",
        default_content="old-bones",
        most_players=4,
        bots=(BotKind("normal", "Gambler", "Lays any bone."),),
        solo_bots=1,
    )
    types = GameTypes(
        content=Bag, options=Options, pick=str, state=State, action=Lay, event=Notice | Shown, view=View
    )

    @classmethod
    def read_content(cls, document: dict[str, Any], box: dict[str, Any], reader: Reader) -> Bag | None:
        return reader.one(document, Bag, (), "the bag")

    def describe_content(self) -> tuple[str, dict[str, Any]]:
        return f"{counted(len(self.content.bones), 'bone')}.", {"bones": len(self.content.bones)}

    def lobby(self, setup: Setup[Options]) -> Lobby:
        picks = setup.picks
        cards = [replace(card, seats=[seat for seat in picks if picks[seat] == card.pick]) for card in CHARMS]
        rounds, labels = setup.options.rounds, {n: str(n) for n in range(1, MOST_ROUNDS + 1)}
        setting = one_of("rounds", "Rounds", "You are dealt a bone for each.", rounds, labels)
        obstacle = "High Bone needs two players." if len(setup.players) < 2 else None
        return Lobby(cards, [setting], counted(rounds, "round"), obstacle)

    def start(self, setup: Setup[Options], chance: Chance) -> tuple[State, list[Event]]:
        if obstacle := self.lobby(setup).obstacle:
            raise Refused(obstacle)
        state = State({}, setup.options.rounds)
        for player in setup.players:
            self._deal_in(state, player, setup.picks.get(player.seat), chance)
        return state, [Notice(text="The bones are dealt.")]

    def reseat(self, state: State, players: list[Player], chance: Chance) -> list[Event]:
        for player in players:
            if player.seat not in state.hands:
                self._deal_in(state, player, None, chance)
            state.hands[player.seat].name = player.name
        return []

    def _deal_in(self, state: State, player: Player, charm: str | None, chance: Chance) -> None:
        bones = chance.shuffled(f"deal {player.seat}", self.content.bones)[: state.rounds_left]
        state.hands[player.seat] = Hand(
            player.name, charm or chance.pick("charm", CHARMS).pick, sorted(bones)
        )

    def act(self, state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        hand = state.hands[seat]
        if not self.prompts(state, seat):
            raise Refused("You cannot lay a bone now.")
        if not isinstance(action, Lay) or action.bone not in hand.bones:
            raise Refused("You do not hold that bone.")
        hand.bones.remove(action.bone)
        hand.laid = action.bone
        return [Notice(text=f"{hand.name} lays a bone face down."), *self._show_if_all_laid(state)]

    def _show_if_all_laid(self, state: State) -> list[Event]:
        laid = [(hand, hand.laid) for hand in state.hands.values() if hand.laid is not None]
        if len(laid) < len(state.hands):
            return []
        highest = max(bone for _, bone in laid)
        for hand, bone in laid:
            hand.points += bone == highest
            hand.laid = None
        state.round += 1
        state.rounds_left -= 1
        return [Shown(text=f"{listed(f'{hand.name} shows {bone}' for hand, bone in laid)}.", beat=2)]

    def view(self, state: State, viewer: Viewer) -> View:
        scores = [Score(hand.name, hand.charm, hand.points) for hand in state.hands.values()]
        return View(state.rounds_left, scores, [] if viewer is None else list(state.hands[viewer].bones))

    def prompts(self, state: State, seat: Seat) -> list[Prompt]:
        hand = state.hands[seat]
        if not state.rounds_left or hand.laid is not None:
            return []
        choices = [Choice(f"Lay the {bone}", Lay(bone)) for bone in sorted(set(hand.bones))]
        lowest = choices[0].action
        return [Prompt("lay", state.round, f"Round {state.round}", choices, fallback=lowest, seconds=60)]

    def outcome(self, state: State) -> Outcome | None:
        if state.rounds_left:
            return None
        best = max(hand.points for hand in state.hands.values())
        winners = [seat for seat, hand in state.hands.items() if hand.points == best]
        names = listed(state.hands[seat].name for seat in winners)
        return Outcome(winners, f"{names} won with {counted(best, 'point')}.", state.round - 1)

    def bot(self, view: View, prompt: Prompt, chance: Chance) -> Action:
        return Lay(chance.pick("bot", view.your_bones))

    def fill_form(self, view: View, prompt: Prompt, chance: Chance) -> Action:
        raise NotImplementedError("High Bone has no forms")

    def measures(self, state: State) -> dict[str, float]:
        return {"best_score": max(hand.points for hand in state.hands.values())}
