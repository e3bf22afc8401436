"""What each seat is asked. The computer game master simply sends each "lead" prompt's fallback."""

from collections.abc import Iterator

from skullery.engine import (
    NOTHING,
    Action,
    Choice,
    Form,
    Message,
    Prompt,
    Seat,
    joined,
    say,
    written,
)
from skullery.engine.words import capital, listed
from skullery.games.story import actions
from skullery.games.story.content.model import abilities
from skullery.games.story.context import Situation
from skullery.games.story.rules.fighting import combat, distances, turns
from skullery.games.story.rules.heroes import characters
from skullery.games.story.rules.items import pet_swaps, slots, spoils
from skullery.games.story.rules.plot import acts, deciding, script
from skullery.games.story.rules.plot.ideas import plans
from skullery.games.story.state import Creature, Hero, Tale
from skullery.games.story.view import ideas, offers
from skullery.games.story.view.choice_pictures import choice_pictures


def prompts_for(situation: Situation, seat: Seat) -> list[Prompt]:
    tale = situation.tale
    if tale.stage == "over":
        return []
    prompts = [prompt for hero in tale.heroes if hero.seat == seat for prompt in _for_hero(situation, hero)]
    prompts += _create(situation, seat)
    if seat == tale.gm:
        prompts += _lead(situation)
        if tale.gm_is_person:
            prompts += _for_the_helped(situation)
            form = Form("text", say("Say"), {"type": "speak"}, "text")
            prompts.append(Prompt("tools", 0, say("Game master’s tools"), [], form))
    return sorted(prompts, key=lambda prompt: prompt.fallback is None)


def _for_the_helped(situation: Situation) -> Iterator[Prompt]:
    """Play waits for the player, who may still tap first."""
    tale = situation.tale
    hero = situation.find(tale.helped) if tale.helped and tale.fight and not tale.check else None
    if isinstance(hero, Hero) and hero.seat != tale.gm and not turns.why_not_act(tale, hero):
        title = say("{name}’s turn", name=hero.name)
        yield Prompt("fight", _number(tale, hero), title, offers.in_a_fight(situation, hero))


def _number(tale: Tale, hero: Hero) -> int:
    return tale.moment * 10_000 + hero.id


def _must_create(situation: Situation, seat: Seat) -> bool:
    tale = situation.tale
    if characters.why_not_join(tale, seat):
        return False
    if seat == tale.gm:
        return not tale.heroes and len(tale.names) == 1
    return tale.stage == "gather" or seat not in tale.people


def _create(situation: Situation, seat: Seat) -> Iterator[Prompt]:
    tale, box, must = situation.tale, situation.box, _must_create(situation, seat)
    if characters.why_not_join(tale, seat) or not (must or seat in tale.people):
        return
    free = {name: box.ready_mades[name] for name in characters.free_ready_mades(situation)}
    ready = [
        Choice(written(each.draft.name), actions.TakeReadyMade(name), written(each.blurb))
        for name, each in free.items()
    ]
    saved = [
        Choice(joined([each.called]), actions.TakeSaved(record), say("Level {level}", level=each.level))
        for record, each in characters.free_saved(tale).items()
    ]
    form = Form("character", say("Make a character"), {"type": "create"}, "draft")
    fallback = ready[0].action if must and ready else None
    yield Prompt("create", 0, say("Make or pick a character"), saved + ready, form, fallback)


