"""What games and engines give back."""

from dataclasses import dataclass
from typing import Any, Literal, TypedDict

Answer = Literal["yes", "probably", "unknown", "probably_not", "no"]
Status = Literal["applied", "pending", "rejected", "reverted", "withdrawn", "not_kept"]


class Step(TypedDict, total=False):
    """A question or a guess with its answer, as requests take one."""

    question: str
    guess: str
    answer: Answer


@dataclass(frozen=True)
class Thing:
    """Something that a player may think of."""

    name: str
    phrase: str
    """The name with its article: "an owl"."""
    description: str
    """A few words, or nothing."""
    picture: str
    """An emoji, or nothing."""
    themes: list[str]


@dataclass(frozen=True)
class Candidate:
    """A thing that the player may have in mind."""

    thing: Thing
    probability: float


@dataclass(frozen=True)
class Choice:
    """An answer, with the words for its button in the game's language."""

    answer: Answer
    label: str


@dataclass(frozen=True)
class Lesson:
    """What a finished game taught."""

    thing: Thing
    status: Status
    new: bool
    """Whether the thing was not known before."""
    text: str
    """What became of the lesson, as a sentence for the player."""
    similar: list[Thing]
    """Other known things that the name may have meant. Teach again to choose one."""
    twin: Thing | None
    """A thing that no question tells from this one. See `Game.distinguish`."""


@dataclass(frozen=True)
class Fact:
    """A turn of the reversed game, as the engine words it."""

    question: str
    answer: Answer
    disputable: bool
    """Whether the player may dispute it now."""
    dispute: Status | None
    """What became of the lesson, if they have."""


@dataclass(frozen=True)
class Record:
    """A lesson or an edit, as the engine's owner reviews it."""

    id: int
    time: str
    """When it arrived, as `2026-01-31T12:00:00Z`."""
    status: Status
    summary: str
    """One line, which holds every new text that players would be shown."""
    steps: list[str]


def thing(fields: dict[str, Any] | None) -> Thing | None:
    return Thing(**fields) if fields else None


def lesson(fields: dict[str, Any]) -> Lesson:
    similar = [Thing(**one) for one in fields["similar"]]
    things: dict[str, Any] = {
        "thing": thing(fields["thing"]),
        "similar": similar,
        "twin": thing(fields["twin"]),
    }
    return Lesson(**fields | things)
