"""D62. Play waits while the party chooses its answer."""

from collections import Counter

from skullery.engine import Message, Refused, Seat, refuse_if, refuse_unless, say, written
from skullery.games.dungeon.content.model import Parley, Quest, Reply
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.rules.triggers import effects
from skullery.games.dungeon.state import Crawl, Hero, OpenParley


def parley_of(quest: Quest, open_parley: OpenParley) -> Parley:
    parley = quest.triggers[open_parley.trigger].parley
    assert parley is not None
    return parley


def voters(crawl: Crawl) -> list[Hero]:
    """The people, or else one bot."""
    return [hero for hero in crawl.heroes if hero.is_person] or crawl.heroes[:1]


def awaited(crawl: Crawl) -> list[Hero]:
    """Someone always is, even if the last who had not answered has given their seat to a bot."""
    if (parley := crawl.plot.parley) is None:
        return []
    return [hero for hero in voters(crawl) if hero.id not in parley.votes] or voters(crawl)[:1]


def why_not_choose(crawl: Crawl, reply: Reply) -> Message | None:
    if reply.needs and reply.needs not in crawl.plot.flags:
        return say("You have nothing for that.")
    if reply.gold > (gold := sum(hero.gold for hero in crawl.heroes)):
        return say("Costs {price} gold. You have {gold}.", price=reply.gold, gold=gold)
    return None


def answer(context: Context, seat: Seat, choice: int | None) -> None:
    """A hero's vote, or the game master's ruling, which is free. None leaves it to the others."""
    crawl = context.crawl
    if (asked := crawl.plot.parley) is None:
        raise Refused(say("Nobody is waiting for an answer."))
    replies, hero = parley_of(context.quest, asked).choices, crawl.hero_of(seat)
    refuse_unless(choice is None or 0 <= choice < len(replies), say("There is no such answer."))
    if seat == crawl.gm and crawl.gm_is_person:
        reply = replies[-1 if choice is None else choice]
        context.say("The game master settles it.", beat=0)
        _close(context, reply, pays=why_not_choose(crawl, reply) is None)
        return
    if hero is None or hero not in voters(crawl):
        raise Refused(say("The people in the party choose."))
    if choice is not None:
        refuse_if(why_not_choose(crawl, replies[choice]))
    asked.votes.pop(hero.id, None)
    asked.votes[hero.id] = choice
    # Of answers with as many votes, a Counter puts first the one that it met first.
    votes = (each for each in asked.votes.values() if each is not None)
    tally = Counter(each for each in votes if why_not_choose(crawl, replies[each]) is None)
    best, count = tally.most_common(1)[0] if tally else (-1, 0)
    if 2 * count > len(voters(crawl)) or all(each.id in asked.votes for each in voters(crawl)):
        _close(context, replies[best], pays=True)
    elif choice is None:
        context.say("{hero} leaves it to the others.", hero=hero.name, beat=0)
    else:
        context.say(
            "{hero} votes for “{answer}”", hero=hero.name, answer=written(replies[choice].label), beat=0
        )


def _close(context: Context, reply: Reply, pays: bool) -> None:
    crawl = context.crawl
    asked, crawl.plot.tried = crawl.plot.parleys.pop(0), []
    effects.announce(context, "answer", say("The party answers: “{answer}”", answer=written(reply.label)))
    if pays and reply.gold:
        _pay(crawl, reply.gold)
        context.say("The party pays {gold} gold.", gold=reply.gold, beat=0.6)
    effects.carry_out(context, reply.do, None if asked.hero is None else crawl.heroes[asked.hero])


def _pay(crawl: Crawl, gold: int) -> None:
    """In equal shares, as far as each purse goes."""
    poorest_first = sorted(crawl.heroes, key=lambda hero: hero.gold)
    for place, hero in enumerate(poorest_first):
        share = min(hero.gold, gold // (len(poorest_first) - place))
        hero.gold, gold = hero.gold - share, gold - share
