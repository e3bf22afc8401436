"""S40. Makes the book from a finished story's public events, so that no saved row has to carry it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from skullery.engine import NOTHING, Event, Message, joined, say, written
from skullery.engine.capabilities import SavedStep
from skullery.games.story.content.index import AdventureIndex
from skullery.games.story.content.model import Scene
from skullery.games.story.content.passages import count_words
from skullery.games.story.content.puzzles import solution_of
from skullery.games.story.content.shown import filled_in
from skullery.games.story.context import Situation
from skullery.games.story.events import Chose, Entered, Imagined, Left, Rolled, Shown, Told, Turned
from skullery.games.story.idea_reader.unkind import is_unkind
from skullery.games.story.picture_book import pictures
from skullery.games.story.picture_book.shapes import BookPage, Moment, PictureBook, Star, Sticker
from skullery.games.story.rules import results
from skullery.games.story.rules.plot import acts
from skullery.games.story.rules.plot.ideas.surroundings import people
from skullery.games.story.state import Attempt, Tale

MOST_WORDS_A_PAGE = 150
_A_MOMENT = 14  # words' worth of room that its picture and heading take
_FEWEST_OPENING_WORDS = 25


def book_of(adventure_index: AdventureIndex, steps: Sequence[SavedStep]) -> PictureBook:
    builder = _Builder(adventure_index, steps[-1].state)
    for step in steps:
        builder.read(step.state, [event for event in step.events if event.audience is None])
    return builder.book()


def _room_for(*parts: str | Moment) -> int:
    return sum(
        _A_MOMENT + count_words(part.words, str(part.text)) if isinstance(part, Moment) else count_words(part)
        for part in parts
    )


def _opening(page: BookPage) -> list[str]:
    """Whole paragraphs, so that no joke loses its end."""
    kept: list[str] = []
    for paragraph in str(page.opening).split("\n\n"):
        if count_words(*kept) < _FEWEST_OPENING_WORDS:
            kept.append(paragraph)
    return kept


class _Builder:
    def __init__(self, adventure_index: AdventureIndex, last: Tale) -> None:
        self.index, self.adventure = adventure_index, adventure_index.adventure
        self.last = self.now = Situation(adventure_index, last)
        self.cast = pictures.cast_of(last)
        # Each visit to a scene, with its moments and how things stood at each.
        self.visits: list[tuple[Scene, Situation, list[tuple[Moment, Situation]]]] = []
        self.friends: dict[Message, Sticker] = {}
        self.flags: list[str] = []
        self.found: list[str] = []
        self.untold: Moment | None = None  # the next passage is what came of it
        self.last_words = NOTHING

    def read(self, tale: Tale, events: list[Event]) -> None:
        # Under a person, an idea, its roll and what comes of it are steps of their own.
        before = self.now.tale
        if not (self.untold and self.untold.kind == "idea" and (before.check or before.tried)):
            self.untold = None
        self.now, self.last_words = Situation(self.index, tale), NOTHING
        self.found = [flag for flag in tale.flags if flag in self.adventure.finds and flag not in self.flags]
        self.flags = tale.flags
        for event in events:
            match event:
                case Entered(title):
                    self._enter(title)
                case Told() if tale.gm_is_person and self._is_unkind(str(event.text)):
                    pass  # a game master may type anything
                case Told(passage):
                    self.last_words = passage.text
                    if self.untold is not None:
                        self.untold.text, self.untold = event.text, None
                case Imagined(attempt):
                    self._idea(attempt)
                case Rolled(_, "check", passed=passed) if self.untold and self.untold.kind == "idea":
                    self.untold.text = say("It works!") if passed else say("It was worth a try.")
                case Chose() if not (self.untold and self.untold.kind == "idea"):
                    self._choice(event)
                case Shown("figures", figures):
                    self._arrival(figures, event.text)
                case Shown("find") if self.found:
                    find = self.adventure.finds[self.found.pop(0)]
                    self._add(Moment("find", event.text, icon=find.icon))
                case Left(_, "beaten"):
                    self.last_words = event.text
                case Turned("peace"):
                    self._peace()
                case Turned("solved"):
                    self._puzzle()
                case Turned("rescue"):
                    self.untold = self._add(Moment("rescue", say("Help arrives!"), icon="life-buoy"))

    def _add(self, moment: Moment) -> Moment:
        if self.visits:
            self.visits[-1][2].append((moment, self.now))
        return moment

    def _is_unkind(self, text: str) -> bool:
        """In whichever of the table's languages it was typed."""
        tale = self.now.tale
        languages = (self.adventure.language, *tale.languages)
        return all(is_unkind(text, people(tale), each, languages) for each in languages)

    def _enter(self, title: Message) -> None:
        tale, self.untold = self.now.tale, None
        scenes = (self.index.scenes[name] for name in (tale.scene, *reversed(tale.visited)))
        if scene := next((each for each in scenes if each.title == title), None):
            self.visits.append((scene, self.now, []))

    def _idea(self, attempt: Attempt) -> None:
        if (who := self.cast.get(attempt.who)) is None:
            return
        heading = (
            say("{name} has an idea!", name=who.name)
            if attempt.text
            else say("{name} has an idea: {idea}.", name=who.name, idea=attempt.summary)
        )
        self.untold = self._add(Moment("idea", heading, attempt.icon, who, attempt.text))

    def _choice(self, event: Chose) -> None:
        choices = self.visits[-1][0].choices if self.visits else ()
        if (option := next((each for each in choices if each.label == event.label), None)) is None:
            return
        who = self.cast.get(event.who) if option.check else None
        heading = (
            say("{name}: {attempt}", name=who.name, attempt=written(option.label))
            if who
            else written(option.label)
        )
        plain = Moment("choice", heading, icon="direction-signs", who=who)
        self.untold = self._add(replace(plain, icon=option.icon or plain.icon))

    def _arrival(self, figures: tuple[int, ...], text: Message) -> None:
        arrived = [each for each in self.now.tale.creatures if each.id in figures]
        stickers = pictures.stickers_of(self.now, arrived)
        if arrived and not arrived[0].is_ally:
            self._add(Moment("fight", text, icon="crossed-swords"))
        elif arrived:
            self.friends |= {each.name: each for each in stickers}
            self._add(Moment("friend", text, icon=stickers[0].icon))

    def _peace(self) -> None:
        flags, moments = self.now.tale.flags, self.visits[-1][2] if self.visits else []
        if moments and moments[-1][0].kind == "rescue":
            return
        is_told = any(str(self.last_words) in str(moment.text) for moment, _ in moments)
        text = NOTHING if is_told else self.last_words
        if "fight-won" in flags:
            self._add(Moment("peace", say("The party wins!"), icon="laurels-trophy", text=text))
        else:
            self._add(Moment("peace", say("And the fight is over."), icon="peace-dove", text=text))

    def _puzzle(self) -> None:
        if (puzzle := self.adventure.puzzle) is None:
            return
        heading = say(
            "{tries, plural, =0 {The party solves “{title}”!} "
            "one {After one flop, the party solves “{title}”!} "
            "other {After # flops, the party solves “{title}”!}}",
            tries=self.now.tale.board.tries,
            title=written(puzzle.title),
        )
        right = (puzzle.pieces[key] for key in solution_of(puzzle) or ()) if puzzle.kind != "words" else ()
        pieces = [Sticker(written(piece.name), piece.icon) for piece in right]
        self.untold = self._add(Moment("puzzle", heading, icon="jigsaw-piece", pieces=pieces))

    def _pages(self) -> list[BookPage]:
        pages: list[BookPage] = []
        counts: Counter[str] = Counter()

        def begin(scene: Scene, situation: Situation) -> None:
            counts[scene.id] += 1
            picture = pictures.picture_of(situation, scene, self.cast)
            pages.append(
                BookPage(f"{scene.id}/{counts[scene.id]}", written(scene.title), scene.icon, picture)
            )

        for scene, arrival, moments in self.visits:
            if not counts[scene.id]:
                begin(scene, arrival)
                actor = self.cast.get(arrival.tale.actor or 0) or next(iter(self.cast.values()))
                pages[-1].opening = filled_in(scene.aloud, actor.name)
                pages[-1].paragraphs = len(_opening(pages[-1]))
            elif any(moment.kind != "choice" for moment, _ in moments):  # or else they only passed through
                begin(scene, arrival)
            for moment, situation in moments:
                page = pages[-1]
                # A line by itself is no reason to turn the page.
                if (
                    moment.text
                    and page.moments
                    and _room_for(*_opening(page), *page.moments, moment) > MOST_WORDS_A_PAGE
                ):
                    begin(scene, situation)
                pages[-1].moments.append(moment)
                if moment.kind == "fight":
                    pages[-1].picture.foes = pictures.foes_of(situation)
        return pages

    def book(self) -> PictureBook:
        last, tale = self.last, self.last.tale
        honours = (result.honour for result in results.results(tale))
        stars = [
            Star(self.cast[hero.id], hero.folio.player if last.is_person(hero) else "", honour)
            for hero, honour in zip(tale.heroes, honours, strict=False)
        ]
        ending, pages = acts.ending_view(last), self._pages()
        finale = replace(pictures.picture_of(last, last.scene, self.cast), foes=[])
        words = joined([each.text for each in tale.told if not each.secret], "\n\n")
        title, icon = (ending.title, ending.icon) if ending else (NOTHING, None)
        return PictureBook(
            title=written(self.adventure.title),
            written_title=self.adventure.title,
            language=self.adventure.language,
            cover=replace(pages[0].picture if pages else finale, party=[], foes=[]),
            stars=stars,
            friends=list(self.friends.values()),
            pages=pages,
            ending=ending,
            last_page=BookPage("end", title, icon, finale, words),
            teller=tale.names.get(tale.gm) if tale.gm_is_person else None,
        )
