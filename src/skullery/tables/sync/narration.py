"""Which one device reads a table aloud, and how far it has got. No words pass through here."""

from typing import Literal, TypeAlias

from msgspec import Struct

from skullery.tables.sync.audience import Listener

SILENCE_SECONDS = 6.0  # a narrator that says nothing for so long is not waited for
LONGEST_READING_SECONDS = 180.0  # of one move

Wish: TypeAlias = Literal["on", "off"]


class Voice(Struct, tag="voice", forbid_unknown_fields=True):
    """What a device can do. Only one that has sent this is sent the rest."""

    can_speak: bool
    is_wide: bool = False
    is_child: bool = False
    wish: Wish | None = None  # as it last heard, which outlives a restart


class ReadingAt(Struct, tag="reading_at", forbid_unknown_fields=True):
    version: int
    line: int | None  # None once there is nothing more to read
    word: int = -1  # how far through the line, in 100,000ths, so that another language can follow


class AskNarrator(Struct, tag="ask_narrator", forbid_unknown_fields=True):
    to: Wish | Literal["again", "skip"]


class Narrator(Struct, tag="narrator"):
    who: Literal["you", "another", "nobody"]
    wish: Wish | None  # None leaves it to the game


FromDevice: TypeAlias = Voice | ReadingAt | AskNarrator
TYPES = ("voice", "reading_at", "ask_narrator")


class Narration:
    def __init__(self) -> None:
        self._voices: dict[Listener, Voice] = {}  # the latest to report is last
        self._narrator: Listener | None = None
        self._wish: Wish | None = None
        self._version, self._moved_at = 0, 0.0
        self.busy_until = 0.0  # the table's own moves wait until then

    def follow(self, version: int, now: float) -> None:
        if version != self._version:
            self._version, self._moved_at = version, now

    def hear(self, listener: Listener, message: FromDevice, now: float) -> None:
        match message:
            case Voice():
                self._voices.pop(listener, None)
                self._voices[listener], self._wish = message, self._wish or message.wish
                self._elect()
            case ReadingAt(line=line) if listener is self._narrator:
                limit = self._moved_at + LONGEST_READING_SECONDS
                self.busy_until = 0.0 if line is None else min(now + SILENCE_SECONDS, limit)
                for each in self._voices.keys() - {listener}:
                    each.send(each.language.encode(message))
            case AskNarrator("on" | "off" as wish):
                self._wish = wish
                self._elect()
            case AskNarrator(to) if self._narrator:
                self._moved_at = now if to == "again" else self._moved_at
                self._narrator.send(self._narrator.language.encode(message))

    def discard(self, listener: Listener) -> None:
        if self._voices.pop(listener, None):
            self._elect()

    def _elect(self) -> None:
        """The big screen that was woken last, or else a laptop, a child's phone or any phone."""

        def merit(listener: Listener) -> tuple[bool, ...]:
            voice, is_tv = self._voices[listener], listener.is_big_screen
            return is_tv, voice.is_wide, voice.is_child, not is_tv and listener is self._narrator

        able = [each for each, voice in reversed(self._voices.items()) if voice.can_speak]
        chosen = max(able, key=merit, default=None)
        if chosen is None:
            self.busy_until = 0.0
        self._narrator = chosen
        for each in self._voices:
            news = Narrator("you" if each is chosen else "another" if chosen else "nobody", self._wish)
            each.send(each.language.encode(news))