def _for_hero(situation: Situation, hero: Hero) -> Iterator[Prompt]:
    tale, is_person = situation.tale, situation.is_person(hero)

    def ask(
        kind: str, title: Message, choices: list[Choice], fallback: Action | None, form: Form | None = None
    ) -> Prompt:
        return Prompt(kind, _number(tale, hero), title, choices, form, fallback)

    if hero.status == "rolling":
        keep = Choice(say("Keep {hp} HP", hp=hero.folio.first_hp), actions.KeepHp(hero.id))
        again = Choice(say("Roll again"), actions.RerollHp(hero.id), say("The second roll is final"))
        yield ask("hp", say("{name}’s hit points", name=hero.name), [keep, again], keep.action)
    if hero.status != "playing":
        return
    yield from _pet_swap(situation, hero)
    if tale.stage == "break" and hero.id not in tale.ready and not (is_person and tale.gm_is_person):
        label = say("Finish") if acts.is_last(situation) else say("Ready for the next act")
        ready = Choice(label, actions.Ready(hero.id), _last_call(situation))
        yield ask("break", say("Level up, and have a snack"), [ready], ready.action)
    if tale.stage != "play" or hero.down:
        return
    if tale.check and tale.check.who == hero.id:
        label = say("Roll the d20")
        roll = Choice(label, actions.Roll(hero.id), offers.odds(situation, hero, tale.check.abilities))
        title = say("{name}: {attempt}", name=hero.name, attempt=tale.check.title)
        yield ask("roll", title, [roll], roll.action)
    elif tale.fight:
        if not turns.why_not_act(tale, hero):
            title = say("{name}’s turn", name=hero.name)
            yield ask("fight", title, offers.in_a_fight(situation, hero), actions.Pass(hero.id))
    elif not tale.check:
        if tale.puzzle == "open" and (asked := _puzzle_choices(situation, hero)) is not None:
            form = Form("text", say("Your answer"), {"type": "answer", "who": hero.id}, "text")
            yield ask("puzzle", say("Solve the puzzle"), asked, asked[0].action if asked else None, form)
        has_voted = plans.has_decided(tale, hero)
        others = Choice(say("Go with the others"), actions.Vote(hero.id, None))
        if not is_person and not has_voted:
            choices = [*_votes(situation, hero), *offers.at_leisure(situation, hero), others]
            choices[-1:-1] = ideas.for_bots(situation, hero)
            yield ask("choose", say("What will you do?"), choices, others.action)
        elif is_person and not tale.gm_is_person and tale.puzzle != "open":
            choices = [*ideas.votes(situation, hero), *_votes(situation, hero), others]
            yield ask("choose", say("What will you do?"), choices, None if has_voted else others.action)
        if is_person and (choices := offers.at_leisure(situation, hero)):
            yield ask("explore", say("You can also"), choices, None)
    if is_person and hero.seat != tale.gm:
        yield from ideas.prompts(situation, hero)


def _pet_swap(situation: Situation, hero: Hero) -> Iterator[Prompt]:
    giver = pet_swaps.offered_by(situation, hero)
    if giver is None or turns.why_not_act(situation.tale, hero):
        return
    if distances.why_out_of_reach(situation, hero, giver.at):
        return
    own, other = (situation.box.loot[each.folio.slots["pet"].token] for each in (hero, giver))
    swap = say("Swap {own} for {other}", own=written(own.name), other=written(other.name))
    keep = Choice(say("Keep {own}", own=written(own.name)), actions.KeepPet(hero.id))
    title = say("{giver} would like to swap pets with {name}", giver=giver.name, name=hero.name)
    yield Prompt(
        "swap", hero.id, title, [Choice(swap, actions.Give(hero.id, "pet", giver.id), other.effect), keep]
    )


def _last_call(situation: Situation) -> Message:
    """In the last act, a warning of the tokens on the ground, which are lost when the story ends."""
    lying = [slots.name_of(situation.box, each.held) for each in spoils.overflow(situation.tale)]
    if lying and acts.is_last(situation):
        return say("Still on the ground: {tokens}", tokens=listed(lying))
    return NOTHING


def _votes(situation: Situation, hero: Hero) -> Iterator[Choice]:
    options = [] if situation.tale.gm_is_person else script.open_choices(situation)
    pictures = choice_pictures(situation.scene, options)
    for option in options:
        best = deciding.best_for(situation, option, [hero])
        hint = offers.terms_of(situation, best, abilities(option.check), option.pay)
        yield Choice(written(option.label), actions.Vote(hero.id, option.label), hint, pictures[option.label])


def _hint_label(situation: Situation, hint: Message, solution: Message) -> Message:
    assert situation.adventure.puzzle is not None
    left = len(situation.adventure.puzzle.hints) - situation.tale.hints
    return hint if left > 0 else solution if left == 0 else say("Use the solution")


def _puzzle_choices(situation: Situation, hero: Hero) -> list[Choice] | None:
    """Bots cannot solve it, so they only ask for hints, and only when there is nobody else."""
    tale = situation.tale
    if tale.gm_is_person:
        return [] if situation.is_person(hero) and hero.seat != tale.gm else None
    solvers = [each for each in tale.awake() if situation.is_person(each)] or tale.awake()[:1]
    label = _hint_label(situation, say("Ask for a hint"), say("Ask for the solution"))
    return [Choice(label, actions.AskHint(hero.id))] if hero in solvers else None


