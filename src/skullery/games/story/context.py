"""What the rules work on during one action, and the small changes that they share."""

from typing import TypeAlias

from msgspec.structs import replace

from skullery.engine import Chance, Event, Message, Refused, Seat, capital, say, written
from skullery.engine.dice import parse_dice
from skullery.engine.events import notice, reading_time
from skullery.engine.message import Argument
from skullery.games.story.content.index import AdventureIndex
from skullery.games.story.content.model import Card, Scene
from skullery.games.story.content.pieces import Ability, abilities_named
from skullery.games.story.content.shown import filled_in
from skullery.games.story.events import Rolled, Threw, Told
from skullery.games.story.rules.heroes import folio
from skullery.games.story.state import UNTIL_A_CHECK, Creature, FigureId, Hero, Passage, Tale
from skullery.i18n.language import Language

MOST_PASSAGES = 12

Anyone: TypeAlias = Hero | Creature


class Situation:
    """A tale and its adventure, for code that changes nothing."""

    def __init__(self, adventure_index: AdventureIndex, tale: Tale) -> None:
        self.adventure_index, self.tale = adventure_index, tale
        self.adventure, self.box = adventure_index.adventure, adventure_index.adventure.box

    @property
    def scene(self) -> Scene:
        return self.adventure_index.scenes[self.tale.scene]

    def language(self, tag: str) -> Language:
        """For an action's tag. A bot's is empty, and means the adventure's own language."""
        return self.adventure_index.language(tag or self.adventure.language)

    def card(self, creature: Creature) -> Card:
        return self.adventure.monsters[creature.card]

    def find(self, figure: FigureId | None) -> Anyone | None:
        return next((each for each in self.tale.figures() if each.id == figure), None)

    def figure(self, figure: FigureId | None) -> Anyone:
        if (found := self.find(figure)) is None:
            raise Refused(say("That figure is not on the map."))
        return found

    def hero(self, figure: FigureId | None) -> Hero:
        for hero in self.tale.heroes:
            if hero.id == figure:
                return hero
        raise Refused(say("There is no such character."))

    def hp(self, figure: Anyone) -> int:
        return folio.hp(figure, self.max_hp(figure)) if isinstance(figure, Hero) else figure.hp

    def max_hp(self, figure: Anyone) -> int:
        if isinstance(figure, Hero):
            return folio.max_hp(self.box, figure).total
        return folio.summed(self.box, figure, "max_hp", (folio.CARD, figure.max_hp), least=1).total

    def is_person(self, hero: Hero) -> bool:
        return hero.seat in self.tale.people


class Context(Situation):
    def __init__(self, adventure_index: AdventureIndex, tale: Tale, chance: Chance) -> None:
        super().__init__(adventure_index, tale)
        self.chance = chance
        self.events: list[Event] = []
        self.pages: list[tuple[Event, Tale]] = []  # each passage and new scene, and where the story then was
        self.by_hand = True  # or else the computer plays the monsters, and rolls for them
        self.standing_in = False  # the game master is acting for a player, and so rolls
        self.max_hp_sources = {each.id: folio.max_hp_sources(self.box, each) for each in tale.figures()}

    def announce(self, text: Message, beat: float = 1.0, only_to: Seat | None = None) -> None:
        self.events.append(notice(text, beat, only_to))

    def say(self, template: str, /, *, beat: float = 1.0, **arguments: Argument) -> None:
        """Announces the message that `say` makes of these."""
        self.events.append(notice(say(template, **arguments), beat))  # not a message

    def tell(
        self, text: Message, by: Message | None = None, *, secret: bool = False, on_card: bool = False
    ) -> None:
        if not text:
            return
        tale, passage = self.tale, Passage(text, by, secret, on_card)
        # Each kind is cut short by itself, so that the players cannot count the secret ones.
        same = [each for each in tale.told if each.secret == secret]
        if len(same) >= MOST_PASSAGES:
            tale.told.remove(same[0])
        tale.told.append(passage)
        if secret:
            self.events.append(Told(passage, audience=(tale.gm,)))
            return
        # A person who reads aloud sets the pace.
        beat = 0 if tale.gm_is_person else reading_time(text)
        line = say("{speaker}: {words}", speaker=by, words=text) if by else text
        self.turn_page(Told(passage, text=line, beat=beat))

    def turn_page(self, event: Event) -> None:
        tale = self.tale
        self.events.append(event)
        self.pages.append(
            (event, replace(tale, flags=[*tale.flags], visited=[*tale.visited], laid=[*tale.laid]))
        )

    def narrate(self, text: str, by: str | None = None, *, secret: bool = False) -> None:
        """The adventure's own words, in which {name} is the character who acted last."""
        self.tell(filled_in(text, self.actor.name), written(by) if by else None, secret=secret)

    @property
    def actor(self) -> Hero:
        party = self.tale.awake() or self.tale.party()
        return next((hero for hero in self.tale.party() if hero.id == self.tale.actor), party[0])

    def new_moment(self) -> None:
        self.tale.moment += 1
        self.tale.votes, self.tale.tried, self.tale.helped = {}, None, None

    def roller(self, figure: Anyone) -> Seat | None:
        if isinstance(figure, Hero):
            return self.tale.gm if self.standing_in else figure.seat
        return self.tale.gm if self.by_hand else None

    def d20(self, figure: Anyone, reason: Message) -> int:
        return self.chance.roll(f"d20 {figure.id}", folio.D20, 1, self.roller(figure), capital(reason))[0]

    def throw(self, figure: Anyone, notation: str, reason: Message, *, by_hand: bool = True) -> int:
        dice, roller = parse_dice(notation), self.roller(figure) if by_hand else None
        sides = self.chance.roll(f"dice {figure.id}", dice.die, dice.count, roller, capital(reason))
        total = max(0, sum(sides) + dice.bonus)
        self.events.append(Threw(figure.id, dice.sides, sides, total, beat=0.8))
        return total

    def passes(self, hero: Hero, abilities: tuple[Ability, ...], what: Message | str) -> bool:
        """S8."""
        needed, tested = folio.needed(self.box, hero, abilities), abilities_named(abilities)
        reason = say(
            "{name}: {attempt} ({abilities}: {needed} or less)",
            name=hero.name,
            attempt=what,
            abilities=tested,
            needed=needed,
        )
        roll = self.d20(hero, reason)
        passed = roll <= needed
        text = say(
            "{name} rolls {roll}, needing {needed} or less ({abilities}): "
            "{result, select, pass {yes!} other {no.}}",
            name=hero.name,
            roll=roll,
            needed=needed,
            abilities=tested,
            result="pass" if passed else "fail",
        )
        self.events.append(Rolled(hero.id, "check", roll, needed, passed, text=text, beat=2.0))
        for each in self.tale.heroes:
            each.charms = [charm for charm in each.charms if charm.turns != UNTIL_A_CHECK]
        return passed
