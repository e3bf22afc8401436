"""A picture for each written choice, so that a child who cannot read can tell them apart."""

from collections.abc import Iterator

from skullery.games.story.content.approaches import SIGNS
from skullery.games.story.content.model import Option, Scene, abilities, approaches, names


def _picture(*, icon: str) -> str:
    """Marks an icon for the build, which bundles only those that follow `icon=`."""
    return icon


_BY_ABILITY = {
    "STR": (_picture(icon="biceps"), _picture(icon="weight-lifting-up")),
    "WIS": (_picture(icon="owl"), _picture(icon="think")),
    "DEX": (_picture(icon="acrobatic"), _picture(icon="run")),
}
_COINS = _picture(icon="two-coins")
_GOING = (_picture(icon="boot-prints"), _picture(icon="direction-signs"), _picture(icon="wooden-door"))
_STAYING = (_picture(icon="conversation"), _picture(icon="hand"), _picture(icon="look-at"))
_BADGES = (
    *(_picture(icon="round-star"), _picture(icon="moon"), _picture(icon="sun"), _picture(icon="oak-leaf")),
    *(_picture(icon="acorn"), _picture(icon="feather"), _picture(icon="daisy"), _picture(icon="snail")),
)


def _fitting(scene: Scene, option: Option) -> Iterator[str]:
    """The best first. None tells what will come of the choice."""
    yield from (SIGNS[each].icon for each in approaches(option.approach))
    yield from (scene.things[each].icon for each in names(option.about) if each in scene.things)
    if option.pay:
        yield _COINS
    for ability in abilities(option.check):
        yield from _BY_ABILITY[ability]
    yield from _GOING if any(step.go for step in option.do) else _STAYING
    yield from _BADGES


def choice_pictures(scene: Scene, options: list[Option]) -> dict[str, str]:
    """By label. Where the author gave none, it is one that no other of these choices has."""
    pictures = {option.label: option.icon for option in options if option.icon}
    for option in options:
        if not option.icon:
            unused = (each for each in _fitting(scene, option) if each not in pictures.values())
            pictures[option.label] = next(unused, _BADGES[0])
    return pictures
