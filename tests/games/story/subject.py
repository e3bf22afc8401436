"""Story Adventure, as the contract suite plays it."""

from functools import cache
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from skullery.engine import Player, Setup
from skullery.games.story import actions
from skullery.games.story.content.model import Award, Step
from skullery.games.story.game import Story
from skullery.games.story.idea_reader.shapes import Meaning, Reading
from skullery.games.story.rules.plot.ideas.written import GO_ON
from skullery.games.story.state import HouseRules, Notion, Options, Passage, Slot
from skullery.library import Library
from tests.games.contract import Subject


@cache
def first_adventure():
    return Library(Path("/no-library")).open("story", None)[1]


def any_idea(view, who, luck):
    """Tapped, read in each way, or as the first release took it. Some of its keys name nothing."""
    sheet, scene = view.idea_sheets[who], luck.pick("scene", scenes_called(view.scene_title))

    def meaning():
        number = luck.below("number", 12)
        keys = [
            f"reaction/{scene}/{number}",
            f"choice/{scene}/{number}",
            f"card/0/{number}",
            "way/0/1",
            GO_ON,
        ]
        return Meaning(
            luck.pick("approach", sheet.approaches).key,
            luck.pick("about", [None, *(each.key for each in sheet.subjects)]),
            luck.pick("item", [None, None, None, *(each.key for each in sheet.items[:2])]),
            luck.pick("written", [None, None, keys[0], *keys]),
        )

    text = f"Stand on {luck.below('legs', 9)} legs"
    verdict = luck.pick("verdict", ["sure", "sure", "unsure", "nonsense", "unkind"])
    ideas = [
        actions.Idea(who, text, luck.pick("ability", ("STR", "WIS", "DEX"))),
        actions.Idea(who, meaning=meaning()),
        actions.Idea(who, text, reading=Reading(verdict, (meaning(), meaning()) * verdict.endswith("sure"))),
    ]
    return luck.pick("idea", ideas)


def scenes_called(title):
    """The soak plays other adventures too, in which a made-up scene does as well."""
    return [scene.id for scene in first_adventure().content.scenes() if scene.title == title] or ["elsewhere"]


