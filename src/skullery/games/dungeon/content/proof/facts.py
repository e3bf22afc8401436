"""The triggers' rules, over one number whose bits are the facts that bear on the goal."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from skullery.games.dungeon.content.model import Effect, Helper, Lurker, Quest, Reply
from skullery.games.dungeon.content.proof.relevance import Part, flags_in
from skullery.games.dungeon.content.proof.zones import Zones
from skullery.games.dungeon.content.script import DEEDS, MOST_WAVES, Cue

WON, LOST = 1, 2
ENDED = WON | LOST

Facts: TypeAlias = int
Deed: TypeAlias = tuple[str, str, str | None]  # a cause, a tag and who does it
Places: TypeAlias = tuple[int, ...]  # each hero's zone, or the complement (~) of the plate that they hold


class EndlessLoop(Exception):
    def __init__(self, cue: Cue) -> None:
        self.cue = cue


class TooLarge(Exception):
    pass


class Budget:
    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self) -> None:
        self.left -= 1
        if self.left < 0:
            raise TooLarge


class Band(NamedTuple):
    """Figures that are alike, in one zone. They stand or fall together."""

    first: Lurker | Helper
    zone: int
    gives: Facts
    can_be_hurt: bool
    about: Facts
    slain: Facts
    hurt: Facts
    beaten: Facts
    met: Facts  # a hero could have walked up to it


class Watch(NamedTuple):
    cue: Cue
    needs: Facts
    forbids: Facts
    spent: Facts  # 0 if it repeats
    met: Facts

    def is_armed(self, facts: Facts) -> bool:
        return (
            facts & (self.needs | self.forbids | self.spent) == self.needs and not self.needs & self.forbids
        )


class Rules:
    def __init__(self, quest: Quest, part: Part, zones: Zones, budget: Budget) -> None:
        self.quest, self.part, self.zones, self.budget = quest, part, zones, budget
        self._bits: dict[Hashable, Facts] = {"won": WON, "lost": LOST}
        self.watches = [
            Watch(
                cue,
                self.flags(cue.trigger.if_),
                self.flags(cue.trigger.unless),
                0 if cue.trigger.repeat else self.bit("fired", cue.number),
                self.bit("met", cue.number),
            )
            for cue in part.cues
        ]
        self._untimed = [watch for watch in self.watches if not watch.cue.rounds]
        self.bands = list(self._bands())
        self._tagged: dict[str | None, list[Band]] = {}
        for band in self.bands:
            self._tagged.setdefault(band.first.tag, []).append(band)
        self.plate_zones = [zones.zone_at[plate.square] for plate in part.plates]
        goals = (band for band in self.bands if isinstance(band.first, Lurker) and band.first.goal)
        self.to_slay = sum(band.beaten for band in goals) * (quest.goal.kind == "slay")
        charges = [each.prize for each in quest.treasures() if each.prize] + [c.name for c in quest.captives]
        self.to_fetch = self.flags(charges)
        self.hoards: Facts = 0  # the prizes and captives, which may share a name

    def bit(self, *fact: Hashable) -> Facts:
        return self._bits.setdefault(fact, 1 << len(self._bits))

    def flags(self, names: Iterable[str]) -> Facts:
        return sum(self.bit("flag", name) for name in sorted(self.part.flags.intersection(names)))

    def _bands(self) -> Iterator[Band]:
        alike: dict[Hashable, list[Lurker | Helper]] = {}
        for figure in self.part.figures:
            own = (figure.goal, self.flags(flags_in(figure.treasure))) if isinstance(figure, Lurker) else None
            zone = self.zones.zone_at[figure.square]
            alike.setdefault((figure.tag, zone, figure.later, figure.seeks, own), []).append(figure)
        watched = {cue.by for cue in self.part.cues} - {None}
        for number, figures in enumerate(alike.values()):
            first = figures[0]
            is_monster = isinstance(first, Lurker)
            lives = (
                self.quest.life_of(e.kind, self.part.heroes, e.life) if is_monster else 2 for e in figures
            )
            about, slain, hurt, beaten, met = (
                self.bit(fact, number) for fact in ("about", "slain", "hurt", "beaten", "known")
            )
            yield Band(
                first,
                self.zones.zone_at[first.square],
                self.flags(flags_in(first.treasure)) if isinstance(first, Lurker) else 0,
                max(lives) > 1
                and any(cue.cause == "hurt" and cue.tag == first.tag for cue in self.part.cues),
                about,
                slain,
                hurt,
                beaten,
                met if first.tag in watched or not is_monster else 0,
            )

    def tagged(self, tag: str | None) -> list[Band]:
        return self._tagged.get(tag, [])

    def zone_of(self, place: int) -> int:
        return place if place >= 0 else self.plate_zones[~place]

    def without(self, facts: Facts, band: Band) -> Facts:
        gives = 0 if facts & band.beaten else band.gives
        return facts & ~(band.about | band.hurt) | band.beaten | gives

    def outcomes(
        self, facts: Facts, heroes: Places, deed: Deed | None, timers: Iterable[Watch] = ()
    ) -> Iterator[tuple[Facts, tuple[Reply, ...]]]:
        """How things stand once the triggers have settled, for each way of answering their parleys."""
        asked: list[Cue] = []
        for watch in timers:
            facts = self._fire(facts, watch, asked)
        facts = self._settle(facts, heroes, deed, asked)
        queue: list[tuple[Facts, tuple[Cue, ...], tuple[Reply, ...]]] = [(facts, tuple(asked), ())]
        seen = set()
        for facts, parleys, answers in queue:
            if not parleys or facts & ENDED:
                yield facts | WON * self._is_won(facts), answers
                continue
            parley = parleys[0].trigger.parley
            assert parley is not None
            is_paid = any(answer.gold for answer in answers)
            for reply in parley.choices:
                if reply.needs is None or facts & self.bit("flag", reply.needs):
                    asked = list(parleys[1:])
                    after = self._settle(self._apply(facts, reply.do), heroes, None, asked)
                    if (
                        key := (after, *(cue.number for cue in asked), is_paid or reply.gold > 0)
                    ) not in seen:
                        seen.add(key)
                        queue.append((after, tuple(asked), (*answers, reply)))

    def _is_won(self, facts: Facts) -> bool:
        wanted = self.to_slay
        if self.quest.goal.kind == "fetch" and not self.quest.exits:
            wanted = self.to_fetch | self.hoards
        return bool(wanted) and facts & wanted == wanted and not facts & LOST

    def _settle(self, facts: Facts, heroes: Places, deed: Deed | None, asked: list[Cue]) -> Facts:
        for _ in range(MOST_WAVES):
            self.budget.spend()
            due, before = [], facts
            for watch in self._untimed:
                cue = watch.cue
                if before & watch.spent:
                    continue
                if cue.cause in DEEDS or cue.by:
                    due += [watch] * (deed == (cue.cause, cue.tag, cue.by) and watch.is_armed(before))
                elif self._is_so(before, heroes, watch) != bool(before & watch.met):
                    facts ^= watch.met
                    due += [watch] * (bool(facts & watch.met) and watch.is_armed(before))
            if not due or facts & ENDED:
                return facts
            for watch in due:
                facts = self._fire(facts, watch, asked)
            deed = None
        raise EndlessLoop(due[0].cue)

    def _is_so(self, facts: Facts, heroes: Places, watch: Watch) -> bool:
        cause, tag = watch.cue.cause, watch.cue.tag
        if cause == "flags":
            return watch.is_armed(facts)
        if cause in ("hold", "release"):
            held = [~number in heroes for number, plate in enumerate(self.part.plates) if plate.tag == tag]
            return (bool(held) and all(held)) == (cause == "hold")
        if cause == "gather":
            return bool(heroes) and all(self.zones.zones[self.zone_of(each)].room == tag for each in heroes)
        if cause == "slain":
            bands = self.tagged(tag)
            return not any(facts & band.about for band in bands) and any(facts & band.slain for band in bands)
        if cause == "hurt":
            return any(facts & band.hurt and facts & band.about for band in self.tagged(tag))
        return bool(facts & self.bit("seen" if cause == "see" else "flag", tag))

    def _fire(self, facts: Facts, watch: Watch, asked: list[Cue]) -> Facts:
        if watch.spent:
            facts = facts & ~watch.met | watch.spent
        if watch.cue.trigger.parley and watch.cue not in asked:
            asked.append(watch.cue)
        return self._apply(facts, watch.cue.trigger.do)

    def _apply(self, facts: Facts, effects: Iterable[Effect]) -> Facts:
        for effect in effects:
            if facts & ENDED:
                break
            if effect.set or effect.give:
                facts |= self.flags([effect.set] if effect.set else flags_in(effect.give))
            elif effect.clear:
                facts &= ~self.flags([effect.clear])
            elif effect.open:
                facts |= self._doors(effect.open, only_gates=False)
            elif effect.shut:
                facts &= ~self._doors(effect.shut, only_gates=True)
            elif effect.win is not None or effect.lose is not None:
                facts |= LOST if effect.win is None else WON
            elif tag := effect.arrive or effect.leave or effect.weaken:
                for band in self.tagged(tag):
                    if effect.weaken:
                        facts |= band.hurt * band.can_be_hurt
                    elif effect.leave and facts & band.about:
                        facts = self.without(facts, band)
                    elif effect.arrive and band.first.later:
                        facts = facts & ~band.slain | band.about
        return facts

    def _doors(self, tag: str, only_gates: bool) -> Facts:
        doors = (
            door
            for door in self.quest.doors
            if door.tag == tag and (door.gate or (door.key and not only_gates))
        )
        return sum(self.bit("open", door.doorway) for door in doors)
