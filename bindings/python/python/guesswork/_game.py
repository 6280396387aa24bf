"""The game in which the engine asks."""

from typing import Any, cast

from . import _data
from ._calls import call
from ._data import Answer, Candidate, Choice, Lesson, Step, Thing
from ._native import Bot


class Game:
    """One game of Twenty Questions, from `Engine.start` or `Engine.resume`."""

    def __init__(self, bot: Bot, reply: dict[str, Any]) -> None:
        self._bot, self._state, self._view = bot, reply["state"], reply["view"]

    def __repr__(self) -> str:
        return f"<Game at turn {self.turn}: {self.text!r}>"

    @property
    def question(self) -> str | None:
        """The question or the guess that waits for an answer, until the game has finished."""
        return cast("str | None", self._view["question"])

    @property
    def text(self) -> str:
        """What to show the player: the question, or else how the game came out."""
        return cast(str, self._view["text"])

    @property
    def choices(self) -> list[Choice]:
        """The answers that may be given: five to a question, two to a guess, and then none."""
        return [Choice(**choice) for choice in self._view["choices"]]

    @property
    def guess(self) -> Thing | None:
        """The thing that is being guessed, or was found."""
        return _data.thing(self._view["guess"])

    @property
    def turn(self) -> int:
        """Which turn this is, from 1, or how many a finished game took."""
        return cast(int, self._view["turn"])

    @property
    def turns(self) -> int:
        """How many turns the game allows."""
        return cast(int, self._view["turns"])

    @property
    def progress(self) -> float:
        """How sure the engine is of its likeliest thing, from 0 to 100."""
        return cast(float, self._view["progress"])

    @property
    def candidates(self) -> list[Candidate]:
        """Up to five of the likeliest things, best first."""
        likeliest = self._view["candidates"]
        return [Candidate(Thing(**one["thing"]), one["probability"]) for one in likeliest]

    @property
    def history(self) -> list[Step]:
        """The steps so far, as `Engine.request` takes them."""
        return [step.copy() for step in self._view["history"]]

    @property
    def finished(self) -> bool:
        """Whether the engine has found the thing or given up."""
        return self.question is None

    @property
    def won(self) -> bool:
        """Whether the engine has found the thing."""
        return cast(bool, self._view["won"])

    @property
    def can_play_on(self) -> bool:
        """Whether the engine has given up with something left to try."""
        return cast(bool, self._view["can_play_on"])

    @property
    def lesson(self) -> Lesson | None:
        """What the game taught, after a win or after `teach`."""
        return _data.lesson(self._view["lesson"]) if self._view["lesson"] else None

    def answer(self, answer: Answer | str | bool) -> None:
        """Answer the question or the guess. Typed words such as "y" and "idk" do too."""
        self._play({"answer": answer})

    def back(self) -> None:
        """Take the last answer back, and with it the lesson of a finished game."""
        self._play("back")

    def play_on(self) -> None:
        """Give the engine more turns after it has given up."""
        self._play("play_on")

    def teach(self, name: str) -> Lesson:
        """Say what the thing was, after a loss. Teaching again replaces the lesson."""
        self._play({"teach": name})
        return _data.lesson(self._view["lesson"])

    def distinguish(self, question: str, answer: Answer | str | bool) -> Lesson:
        """Add a question that tells the taught thing, whose answer this is, from its twin."""
        self._play({"distinguish": {"question": question, "answer": answer}})
        return _data.lesson(self._view["lesson"])

    def save(self) -> str:
        """The game as a short string, for `Engine.resume` in this process or another."""
        return cast(str, call(self._bot, "save_game", self._state))

    def _play(self, move: object) -> None:
        reply = call(self._bot, "play", {"state": self._state, "move": move})
        self._state, self._view = reply["state"], reply["view"]
