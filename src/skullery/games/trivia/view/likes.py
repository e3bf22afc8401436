"""What the lobby asks about the cards: their categories, and who is a child."""

from skullery.engine import Message, Seat, Setup, say
from skullery.engine.lobby import Setting, SettingValue, switch
from skullery.engine.message import written
from skullery.games.trivia.content.piles import Piles
from skullery.games.trivia.state import Options


def settings(setup: Setup[Options], piles: Piles) -> list[Setting]:
    options, found = setup.options, []
    values = [value for deck in range(len(piles.parts)) for value in _categories(options, piles, deck)]
    if len(values) > 1:
        help = say("Tap one to leave it out.")
        found.append(
            Setting(
                "leave_out", say("Categories"), help, "all_but", options.leave_out, values, is_liking=True
            )
        )
    if setup.heat:
        return found
    if sum(map(len, piles.categories)) > 1:
        help = say("Whoever names the level picks from three.")
        found.append(switch("categories", say("Pick a category"), help, options.categories))
    label, help = say("Children’s cards"), say("Easier questions, for ages 6 to 11.")
    return found + [
        Setting(
            "children", label, help, "switch", options.children.get(seat, False), [], seat, is_liking=True
        )
        for seat in (player.seat for player in setup.players if player.is_person)
    ]


def _categories(options: Options, piles: Piles, deck: int) -> list[SettingValue]:
    """A group stands in for its categories. A deck that is mixed in for the children is not asked about."""
    part = piles.parts[deck]
    if part.audience == "children" and options.has_children and len(piles.parts) > 1:
        return []
    group_of = {category: name for name, members in part.groups.items() for category in members}
    names = {group_of.get(category, category) for category in piles.categories[deck]} - {""}
    # One that was left out by its own name must be there to be turned back on.
    names |= group_of.keys() & set(options.leave_out) & set(piles.categories[deck])
    return [SettingValue(name, written(name), written(part.title)) for name in sorted(names)]


def note(options: Options, seat: Seat) -> list[Message]:
    return [say("Children’s cards")] if options.children.get(seat) else []


def obstacle(options: Options, piles: Piles) -> Message | None:
    if any(piles.categories_kept(deck, options.leave_out) for deck in range(len(piles.parts))):
        return None
    return say("Every category is left out. Turn at least one back on.")
