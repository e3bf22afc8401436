"""S8, S34. What the party does between fights: choices, votes, checks and searches."""

from collections import Counter

from skullery.engine import Message, Refused, say
from skullery.games.story.content.conditions import terms
from skullery.games.story.content.model import Option, abilities
from skullery.games.story.content.pieces import Ability, abilities_named
from skullery.games.story.content.shown import as_sentence
from skullery.games.story.context import Context, Situation
from skullery.games.story.events import Chose
from skullery.games.story.rules.fighting import turns
from skullery.games.story.rules.heroes import folio
from skullery.games.story.rules.items import magic, slots
from skullery.games.story.rules.plot import script
from skullery.games.story.state import Check, Hero, Tried


def best_for(situation: Situation, option: Option, willing: list[Hero]) -> Hero:
    """Whoever the choice is written for, or else has the best chance. Equals take it in turns."""
    wanted = [term for term in terms(option.when) if term.wanted]
    meant = [
        hero
        for hero in situation.tale.awake()
        if any(script.fits_term(situation, hero, term) for term in wanted)
    ]
    heroes = [hero for hero in meant if hero in willing] or meant or willing
    start, tested = len(situation.tale.taken) % len(heroes), abilities(option.check)
    in_turn = heroes[start:] + heroes[:start]
    return max(in_turn, key=lambda hero: folio.needed(situation.box, hero, tested)) if tested else in_turn[0]


def open_choice(situation: Situation, label: str) -> Option:
    for option in script.open_choices(situation):
        if option.label == label:
            return option
    raise Refused(say("That is not one of the choices just now."))


def choose(context: Context, option: Option, hero: Hero) -> None:
    tale = context.tale
    if option.check:
        tale.check = Check(hero.id, abilities(option.check), option.label, written=True)
        context.new_moment()
        context.say("{name} will try: {label}", name=hero.name, label=as_sentence(option.label), beat=0.8)
    else:
        tale.check = None
        context.say("The party chooses: {label}", label=as_sentence(option.label), beat=0.8)
        carry_out(context, option, hero, passed=True)


def carry_out(
    context: Context, option: Option, hero: Hero, *, passed: bool, aloud: bool = True, fresh_page: bool = True
) -> None:
    """Not `aloud`, it has only its effects, because the player did something else."""
    tale = context.tale
    tale.actor, tale.turns = hero.id, tale.turns + 1
    if fresh_page:
        tale.told = []
    if not option.repeat:
        tale.taken.append((tale.scene, option.label))
    if aloud:
        context.events.append(Chose(hero.id, option.label))
    slots.party_pays(context, hero, option.pay)
    steps = option.do if not option.check else option.passed if passed else option.failed
    script.run(context, steps, aloud=aloud)
    magic.let_a_turn_pass(context)


def settle_check(context: Context, ruling: bool | None = None) -> None:
    """By the die, or else by the game master's ruling."""
    tale, check = context.tale, context.tale.check
    assert check is not None
    hero = context.hero(check.who)
    passed = context.passes(hero, check.abilities, check.title) if ruling is None else ruling
    if ruling:
        context.say("The game master rules that {name} succeeds.", name=hero.name)
    elif ruling is not None:
        context.say("The game master rules that {name} does not manage it.", name=hero.name)
    tale.check = None
    if check.written:
        option = next(each for each in context.scene.choices if each.label == check.what)
        carry_out(context, option, hero, passed=passed)
        return
    tale.tried = Tried(hero.id, passed)
    if hero in turns.due(tale):
        turns.spend(tale, hero)


def call_roll(context: Context, hero: Hero, tested: tuple[Ability, ...], what: str) -> None:
    tale = context.tale
    idea, tale.tried = tale.ideas.pop(hero.id, ""), None
    tale.check = Check(hero.id, tuple(dict.fromkeys(tested)), what.strip() or idea, written=False)
    named = abilities_named(tale.check.abilities)
    context.say("{name}, roll for {abilities}!", name=hero.name, abilities=named, beat=0)


def why_no_vote(situation: Situation) -> Message | None:
    tale = situation.tale
    if tale.stage != "play" or tale.fight or tale.check:
        return say("There is nothing to choose just now.")
    return None


def vote(context: Context, hero: Hero, label: str | None) -> None:
    tale = context.tale
    if reason := why_no_vote(context) or turns.why_not_act(tale, hero):
        raise Refused(reason)
    if label is not None:
        if tale.gm_is_person:
            raise Refused(say("Tell the game master what you would like to do."))
        open_choice(context, label)
    tale.votes[hero.id] = label
    if context.is_person(hero) and label:
        context.say("{name} votes: {label}", name=hero.name, label=as_sentence(label), beat=0)
    elif context.is_person(hero):
        context.say("{name} will go with the others.", name=hero.name, beat=0)


def carry_out_vote(context: Context) -> None:
    """The most votes win, and luck settles a tie. Bots count only when no person has voted."""
    tale, options = context.tale, {option.label: option for option in script.open_choices(context)}
    if not options:
        skip_ahead(context)
        return
    voters = [hero for hero in tale.awake() if tale.votes.get(hero.id) in options]
    voters = [hero for hero in voters if context.is_person(hero)] or voters
    tally = Counter(tale.votes[hero.id] for hero in voters)
    leading = [label for label in options if tally[label] == max(tally.values(), default=0)]
    label = context.chance.pick("tie", leading) if len(leading) > 1 else leading[0]
    willing = [hero for hero in voters if tale.votes[hero.id] == label and context.is_person(hero)]
    choose(context, options[label], best_for(context, options[label], willing or tale.awake()))


def skip_ahead(context: Context) -> None:
    """`check` finds dead ends, but a game master's detours can make new ones."""
    scenes = [scene.id for scene in context.adventure.acts[context.tale.act].scenes]
    later = [name for name in scenes[scenes.index(context.tale.scene) :] if name not in context.tale.visited]
    context.tale.told = []
    if later:
        script.go(context, later[0])
    else:
        script.end_act(context)


def why_no_search(situation: Situation) -> Message | None:
    tale = situation.tale
    if tale.fight or tale.check:
        return say("There is no time to search just now.")
    return say("This place has already been searched.") if tale.scene in tale.searched else None


def search(context: Context, hero: Hero) -> None:
    tale = context.tale
    if reason := why_no_search(context) or turns.why_not_act(tale, hero):
        raise Refused(reason)
    tale.searched.append(tale.scene)
    tale.actor = hero.id
    context.say("{name} has a good look round.", name=hero.name)
    if any(script.holds(context, step.when) for step in context.scene.search):
        script.run(context, context.scene.search)
    else:
        context.tell(say("{name} looks high and low, but nothing is hidden here.", name=hero.name))
