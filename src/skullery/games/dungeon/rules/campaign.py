"""D24. Heroes come from the campaign, and go back to it with what they have won."""

from msgspec.structs import replace

from skullery.engine import Chance, Player, Seat, Setup, say
from skullery.games.dungeon.content.model import Quest
from skullery.games.dungeon.content.pieces import MOST_HEROES, TOP_LEVEL, Box, HeroKind
from skullery.games.dungeon.context import Context
from skullery.games.dungeon.rules import goals, hero_stats
from skullery.games.dungeon.rules.powers import picks, upkeep
from skullery.games.dungeon.rules.triggers import memory
from skullery.games.dungeon.state import Campaign, Crawl, Hero, Options, Veteran


def campaign_of(setup: Setup[Options]) -> Campaign:
    held: Campaign = next(iter(setup.records.values()), Campaign())
    return held


def players_of(setup: Setup[Options]) -> list[Player]:
    """D1. In order of play, from the game master's left."""
    after = next((place + 1 for place, player in enumerate(setup.players) if player.role == "gm"), 0)
    return [player for player in setup.players[after:] + setup.players[:after] if player.role == "player"]


def playable(setup: Setup[Options], box: Box, needs: str = "either") -> dict[str, HeroKind]:
    """D33. Under the basic rules the Wizard sits out, and keeps what the campaign holds.

    `needs` is the quest's own `rules`.
    """
    is_advanced = "advanced" in (setup.options.rules, needs)
    return {name: kind for name, kind in box.heroes.items() if is_advanced or not kind.advanced}


def kinds_for(setup: Setup[Options], box: Box, needs: str = "either") -> dict[Seat, str]:
    """Whoever has not picked gets the hero that they played last, or else one that is free."""
    players, veterans = players_of(setup), campaign_of(setup).heroes
    heroes = playable(setup, box, needs)
    kinds = {each.seat: setup.picks[each.seat] for each in players if setup.picks.get(each.seat) in heroes}
    for player in players:
        for kind, veteran in veterans.items():
            is_theirs = veteran.player.casefold() == player.name.casefold()
            if is_theirs and kind in heroes and kind not in kinds.values():
                kinds.setdefault(player.seat, kind)
    free = sorted((kind for kind in heroes if kind not in kinds.values()), key=lambda kind: kind in veterans)
    return kinds | dict(zip((each.seat for each in players if each.seat not in kinds), free, strict=False))


def caught_up(quest: Quest, campaign: Campaign, kind: str, player: str) -> Veteran:
    """A hero who is new, or has sat out, joins at the quest's level with a purse to match."""
    box = quest.box
    hero = campaign.heroes.get(kind) or Veteran(player, 1, 0, list(box.heroes[kind].gear))
    level = max(hero.level, quest.level)
    purse = box.party.purse[level - 1] - box.party.purse[hero.level - 1]
    gear = [item for item in hero.gear if item in box.items]
    return Veteran(player, level, hero.gold + purse, gear, list(hero.picks))


def muster(quest: Quest, setup: Setup[Options], chance: Chance) -> Crawl:
    box, players, before = quest.box, players_of(setup), campaign_of(setup)
    kinds, heroes = kinds_for(setup, box, quest.rules), list[Hero]()
    for player, square in zip(players, quest.starts, strict=False):
        kind = kinds[player.seat]
        veteran = caught_up(quest, before, kind, player.name)
        sheet = hero_stats.sheet_for(box, kind, veteran.level, veteran.gear, len(players))
        heroes.append(
            Hero(
                id=len(heroes),
                seat=player.seat,
                name=player.name,
                is_person=player.is_person,
                kind=kind,
                level=veteran.level,
                gold=veteran.gold,
                gear=veteran.gear,
                sheet=sheet,
                life=sheet.life,
                uses=box.heroes[kind].levels[veteran.level - 1].uses,
                square=square,
                status="shopping" if veteran.gold else "standing",
                picks=veteran.picks,
            )
        )
    for hero in heroes if setup.options.rules == "advanced" else ():
        hero.powers, hero.statuses = picks.known(box, hero), upkeep.at_rest(box, hero.kind)
        if picks.pairs(box, hero):
            hero.status = "shopping"
    party = {hero.kind: hero.is_person for hero in heroes}
    before = replace(
        before,
        party=party,
        rules=setup.options.rules,
        gentle=setup.options.gentle,
        next=before.next if before.won else setup.content,
    )
    gm = next(player for player in setup.players if player.role == "gm")
    campaign_id = next(iter(setup.records), None) or chance.secret("campaign")[:12]
    return Crawl(setup.options, campaign_id, before, heroes, gm.seat, gm.is_person, next_id=MOST_HEROES)


def write_down(crawl: Crawl) -> None:
    """Replaces the campaign, since the table may hold the one before."""
    heroes = {
        hero.kind: Veteran(hero.name, hero.level, hero.gold, list(hero.gear), list(hero.picks))
        for hero in crawl.heroes
    }
    # A bot that only stands in for someone does not make the hero a bot's.
    party = crawl.campaign.party | {hero.kind: True for hero in crawl.heroes if hero.is_person}
    crawl.campaign = replace(crawl.campaign, heroes=crawl.campaign.heroes | heroes, party=party)


def level_after(quest: Quest) -> int:
    return min(TOP_LEVEL, quest.level + quest.promotes)


def next_after(crawl: Crawl, quest: Quest) -> str | None:
    return crawl.plot.next or quest.next


def reward(context: Context) -> None:
    """Fallen heroes share it: they are back for the next quest."""
    crawl, quest = context.crawl, context.quest
    level = level_after(quest)
    if quest.reward:
        crawl.spoils.append(say("Each hero is paid {gold} gold.", gold=quest.reward))
    if any(hero.level < level for hero in crawl.heroes):
        crawl.spoils.append(say("The heroes reach level {level}.", level=level))
    for sentence in crawl.spoils:
        context.notify(sentence, beat=0)
    for hero in crawl.heroes:
        goals.add_gold(hero, quest.reward)
        hero.level = max(hero.level, level)
    if quest.title not in crawl.campaign.won:
        crawl.campaign = replace(
            crawl.campaign, won=[*crawl.campaign.won, quest.title], next=next_after(crawl, quest)
        )
    memory.remember(crawl, quest)
