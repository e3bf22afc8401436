"""S32. What each viewer is shown."""

from msgspec.structs import replace

from skullery.engine import Seat, joined, written
from skullery.games.story.content.model import TOP_LEVEL, Option, abilities
from skullery.games.story.content.pieces import Ability
from skullery.games.story.context import Situation
from skullery.games.story.rules.fighting import combat, distances
from skullery.games.story.rules.heroes import characters, folio
from skullery.games.story.rules.items import loot, magic, spoils
from skullery.games.story.rules.plot import acts, deciding, script
from skullery.games.story.state import Folio, Hero
from skullery.games.story.view import fights, ideas, shapes, things
from skullery.games.story.view.choice_pictures import choice_pictures
from skullery.games.story.view.controls import controls
from skullery.games.story.view.puzzle import puzzle_view
from skullery.games.story.view.shapes import TaleView


def _sheet(situation: Situation, hero: Hero) -> shapes.Sheet:
    box, own = situation.box, hero.folio
    arms, vendor = combat.arms(situation, hero), situation.adventure.vendor
    stock = vendor.stock if vendor and situation.tale.vendor_open else ()
    max_hp = folio.max_hp(box, hero)
    return shapes.Sheet(
        hp=folio.hp(hero, max_hp.total),
        max_hp=max_hp,
        to_hit=folio.to_hit(box, hero),
        arm=folio.summed(box, hero, "arm"),
        checks={ability: folio.check_score(box, hero, ability) for ability in folio.FIELDS},
        weapon=folio.weapon(box, own)[0],
        damage=arms.damage,
        range=arms.range,
        speed=distances.speed(situation, hero),
        flying=folio.is_flying(box, hero),
        purse=folio.purse(own),
        next_level_at=folio.xp_for(own.level + 1) if own.level < TOP_LEVEL else None,
        spells_to_pick=min(
            folio.spell_count(own.wisdom, own.level) - len(own.spells), len(folio.learnable(box, own))
        ),
        spent=[name for name in (*own.spells, magic.PET) if magic.is_spent(situation, hero, name)],
        idle_wares={name: why for name in stock if (why := loot.why_idle(box, hero, box.loot[name]))},
    )


def shown_folio(sheet: Folio, *, with_notes: bool = True) -> Folio:
    """Only to be sent, as with `shown`."""
    return replace(sheet, name=sheet.called, notes=sheet.notes if with_notes else "")


def _hero(situation: Situation, hero: Hero) -> shapes.HeroView:
    return shapes.HeroView(
        id=hero.id,
        seat=hero.seat,
        is_person=situation.is_person(hero),
        yours=False,
        status=hero.status,
        at=hero.at,
        facing=hero.facing,
        charms=hero.charms,
        stunned=hero.stunned,
        pace=hero.pace,
        folio=shown_folio(hero.folio, with_notes=False),
        sheet=_sheet(situation, hero),
        signature=fights.signature(situation, hero),
    )


def _check(situation: Situation) -> shapes.CheckView | None:
    if (check := situation.tale.check) is None:
        return None
    needed = folio.needed(situation.box, situation.hero(check.who), check.abilities)
    return shapes.CheckView(check.who, check.abilities, check.title, needed)


def _tested(options: list[Option]) -> dict[str, tuple[Ability, ...]]:
    return {option.label: abilities(option.check) for option in options if option.check}


def _odds(situation: Situation, option: Option) -> shapes.ChoiceOdds:
    awake, tested = situation.tale.awake(), abilities(option.check)
    needed = {hero.id: folio.needed(situation.box, hero, tested) for hero in awake if tested}
    return shapes.ChoiceOdds(deciding.best_for(situation, option, awake).id, needed)


