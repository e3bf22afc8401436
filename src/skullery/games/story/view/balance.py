"""An adventure's scenes, and where its characters are knocked out, for the balance report."""

from skullery.engine import Event, Message, say, written
from skullery.engine.balance import BalanceObserver, Fall, GameSummary, Outline, Place
from skullery.engine.words import listed
from skullery.games.story.content.index import AdventureIndex
from skullery.games.story.events import Entered, HpChanged, Turned
from skullery.games.story.state import Tale
from skullery.games.story.view.pace import TURN, WORDS_A_MINUTE

NO_FIGHT = say("Outside a fight")


class TaleObserver(BalanceObserver[Tale]):
    def __init__(self, adventure_index: AdventureIndex) -> None:
        self._index = adventure_index
        self._numbers = {name: number for number, name in enumerate(adventure_index.scenes)}
        self._falls: list[Fall] = []
        self._scene = next(iter(adventure_index.scenes))
        self._fight = NO_FIGHT

    def outline(self) -> Outline:
        return Outline(
            place_noun="scene",
            round_noun="turn",
            party_noun="players",
            fall_noun="knock-out",
            win_means=say("Nobody can lose a story, so a win is reaching the end without needing a rescue."),
            minutes_mean=say(
                "Minutes allow {seconds} seconds for each choice or turn in a fight, "
                "and reading aloud at {words} words a minute.",
                seconds=TURN.seconds,
                words=WORDS_A_MINUTE,
            ),
            bots_differ=say("They choose at random, and have no ideas of their own."),
            places=tuple(
                Place(
                    written(scene.title),
                    say("Act {number}: {title}", number=number, title=written(act.title)),
                )
                for number, act in enumerate(self._index.adventure.acts, 1)
                for scene in act.scenes
            ),
        )

    def note(self, state: Tale, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Entered):
                self._scene = self._entered(state, event.title)
            elif isinstance(event, Turned) and event.to in ("fight", "peace"):
                self._fight = self._name_of_fight(state) if event.to == "fight" else NO_FIGHT
            elif isinstance(event, HpChanged) and self._is_knock_out(state, event):
                self._falls.append(Fall(self._numbers[self._scene], self._fight))

    def summary(self, state: Tale) -> GameSummary:
        return GameSummary(
            won=state.rescues == 0,
            rounds=state.turns,
            reached={self._numbers[name] for name in state.visited},
            falls=self._falls,
            last_place=self._numbers.get(state.scene),
        )

    def _entered(self, tale: Tale, title: Message) -> str:
        """One action may pass through several scenes, and the event gives only a title."""
        latest_first = (tale.scene, *reversed(tale.visited))
        return next(name for name in latest_first if self._index.scenes[name].title == title)

    def _name_of_fight(self, tale: Tale) -> Message:
        cards = self._index.adventure.monsters
        names = sorted({cards[foe.card].name for foe in tale.foes()})
        return say("Fight: {monsters}", monsters=listed(map(written, names))) if names else say("A fight")

    @staticmethod
    def _is_knock_out(tale: Tale, event: HpChanged) -> bool:
        return event.change < 0 and event.hp == 0 and any(hero.id == event.figure for hero in tale.heroes)
