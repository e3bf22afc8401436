"""A new quest from a seed: all of it but the strength of its monsters, which is left on a dial."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from msgspec.structs import replace

from skullery.engine import Chance
from skullery.games.dungeon.content.model import Pursuit, Treasure, Tuning
from skullery.games.dungeon.content.pieces import Box
from skullery.games.dungeon.content.squares import apart, direction
from skullery.tools.dungeon.building.calibration import Features, TableRules, calibration_for, features_of
from skullery.tools.dungeon.building.floor_map import FloorMap, MapArea, post, spot
from skullery.tools.dungeon.building.furnishing import HEALING, Furnisher, keep_start_clear
from skullery.tools.dungeon.building.monster_budget import (
    MonsterBudget,
    Stock,
    box_under,
    monster_kinds,
)
from skullery.tools.dungeon.building.room_graph import RoomGraph, draw_graph
from skullery.tools.dungeon.building.room_layout import RoomLayout, lay_out_rooms
from skullery.tools.dungeon.building.set_pieces import BOSS, SetPieces
from skullery.tools.dungeon.building.themes import Key, Plot, RoomText, Theme, Themes
from skullery.tools.dungeon.drafts.model import Draft, DraftGoal

FEWEST_ROOMS, USUAL_ROOMS, MOST_ROOMS = 4, 10, 40

_ROOMS_FOR_A_WAY_OUT = 7  # a smaller quest ends with its boss
_ROOMS_FOR_A_POTION = 3  # beyond the usual size
_LAIR_DANGER = 2.6  # beside 1 for the first room, and 2 for the deepest
_OWN_SHARE = 0.8  # of the rooms, while the theme has more; the rest suit any dungeon


@dataclass
class Design:
    heading: Draft
    floor_map: FloorMap
    monster_budget: MonsterBudget
    features: Features
    usual_threats: list[float]  # for a party of 1 to 5

    def draft(self, stock: Stock) -> Draft:
        others = [thing for thing in self.floor_map.things.values() if thing.later or not thing.monster]
        rooms = self.floor_map.rooms(spot(*monster.at) for monster in stock.monsters)
        return replace(
            self.heading, rooms=rooms, things=(*others, *stock.monsters), tuning=Tuning(stock.hero_life)
        )


def reward_at(level: int) -> int:
    return 40 + 20 * level


def story_of(seed: str, rooms: int, level: int, all_themes: Themes) -> tuple[Theme, Plot, str]:
    """The theme, plot and title that the seed gives."""
    chance = Chance(f"dungeon/{seed}")
    theme = chance.pick("theme", list(all_themes.themes.values()))
    plot = chance.pick("plot", theme.plots_for(level, slay_only=rooms < _ROOMS_FOR_A_WAY_OUT))
    return theme, plot, chance.pick("title", plot.titles)


def design(
    seed: str, rooms: int, heroes: int, level: int, rules: TableRules, all_themes: Themes, box: Box
) -> Design:
    """The party changes only what is in the rooms. All the rest settles the map and the story."""
    chance, box = Chance(f"dungeon/{seed}"), box_under(rules, box)
    theme, plot, title = story_of(seed, rooms, level, all_themes)
    keys = chance.shuffled("keys", theme.keys)
    plan = draw_graph(rooms, plot.kind != "slay", chance)
    if rules == "advanced":
        plan.gate_the_lair()
    layout = lay_out_rooms(plan, [key.name for key in keys], theme.caves, chance)
    kinds = monster_kinds(theme.monsters, box, level, rules)
    filler = _RoomFiller(plan, layout, theme, all_themes, Furnisher(layout.floor_map, box, level, chance))
    filler.dress_rooms(plot, heroes)
    filler.post_keepers(keys, kinds)
    filler.hint_at_secrets()
    triggers = SetPieces(plan, layout, theme, filler.furnisher, kinds).stage() if rules == "advanced" else ()
    filler.leave_potions(max(0, rooms - USUAL_ROOMS) // _ROOMS_FOR_A_POTION)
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
        cells=layout.floor_map.cells(),
        triggers=triggers,
    )
    features = features_of(level, rooms, plot.kind, plot.boss, kinds)
    threats = calibration_for(rules).usual_threats(features)
    budget = MonsterBudget(layout.floor_map, box, kinds, level, heroes, rules, threats, chance)
    return Design(heading, layout.floor_map, budget, features, threats)


def _rounds_between(plot: Plot, rooms: int) -> int:
    """An escape is chased from its first round, and the others only on their short run to the way out."""
    return 4 + rooms // 2 if plot.kind == "escape" else 2


class _RoomFiller:
    def __init__(
        self, plan: RoomGraph, layout: RoomLayout, theme: Theme, all_themes: Themes, furnisher: Furnisher
    ) -> None:
        self.plan, self.floor_map, self.area_in = plan, layout.floor_map, layout.area_in
        self.theme, self.all_themes = theme, all_themes
        self.furnisher, self.chance = furnisher, furnisher.chance

    def _dealt(self, settings: tuple[RoomText, ...]) -> list[RoomText]:
        return self.chance.shuffled("settings", settings)

    def _room_settings(self) -> Iterator[RoomText]:
        """None comes twice. A very large dungeon borrows from its neighbours."""
        own, common = self._dealt(self.theme.rooms), self._dealt(self.all_themes.common.rooms)
        while own or common:
            yield (own if own and (not common or self.chance.happens("own", _OWN_SHARE)) else common).pop()
        others = (theme for theme in self.all_themes.themes.values() if theme is not self.theme)
        yield from self._dealt(tuple(setting for theme in others for setting in theme.rooms))

    def dress_rooms(self, plot: Plot, heroes: int) -> None:
        theme, dress = self.theme, self.furnisher.dress
        steps = self.plan.steps_from(self.plan.the("start"))
        rooms, passages = self._room_settings(), self._dealt(self.all_themes.common.passages)
        others = tuple(
            vault for each in self.all_themes.themes.values() if each is not theme for vault in each.vaults
        )
        vaults = iter(self._dealt(theme.vaults) + self._dealt(others))
        for cell, role in self.plan.roles.items():
            map_area = self.area_in[cell]
            match role:
                case "start":
                    keep_start_clear(self.floor_map, map_area, 3)
                    dress(map_area, self.chance.pick("start", theme.starts))
                case "room":
                    dress(map_area, next(rooms))
                    map_area.danger = 1 + (steps[cell] - 1) / max(steps.values())
                case "passage" if passages:
                    dress(map_area, passages.pop())
                case "vault":
                    dress(map_area, next(vaults))
                case "way out":
                    door = post(self.floor_map, self.area_in[self.plan.the("lair")])
                    self.floor_map.exits.add(max(map_area.squares, key=lambda square: apart(square, door)))
                    dress(map_area, theme.way_out)
                    map_area.danger = 0.5
                case "lair":
                    self._dress_lair(map_area, plot, heroes)

    def _dress_lair(self, lair: MapArea, plot: Plot, heroes: int) -> None:
        floor_map, furnisher = self.floor_map, self.furnisher
        prize = Treasure(prize=plot.wanted, text=plot.found) if plot.kind == "fetch" else None
        furnisher.dress(lair, plot.lair, prize)
        kind = furnisher.box.monsters[plot.boss]
        life = None if kind.life_per_hero else kind.life + heroes  # a common monster, promoted
        if life and self.plan.lever:
            life += kind.life_against(heroes)
        floor_map.put(
            post(floor_map, lair),
            monster=plot.boss,
            name=plot.boss_name,
            life=life,
            goal=plot.kind == "slay",
            tag=BOSS if self.plan.lever else None,
        )
        if plot.kind == "rescue":
            corner = next(filter(floor_map.is_free, furnisher.along_walls(lair)))
            floor_map.put(corner, captive=plot.wanted, text=plot.found)
        lair.danger = _LAIR_DANGER

    def post_keepers(self, keys: list[Key], kinds: list[str]) -> None:
        for cell, key in zip(self.plan.keys, keys, strict=False):
            map_area, kind = self.area_in[cell], self.chance.pick("keeper", kinds[1:3])
            hoard = Treasure(items=(HEALING,), key=key.name)
            self.floor_map.put(post(self.floor_map, map_area), monster=kind, name=key.keeper, treasure=hoard)
            map_area.describe(key.sign)
            map_area.add_note(f"{key.keeper} has the {key.name}.")  # not a message

    def leave_potions(self, count: int) -> None:
        """Without them, heroes could last through a large dungeon only if it were nearly empty."""
        rooms = [each for each in self.floor_map.map_areas if each.danger and not each.treasure]
        for room in self.chance.shuffled("potions", rooms)[:count]:
            room.treasure = Treasure(items=(HEALING,))

    def hint_at_secrets(self) -> None:
        own, common = (self.chance.shuffled("hints", it.hints) for it in (self.theme, self.all_themes.common))
        for link, hint in zip([link for link in self.plan.links if link.secret], cycle(own + common)):
            side, near = direction(spot(*link.near), spot(*link.far)), self.area_in[link.near]
            near.describe(hint.format(side=side))
            far = self.area_in[link.far]
            near.add_note(f"A secret door in the {side} wall leads to “{far.name}”.")  # not a message