def _backstage(situation: Situation, options: list[Option]) -> shapes.Backstage:
    tale = situation.tale
    return shapes.Backstage(
        scene=tale.scene,
        tile=tale.tile,
        laid=tale.laid,
        visited=tale.visited,
        flags=tale.flags,
        open_choices=[option.label for option in options],
        choice_places={option.label: situation.scene.choices.index(option) for option in options},
        odds={option.label: _odds(situation, option) for option in options if tale.awake()},
        searched=tale.scene in tale.searched,
        hints=tale.hints,
        chart=acts.chart(situation),
        mishap=combat.mishap_text(situation),
        tried=tale.tried,
        ideas=ideas.backstage(situation),
    )


def public_view(situation: Situation) -> TaleView:
    tale, adventure_index, adventure = situation.tale, situation.adventure_index, situation.adventure
    laid = distances.on_show(situation) if tale.tile else []
    ballot = script.open_choices(situation) if not tale.gm_is_person and tale.check is None else []
    one_of_each = {creature.card: creature for creature in tale.creatures}
    return TaleView(
        brief=adventure_index.brief,
        tiles=adventure_index.tiles(tuple(laid)),
        script=None,
        backstage=None,
        is_gm=False,
        gm_is_person=tale.gm_is_person,
        stage=tale.stage,
        act=tale.act + 1,
        act_title=written(adventure.acts[tale.act].title if tale.scene else ""),
        scene_title=written(situation.scene.title if tale.scene else ""),
        here=laid.index(tale.tile) if laid else None,
        told=[passage for passage in tale.told if not passage.secret],
        heroes=[_hero(situation, hero) for hero in tale.heroes],
        bench=[
            shapes.Benched(record, joined([f.called]), f.player, f.figure, f.drawing, f.level)
            for record, f in tale.bench.items()
        ],
        creatures=[replace(each, max_hp=situation.max_hp(each)) for each in tale.creatures],
        cards={name: fights.card(situation, creature) for name, creature in one_of_each.items()},
        ground=loot.lying_about(situation),
        finds=[adventure_index.finds[flag] for flag in tale.flags if flag in adventure.finds],
        choices=[option.label for option in ballot],
        votes=tale.votes,
        ideas=tale.ideas,
        check=_check(situation),
        fight=fights.fight(situation),
        vendor=adventure_index.vendor if tale.vendor_open else None,
        puzzle=puzzle_view(situation),
        ending=acts.ending_view(situation),
        rules=tale.rules,
        awarded=tale.awarded,
        ready=tale.ready,
        has_room=not characters.why_no_room(tale),
        overflow=[each.id for each in spoils.overflow(tale)],
        tested=_tested(ballot),
        own_ideas=ideas.public(situation),
        things=things.on_the_map(situation),
        choice_titles={option.label: written(option.label) for option in ballot},
        choice_pictures=choice_pictures(situation.scene, ballot) if ballot else {},
    )


def seat_view(situation: Situation, seat: Seat, public: TaleView) -> TaleView:
    tale = situation.tale
    heroes = [
        replace(shown, yours=hero.seat == seat, folio=shown_folio(hero.folio))
        if seat in (hero.seat, tale.gm)
        else shown
        for hero, shown in zip(tale.heroes, public.heroes, strict=True)
    ]
    view = replace(public, heroes=heroes, is_gm=seat == tale.gm)
    if seat not in tale.people:
        return view
    view.controls = {
        hero.id: controls(situation, hero, by_gm=view.is_gm)
        for hero in tale.heroes
        if seat in (hero.seat, tale.gm)
    }
    if tale.stage == "play" and not view.is_gm:
        view.idea_sheets = {
            hero.id: ideas.sheet(situation, hero) for hero in tale.party() if hero.seat == seat
        }
    if not characters.why_not_join(tale, seat):
        view.free = shapes.FreeCharacters(
            list(characters.free_saved(tale)), characters.free_ready_mades(situation)
        )
    if view.is_gm:
        options = script.open_choices(situation)
        view.script, view.backstage = situation.adventure_index.shown_script, _backstage(situation, options)
        view.told, view.tested = tale.told, _tested(options)
    return view
