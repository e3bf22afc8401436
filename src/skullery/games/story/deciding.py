"""S8, S34. What the party does between fights: choices, votes, checks and searches."""

from collections import Counter

from skullery.engine import Refused
from skullery.engine.words import stopped
from skullery.games.story import folio, magic, script, slots, turns
from skullery.games.story.adventure.conditions import terms
from skullery.games.story.adventure.model import Option, abilities
from skullery.games.story.pieces import Ability
from skullery.games.story.state import Check, Hero, Tried
from skullery.games.story.telling import Reading, Telling


def best_for(reading: Reading, option: Option, willing: list[Hero]) -> Hero:
    """Whoever the choice is written for, or else has the best chance. Equals take it in turns."""
    wanted = [term for term in terms(option.when) if term.wanted]
    meant = [
        hero for hero in reading.tale.awake() if any(script.fits_term(reading, hero, term) for term in wanted)
    ]
    heroes = [hero for hero in meant if hero in willing] or meant or willing
    start = len(reading.tale.taken) % len(heroes)
    tested = abilities(option.check)
    return max(
        heroes[start:] + heroes[:start],
        key=lambda hero: folio.needed(reading.box, hero, tested) if tested else 0,
    )


def open_choice(reading: Reading, label: str) -> Option:
    for option in script.open_choices(reading):
        if option.label == label:
            return option
    raise Refused("That is not one of the choices just now.")


def choose(telling: Telling, option: Option, hero: Hero) -> None:
    tale = telling.tale
    if option.check:
        tale.check = Check(hero.id, abilities(option.check), option.label, written=True)
        telling.new_moment()
        telling.say(f"{hero.name} will try: {stopped(option.label)}", beat=0.8)
    else:
        tale.check = None
        telling.say(f"The party chooses: {stopped(option.label)}", beat=0.8)
        carry_out(telling, option, hero, passed=True)


def carry_out(telling: Telling, option: Option, hero: Hero, *, passed: bool) -> None:
    tale = telling.tale
    tale.actor, tale.told, tale.turns = hero.id, [], tale.turns + 1
    if not option.repeat:
        tale.taken.append((tale.scene, option.label))
    slots.party_pays(telling, hero, option.pay)
    script.run(telling, option.do if not option.check else option.passed if passed else option.failed)
    magic.let_a_turn_pass(telling)


def settle_check(telling: Telling, ruling: bool | None = None) -> None:
    """By the die, or else by the game master's ruling."""
    tale, check = telling.tale, telling.tale.check
    assert check is not None
    hero = telling.hero(check.who)
    if ruling is None:
        passed = telling.passes(hero, check.abilities, check.what)
    else:
        passed = ruling
        telling.say(
            f"The game master rules that {hero.name} {'succeeds' if ruling else 'does not manage it'}."
        )
    tale.check = None
    if check.written:
        option = next(each for each in telling.scene.choices if each.label == check.what)
        carry_out(telling, option, hero, passed=passed)
        return
    tale.tried = Tried(hero.id, passed)
    if hero in turns.due(tale):
        turns.spend(tale, hero)


def call_roll(telling: Telling, hero: Hero, tested: tuple[Ability, ...], what: str) -> None:
    tale = telling.tale
    if hero not in tale.awake():
        raise Refused(f"{hero.name} cannot roll just now.")
    idea, tale.tried = tale.ideas.pop(hero.id, ""), None
    tale.check = Check(
        hero.id, tuple(dict.fromkeys(tested)), what.strip() or idea or "Have a go", written=False
    )
    telling.say(f"{hero.name}, roll for {' and '.join(tale.check.abilities)}!", beat=0)


def why_no_vote(reading: Reading) -> str | None:
    tale = reading.tale
    return (
        "There is nothing to choose just now." if tale.stage != "play" or tale.fight or tale.check else None
    )


def vote(telling: Telling, hero: Hero, label: str | None) -> None:
    tale = telling.tale
    if reason := why_no_vote(telling) or turns.why_not_act(tale, hero):
        raise Refused(reason)
    if label is not None:
        if tale.gm_is_person:
            raise Refused("Tell the game master what you would like to do.")
        open_choice(telling, label)
    tale.votes[hero.id] = label
    if telling.is_person(hero):
        telling.say(
            stopped(f"{hero.name} {f'votes: {label}' if label else 'will go with the others'}"), beat=0
        )


def carry_out_vote(telling: Telling) -> None:
    """The most votes win, and luck settles a tie. Bots count only when no person has voted."""
    tale, options = telling.tale, {option.label: option for option in script.open_choices(telling)}
    if not options:
        _skip_ahead(telling)
        return
    voters = [hero for hero in tale.awake() if tale.votes.get(hero.id) in options]
    voters = [hero for hero in voters if telling.is_person(hero)] or voters
    tally = Counter(tale.votes[hero.id] for hero in voters)
    leading = [label for label in options if tally[label] == max(tally.values(), default=0)]
    label = telling.chance.pick("tie", leading) if len(leading) > 1 else leading[0]
    willing = [hero for hero in voters if tale.votes[hero.id] == label and telling.is_person(hero)]
    choose(telling, options[label], best_for(telling, options[label], willing or tale.awake()))


def _skip_ahead(telling: Telling) -> None:
    """`check` finds dead ends, but a game master's detours can make new ones."""
    scenes = [scene.id for scene in telling.adventure.acts[telling.tale.act].scenes]
    later = [name for name in scenes[scenes.index(telling.tale.scene) :] if name not in telling.tale.visited]
    telling.tale.told = []
    if later:
        script.go(telling, later[0])
    else:
        script.end_act(telling)


def why_no_search(reading: Reading) -> str | None:
    tale = reading.tale
    if tale.fight or tale.check:
        return "There is no time to search just now."
    return "This place has already been searched." if tale.scene in tale.searched else None


def search(telling: Telling, hero: Hero) -> None:
    tale = telling.tale
    if reason := why_no_search(telling) or turns.why_not_act(tale, hero):
        raise Refused(reason)
    tale.searched.append(tale.scene)
    tale.actor = hero.id
    telling.say(f"{hero.name} has a good look round.")
    if any(script.holds(telling, step.when) for step in telling.scene.search):
        script.run(telling, telling.scene.search)
    else:
        telling.tell(f"{hero.name} looks high and low, but nothing is hidden here.")
