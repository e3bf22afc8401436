"""A new quest from a seed: all of it but the strength of its monsters, which is left on a dial."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from msgspec.structs import replace

from skullery.engine import Chance
from skullery.games.dungeon.making.digging import Dug, dig
from skullery.games.dungeon.making.furnishing import HEALING, Furnisher, keep_start_clear
from skullery.games.dungeon.making.garrison import Garrison, roster
from skullery.games.dungeon.making.lore import Key, Lore, Plot, Setting, Theme
from skullery.games.dungeon.making.plan import Plan, draw_plan
from skullery.games.dungeon.making.site import Chamber, Site, middle_of, nearest_first, spot
from skullery.games.dungeon.pieces import Box
from skullery.games.dungeon.quest.draft import Draft, DraftGoal
from skullery.games.dungeon.quest.model import Pursuit, Treasure
from skullery.games.dungeon.squares import Square, apart, direction

FEWEST_ROOMS, USUAL_ROOMS, MOST_ROOMS = 4, 10, 40

_ROOMS_FOR_A_WAY_OUT = 7  # a smaller quest ends with its boss
_ROOMS_FOR_A_POTION = 3  # beyond the usual size
_LAIR_DANGER = 2.6  # beside 1 for the first room, and 2 for the deepest
_OWN_SHARE = 0.8  # of the rooms, while the theme has more; the rest suit any dungeon


@dataclass
class Design:
    heading: Draft
    site: Site
    garrison: Garrison

    def draft(self, dial: int, heroes: int) -> Draft:
        monsters = self.garrison.muster(dial, heroes)
        others = [thing for thing in self.site.things.values() if not thing.monster]
        rooms = self.site.rooms(spot(*monster.at) for monster in monsters)
        return replace(self.heading, rooms=rooms, things=(*others, *monsters))


def reward_at(level: int) -> int:
    return 40 + 20 * level


def post(site: Site, chamber: Chamber) -> Square:
    """A place for someone who matters: the free square nearest to the middle."""
    squares = nearest_first(chamber.squares, *middle_of(chamber.squares))
    bare = [square for square in squares if square not in site.things and square != site.start]
    return next(filter(site.is_free, bare), bare[0])


def story_of(seed: str, rooms: int, level: int, lore: Lore) -> tuple[Theme, Plot, str]:
    """With its title."""
    chance = Chance(f"dungeon/{seed}")
    theme = chance.pick("theme", list(lore.themes.values()))
    plot = chance.pick("plot", theme.plots_for(level, slay_only=rooms < _ROOMS_FOR_A_WAY_OUT))
    return theme, plot, chance.pick("title", plot.titles)


def design(seed: str, rooms: int, heroes: int, level: int, lore: Lore, box: Box) -> Design:
    """The seed, the size and the level settle the map and the story. The party changes only what is in it."""
    chance = Chance(f"dungeon/{seed}")
    theme, plot, title = story_of(seed, rooms, level, lore)
    keys = chance.shuffled("keys", theme.keys)
    plan = draw_plan(rooms, plot.kind != "slay", chance)
    dug = dig(plan, [key.name for key in keys], theme.caves, chance)
    kinds = roster(theme.monsters, box, level)
    stager = _Stager(plan, dug, theme, lore, Furnisher(dug.site, box, level, chance))
    stager.dress_rooms(plot, heroes)
    stager.post_keepers(keys, kinds)
    stager.hint_at_secrets()
    stager.leave_potions(max(0, rooms - USUAL_ROOMS) // _ROOMS_FOR_A_POTION)
    heading = Draft(
        title=title,
        blurb=plot.blurb,
        level=level,
        goal=DraftGoal(plot.kind, plot.goal),
        reward=reward_at(level),
        roamers=tuple(kinds[:3]),
        trap_damage=1 + (level > 1),
        pursuit=Pursuit(kinds[0], _rounds_between(plot, rooms), plot.pursuit) if plot.pursuit else None,
        intro=plot.intro,
        alarm=plot.alarm,
        victory=plot.victory,
        defeat=plot.defeat,
        cells=dug.site.cells(),
    )
    return Design(heading, dug.site, Garrison(dug.site, box, kinds, level, heroes, chance))


def _rounds_between(plot: Plot, rooms: int) -> int:
    """An escape is chased from its first round, and the others only on their short run to the way out."""
    return 4 + rooms // 2 if plot.kind == "escape" else 2


class _Stager:
    def __init__(self, plan: Plan, dug: Dug, theme: Theme, lore: Lore, furnisher: Furnisher) -> None:
        self.plan, self.site, self.chamber_in = plan, dug.site, dug.chamber_in
        self.theme, self.lore, self.furnisher, self.chance = theme, lore, furnisher, furnisher.chance

    def _dealt(self, settings: tuple[Setting, ...]) -> list[Setting]:
        return self.chance.shuffled("settings", settings)

    def _room_settings(self) -> Iterator[Setting]:
        """None comes twice. A very large dungeon borrows from its neighbours."""
        own, common = self._dealt(self.theme.rooms), self._dealt(self.lore.common.rooms)
        while own or common:
            yield (own if own and (not common or self.chance.happens("own", _OWN_SHARE)) else common).pop()
        others = (theme for theme in self.lore.themes.values() if theme is not self.theme)
        yield from self._dealt(tuple(setting for theme in others for setting in theme.rooms))

    def dress_rooms(self, plot: Plot, heroes: int) -> None:
        theme, dress = self.theme, self.furnisher.dress
        steps = self.plan.steps_from(self.plan.the("start"))
        rooms, passages = self._room_settings(), self._dealt(self.lore.common.passages)
        others = tuple(
            vault for each in self.lore.themes.values() if each is not theme for vault in each.vaults
        )
        vaults = iter(self._dealt(theme.vaults) + self._dealt(others))
        for cell, role in self.plan.roles.items():
            chamber = self.chamber_in[cell]
            match role:
                case "start":
                    keep_start_clear(self.site, chamber, 3)
                    dress(chamber, self.chance.pick("start", theme.starts))
                case "room":
                    dress(chamber, next(rooms))
                    chamber.danger = 1 + (steps[cell] - 1) / max(steps.values())
                case "passage" if passages:
                    dress(chamber, passages.pop())
                case "vault":
                    dress(chamber, next(vaults))
                case "way out":
                    door = post(self.site, self.chamber_in[self.plan.the("lair")])
                    self.site.exits.add(max(chamber.squares, key=lambda square: apart(square, door)))
                    dress(chamber, theme.way_out)
                    chamber.danger = 0.5
                case "lair":
                    self._dress_lair(chamber, plot, heroes)

    def _dress_lair(self, lair: Chamber, plot: Plot, heroes: int) -> None:
        site, furnisher = self.site, self.furnisher
        prize = Treasure(prize=plot.wanted, text=plot.found) if plot.kind == "fetch" else None
        furnisher.dress(lair, plot.lair, prize)
        kind = furnisher.box.monsters[plot.boss]
        life = None if kind.life_per_hero else kind.life + heroes  # a common monster, promoted
        site.put(
            post(site, lair), monster=plot.boss, name=plot.boss_name, life=life, goal=plot.kind == "slay"
        )
        if plot.kind == "rescue":
            corner = next(filter(site.is_free, furnisher.along_walls(lair)))
            site.put(corner, captive=plot.wanted, text=plot.found)
        lair.danger = _LAIR_DANGER

    def post_keepers(self, keys: list[Key], kinds: list[str]) -> None:
        for cell, key in zip(self.plan.keys, keys, strict=False):
            chamber, kind = self.chamber_in[cell], self.chance.pick("keeper", kinds[1:3])
            self.site.put(
                post(self.site, chamber),
                monster=kind,
                name=key.keeper,
                treasure=Treasure(items=(HEALING,), key=key.name),
            )
            chamber.say(key.sign)
            chamber.confide(f"{key.keeper} has the {key.name}.")

    def leave_potions(self, count: int) -> None:
        """Without them, heroes could last through a large dungeon only if it were nearly empty."""
        rooms = [each for each in self.site.chambers if each.danger and not each.treasure]
        for room in self.chance.shuffled("potions", rooms)[:count]:
            room.treasure = Treasure(items=(HEALING,))

    def hint_at_secrets(self) -> None:
        own, common = (self.chance.shuffled("hints", it.hints) for it in (self.theme, self.lore.common))
        for link, hint in zip([link for link in self.plan.links if link.secret], cycle(own + common)):
            side, near = direction(spot(*link.near), spot(*link.far)), self.chamber_in[link.near]
            near.say(hint.format(side=side))
            near.confide(f"A secret door in the {side} wall leads to “{self.chamber_in[link.far].name}”.")