class StorySubject(Subject):
    games = 12
    advice_rate = 0.5
    audit_rate = 0.15

    def table(self, number, luck):
        is_human = number % 2 == 0
        seats = range(1, 1 + (number % 6 if is_human else 1 + number % 5))
        players = [Player(seat, f"P{seat}", bot=luck.pick("bot", [None, None, "normal"])) for seat in seats]
        picks = {seat: "new" for seat in seats if luck.happens("new", 0.4)}
        gm = Player(8, "Gem", "gm", None if is_human else "normal")
        return first_adventure(), Setup(Options(), [*players, gm], picks)

    def fill_form(self, view, prompt, luck):
        who = prompt.form.action.get("who")
        match prompt.kind:
            case "create":
                draft = luck.pick("draft", list(view.brief.box.ready_mades.values())).draft
                return actions.Create(replace(draft, name=f"Newcomer {len(view.heroes) + 1}"))
            case "idea":
                return any_idea(view, who, luck)
            case "puzzle":
                return actions.Answer(who, "Please")
        return actions.Speak("A leaf drifts by.")

    def is_id(self, holder, key):
        """A choice or a way goes by its label as the file has it, and a finished adventure by its title."""
        if key == "label":
            return "type" in holder or "approaches" in holder
        if key == "choices":
            return "choice_titles" in holder
        return key in (
            "way",
            "votes",
            "open_choices",
            "foiling_ways",
            "written",
            "if",
            "answers",
            "adventures",
            "written_title",
        )

    def disguise_content(self, game, state, viewer, luck):
        """Other words, looks and figures for all that the story has not yet called for."""
        if viewer == state.gm:
            return game
        story, met = game.content, {each.card for each in state.creatures}

        def other_scene(scene):
            scene = replace(scene, secret="Another note")
            if scene.id == state.scene and scene.id not in state.searched:
                return replace(scene, search=() if scene.search else (Step(say="A button!"),))
            if scene.id in state.visited:
                return scene
            return replace(scene, title="Elsewhere", aloud="Otherwise.", choices=scene.choices[::-1])

        def other_act(number, act):
            title = act.title if state.scene and number <= state.act else "Another act"
            chart = tuple(Award("Something else", award.xp, award.when) for award in act.xp)
            return replace(act, title=title, scenes=tuple(map(other_scene, act.scenes)), xp=chart)

        def other_card(name, card):
            # One that has just been beaten is no longer on the map, and only its farewell shows it.
            is_done = state.fights and not state.fight
            return card if name in met or is_done or state.fight else replace(card, name="Grue", hp=99)

        puzzle = story.puzzle
        if state.puzzle != "solved":
            hints = (*puzzle.hints[: state.hints], *["Another hint"] * (len(puzzle.hints) - state.hints))
            solution = puzzle.solution if state.hints > len(hints) else "Another solution"
            puzzle = replace(puzzle, hints=hints, solution=solution, answers=("xyzzy",))
            puzzle = replace(puzzle, right=puzzle.right[::-1])
        if state.puzzle == "secret":
            puzzle = replace(puzzle, title="Riddle", front="Other", back="Other", keys=())
        return Story(
            replace(
                story,
                guide="Another guide",
                acts=tuple(other_act(*each) for each in enumerate(story.acts)),
                tiles={
                    name: tile if name in state.laid else replace(tile, name="Nowhere", look="snow", props=())
                    for name, tile in story.tiles.items()
                },
                monsters={name: other_card(name, card) for name, card in story.monsters.items()},
                vendor=story.vendor
                if state.vendor_open
                else replace(story.vendor, text="Other", stock=("rope",)),
                puzzle=puzzle,
            )
        )

    def disguise_state(self, game, state, viewer, luck):
        if viewer == state.gm:
            return
        state.told = [Passage("Psst", secret=True), *(each for each in state.told if not each.secret)]
        own = {hero.id for hero in state.heroes if hero.seat == viewer}
        for who in {hero.id for hero in state.heroes} - own:
            state.own_ideas.asked[who] = Notion("Another idea", (Meaning("magic"),))
        for notion in state.own_ideas.heard.values():
            if not notion.is_tapped:
                notion.meanings = (Meaning("magic"),)
        state.flags.append("a flag with no face")
        for sheet in (*(hero.folio for hero in state.heroes if hero.seat != viewer), *state.bench.values()):
            sheet.notes = "Other notes"

    def stray_actions(self, game, state, luck):
        story = game.content
        who, other = (luck.below("figure", state.next_id + 1) for _ in range(2))
        slot, to = (luck.pick("slot", get_args(Slot)) for _ in range(2))
        token, spell = (
            luck.pick("token", [*story.box.loot, "moon"]),
            luck.pick("spell", [*story.box.spells, "moon"]),
        )
        spot = luck.below("x", 40) - 5, luck.below("y", 30) - 5
        return [
            *(kind(who) for kind in (actions.Dismiss, actions.Waive, actions.LoseTurn, actions.CommandPet)),
            *(
                kind(who, slot)
                for kind in (actions.Drop, actions.Sell, actions.Confiscate, actions.UsePotion)
            ),
            *(kind(who, spot) for kind in (actions.Move, actions.Place)),
            *(kind(who, token) for kind in (actions.Buy, actions.Grant)),
            actions.Shift(who, slot, to, luck.pick("layer", ["token", "token", "buff", "carries"])),
            actions.Give(who, slot, other),
            actions.KeepPet(who),
            *(kind(who, luck.below("piece", 6)) for kind in (actions.PutPiece, actions.TakePiece)),
            *(kind(who) for kind in (actions.TryPieces, actions.ClearPieces)),
            actions.Pay(who, other, 5),
            actions.UseOddly(who, slot, "shield"),
            actions.Cast(who, spell, other),
            actions.Learn(who, spell),
            actions.Attack(who, other),
            actions.SitOut(who, luck.happens("out", 0.5)),
            actions.Adjust(luck.pick("whom", [who, None]), hp=luck.below("hp", 30) - 20, gold=90, xp=90),
            actions.Summon(luck.pick("card", [*story.monsters, "grue"])),
            actions.GoTo(luck.pick("scene", [scene.id for scene in story.scenes()])),
            actions.LayTile(luck.pick("tile", list(story.tiles))),
            actions.Show(luck.pick("show", ["vendor", "puzzle"])),
            actions.CallRoll(who, ("STR", "DEX")),
            actions.FollowUp(target=other),
            actions.FollowUp(inspires=True),
            actions.FollowUp(answer=luck.pick("answer", ["read", "skip"])),
            actions.FollowUp(onward=True),
            actions.TakeUp(who, luck.below("reading", 3)),
            actions.Rethink(who),
            actions.Vote(who, None, other),
            actions.LendAHand(who),
            actions.PutBack(who),
            actions.CallInitiative(luck.pick("ties", ["reroll", "together"]), anew=True),
            actions.SetFlight(who, 2),
            actions.SetRules(HouseRules(figures_locked=True, waive_costs=True)),
            actions.EndAct(),
        ]


SUBJECT = StorySubject()