def _lead(situation: Situation) -> Iterator[Prompt]:
    title, choices, holds_up = _next_steps(situation)
    if choices and (holds_up or situation.tale.gm_is_person):
        fallback = choices[0].action if holds_up else None
        yield Prompt("lead", situation.tale.moment, title, choices, fallback=fallback)


def _next_steps(situation: Situation) -> tuple[Message, list[Choice], bool]:
    """A title, the likeliest steps first, and whether play waits for one."""
    tale, is_person, proceed = situation.tale, situation.tale.gm_is_person, actions.Proceed()
    if tale.stage == "gather":
        is_rolling = any(hero.status == "rolling" for hero in tale.heroes)
        is_busy = is_rolling or any(_must_create(situation, seat) for seat in tale.names)
        steps = [Choice(say("Begin the story"), proceed)] if tale.party() else []
        return say("Gather the party"), steps, not is_busy
    if tale.stage == "reward":
        label = say("Award {xp} XP each", xp=acts.earned(situation))
        return say("Award XP"), [Choice(label, proceed, say("As the chart suggests"))], True
    if tale.stage == "break":
        label = (
            say("Read the ending") if acts.is_last(situation) else say("Begin act {act}", act=tale.act + 2)
        )
        are_ready = is_person or all(hero.id in tale.ready for hero in tale.party())
        return say("Time for a break"), [Choice(label, proceed, _last_call(situation))], are_ready
    if tale.mishap:
        accept = Choice(say("Let it happen"), proceed, combat.mishap_text(situation) or NOTHING)
        another = Choice(say("Draw another mishap"), actions.ReplaceMishap())
        return say("An epic fail!"), [accept, another], True
    if tale.fight and turns.awaits_initiative(tale.fight):
        return say("Round {round}", round=tale.fight.round), [Choice(say("Roll initiative"), proceed)], True
    if due := [each for each in turns.due(tale) if isinstance(each, Creature)]:
        title = say("The allies’ turn") if due[0].is_ally else say("The monsters’ turn")
        return title, list(_creature_steps(situation, due)), True
    if tale.check:
        title = say("Waiting for {name}’s roll", name=situation.hero(tale.check.who).name)
        works = Choice(say("It just works"), actions.Overrule(True))
        return title, [works, Choice(say("It fails"), actions.Overrule(False))], False
    if tale.fight:
        return NOTHING, [], False
    if tale.puzzle == "open":
        hint = Choice(
            _hint_label(situation, say("Give a hint"), say("Give the solution")), actions.GiveHint()
        )
        return say("The puzzle"), [Choice(say("They solved it"), actions.Solve()), hint], is_person
    if not is_person:
        have_voted = all(plans.has_decided(tale, hero) for hero in tale.awake())
        return say("The vote"), [Choice(say("Carry out the vote"), proceed)], have_voted
    steps = list(_written_steps(situation)) or [Choice(say("Go on with the story"), proceed)]
    return say("What do they do?"), steps, True


def _creature_steps(situation: Situation, due: list[Creature]) -> Iterator[Choice]:
    if not situation.tale.gm_is_person:  # one at a time, so that people can follow
        yield Choice(say("Play {name}", name=due[0].name), actions.Automate(due[0].id))
        return
    yield Choice(say("Let the computer play them"), actions.Automate())
    for creature in due:
        for choice in offers.for_creature(situation, creature):
            label = say("{name}: {attempt}", name=capital(creature.name), attempt=choice.label)
            yield Choice(label, choice.action, choice.hint, icon=choice.icon)


def _written_steps(situation: Situation) -> Iterator[Choice]:
    options = script.open_choices(situation)
    pictures = choice_pictures(situation.scene, options)
    for option in options:
        hero = deciding.best_for(situation, option, situation.tale.awake())
        hint = offers.terms_of(situation, hero, abilities(option.check), option.pay)
        hint = joined([hero.name, hint], ". ") if option.check else hint
        yield Choice(written(option.label), actions.Choose(option.label), hint, pictures[option.label])
