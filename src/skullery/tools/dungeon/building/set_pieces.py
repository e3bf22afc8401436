"""What happens in a new dungeon under the advanced rules. Only the lever is needed for the goal."""

from msgspec.structs import replace

from skullery.games.dungeon.content.model import Effect, Treasure, Trigger, When
from skullery.games.dungeon.content.squares import apart
from skullery.tools.dungeon.building.floor_map import MapArea, post
from skullery.tools.dungeon.building.furnishing import HEALING, Furnisher
from skullery.tools.dungeon.building.room_graph import RoomGraph
from skullery.tools.dungeon.building.room_layout import RoomLayout
from skullery.tools.dungeon.building.themes import Theme

BOSS = "boss"  # its tag

_ROUNDS_TO_SPARE = 2  # on the way from the lever, beside one for each room or passage that is known
_ROUNDS_TO_RISE = 2
_RESERVES = (1, 2, 4)  # the least party for each


class SetPieces:  # not a message
    def __init__(
        self, plan: RoomGraph, layout: RoomLayout, theme: Theme, furnisher: Furnisher, kinds: list[str]
    ) -> None:
        self.plan, self.layout, self.floor_map, self.kinds = plan, layout, layout.floor_map, kinds
        self.texts, self.furnisher, self.chance = theme.advanced, furnisher, furnisher.chance
        self.lair = layout.area_in[plan.the("lair")]
        by_depth = plan.steps_from(plan.the("start"))
        self.rooms = [layout.area_in[cell] for cell in by_depth if plan.roles[cell] == "room"]

    def stage(self) -> tuple[Trigger, ...]:
        self.lair.tag = "lair"
        lever = self._lever()
        if self.chance.happens("flood", 0.5):
            triggers = [lever, *self._flood()]
        else:
            # One passage, since a second would take the place of the first on the screens.
            both = Effect(say=f"{self.texts.lever.opened} {self.texts.countdown.begun}")
            triggers = [replace(lever, do=(both, *lever.do[1:], Effect(set="gate open"))), *self._countdown()]
        triggers += [*self._plates(), *self._talker()]
        self._friend()
        self._traps()
        return tuple(triggers)

    def _plainest(self, rooms: list[MapArea]) -> MapArea:
        """The room with the least to be read aloud."""
        return min(rooms, key=lambda room: (room.tag is not None, len(room.text)))

    def _lever(self) -> Trigger:
        assert self.plan.lever is not None
        texts, room, things = self.texts.lever, self.layout.area_in[self.plan.lever], self.floor_map.things
        self.furnisher.stand(texts.piece, self.furnisher.along_walls(room), tag="lever", use=texts.use)
        room.describe(texts.sign)
        room.add_note(f"The way to “{self.lair.name}” is opened from here.")
        room.treasure = room.treasure or Treasure(items=(HEALING,))
        gate = next(square for square, thing in things.items() if thing.door == "gate")
        things[gate] = replace(things[gate], tag="gate")
        self.layout.area_in[next(link.near for link in self.plan.links if link.gate)].describe(texts.gate)
        return Trigger(
            "The gate opens", When(use="lever"), do=(Effect(say=texts.opened), Effect(open="gate"))
        )

    def _countdown(self) -> list[Trigger]:
        assert self.plan.lever is not None
        texts = self.texts.countdown
        for party, square in zip(_RESERVES, self.furnisher.open_floor(self.lair), strict=False):
            self.floor_map.put(square, monster=self.kinds[1], party=party, tag="reserves", later=True)
        rounds = self.plan.steps_from(self.plan.lever)[self.plan.the("lair")] + _ROUNDS_TO_SPARE
        return [
            Trigger(
                texts.name,
                When(rounds=rounds, countdown=texts.name),
                if_=("gate open",),
                unless=("in time",),
                do=(Effect(say=texts.run_out), Effect(set="late")),
            ),
            Trigger("In time", When(see="lair"), unless=("late",), do=(Effect(set="in time"),)),
            # Not at the door, where it would take the place of the lair's own text.
            Trigger("Just in time", When(enter="lair"), if_=("in time",), do=(Effect(say=texts.in_time),)),
            Trigger(
                "Too late",
                When(see="lair"),
                if_=("late",),
                do=(Effect(say=texts.late), Effect(arrive="reserves")),
            ),
        ]

    def _flood(self) -> list[Trigger]:
        texts = self.texts.flood
        self.furnisher.stand(texts.piece, self.furnisher.along_walls(self.lair), tag="drain", use=texts.use)
        self.lair.describe(texts.begun)
        drain = Effect(drain="lair")
        return [
            Trigger("The water comes in", When(see="lair"), do=(Effect(set="rising"),)),
            Trigger(
                texts.name,
                When(rounds=_ROUNDS_TO_RISE, countdown=texts.name),
                if_=("rising",),
                repeat=True,
                do=(Effect(flood="lair"),),
            ),
            Trigger(
                "The drain",
                When(use="drain"),
                unless=("dry",),  # which is for good, so that phones stop offering it
                repeat=True,
                do=(Effect(say=texts.drained), drain),
            ),
            Trigger(
                "The water stops",
                When(slain=BOSS),
                do=(Effect(say=texts.over), Effect(clear="rising"), Effect(set="dry"), drain),
            ),
        ]

    def _plates(self) -> list[Trigger]:
        """Two heroes, or one who is alone, can open the first vault without finding its door."""
        ways = zip(self.plan.links, self.layout.tunnels, strict=True)
        link, tunnel = next(way for way in ways if self.plan.roles[way[0].far] == "vault")
        room, things = self.layout.area_in[link.near], self.floor_map.things
        free = self.furnisher.open_floor(room)
        if len(free) < 2:
            return []
        self.floor_map.put(free[0], plate="plates")
        self.floor_map.put(max(free, key=lambda square: apart(square, free[0])), plate="plates", party=2)
        things[tunnel[0]] = replace(things[tunnel[0]], tag="vault")
        room.describe(self.texts.plates.sign)
        opened = Effect(say=self.texts.plates.opened), Effect(open="vault")
        return [Trigger("The vault opens", When(hold="plates"), do=opened)]

    def _talker(self) -> list[Trigger]:
        talker = self.chance.pick("talker", self.texts.talkers)
        room, parley = self._plainest(self.rooms[len(self.rooms) // 3 :]), talker.parley
        room.tag = "parley"
        self.floor_map.put(post(self.floor_map, room), monster=talker.monster, name=parley.who, tag="talker")
        spoils = Effect(give=Treasure(items=(HEALING,), text=talker.beaten))
        return [
            Trigger(parley.who, When(see="parley"), parley=replace(parley, face=talker.monster)),
            Trigger(f"{parley.who} is beaten", When(slain="talker"), do=(spoils,)),
        ]

    def _friend(self) -> None:
        friend = self.chance.pick("friend", self.texts.friends)
        room = self._plainest(self.rooms[: len(self.rooms) // 2 + 1])
        self.floor_map.put(post(self.floor_map, room), ally=friend.ally, name=friend.name)
        room.describe(friend.sign)

    def _traps(self) -> None:
        """Every fight has some, and the quietest rooms remark on theirs."""
        shown = self.chance.shuffled("shown traps", self.texts.traps)
        for place, room in enumerate([*sorted(self.rooms, key=lambda room: len(room.text)), self.lair]):
            trap = shown[place % len(shown)]
            self.furnisher.show_traps(room, trap.trap)
            if place < min(len(shown), len(self.rooms) // 2):
                room.describe(trap.sign)
