"""The game in which the player asks."""

from typing import Any, cast

from . import _data
from ._calls import call
from ._data import Answer, Fact, Status, Thing
from ._native import Bot


class ReverseGame:
    """The engine thinks of something, and the player asks. From `Engine.reverse`."""

    def __init__(self, bot: Bot, reply: dict[str, Any]) -> None:
        self._bot, self._state, self._view = bot, reply["state"], reply["view"]

    def __repr__(self) -> str:
        return f"<ReverseGame at turn {self.turn}: {self.text!r}>"

    @property
    def text(self) -> str:
        """What to show the player: the engine's reply, with the question that it answered."""
        return cast(str, self._view["text"])

    @property
    def suggestions(self) -> list[str]:
        """Questions to offer: good first ones, a hint, or what the player may have meant."""
        return list(self._view["suggestions"])

    @property
    def facts(self) -> list[Fact]:
        """One for each turn so far."""
        return [Fact(**fact) for fact in self._view["facts"]]

    @property
    def turn(self) -> int:
        """Which turn is next, from 1, or how many a finished game took."""
        return cast(int, self._view["turn"])

    @property
    def turns(self) -> int:
        """How many turns the game allows."""
        return cast(int, self._view["turns"])

    @property
    def fitting(self) -> int:
        """How many things no answer has ruled out."""
        return cast(int, self._view["fitting"])

    @property
    def finished(self) -> bool:
        """Whether the player has found the thing, run out of turns or given up."""
        return self._view["thing"] is not None

    @property
    def found(self) -> bool:
        """Whether the player has found the thing."""
        return cast(bool, self._view["found"])

    @property
    def thing(self) -> Thing | None:
        """What the engine was thinking of, once the game has finished."""
        return _data.thing(self._view["thing"])

    @property
    def result(self) -> str | None:
        """The result of a finished daily puzzle, which gives nothing away."""
        return cast("str | None", self._view["result"])

    def ask(self, text: str) -> Answer | None:
        """Ask or guess in the player's own words. With no answer, no turn is used."""
        self._play({"ask": text})
        return cast("Answer | None", self._view["answer"])

    def hint(self) -> str | None:
        """A good question, if one is left. It uses no turn."""
        self._play("hint")
        return next(iter(self.suggestions), None)

    def give_up(self) -> None:
        """End the game, and show the thing."""
        self._play("give_up")

    def dispute(self, turn: int) -> Status:
        """After the end, teach that the answer of this turn, from 1, was wrong."""
        self._play({"dispute": turn})
        return cast(Status, self.facts[turn - 1].dispute)

    def save(self) -> str:
        """The game as a string, for `Engine.resume_reverse`. It holds the secret, unsealed."""
        return cast(str, call(self._bot, "save_reverse", self._state))

    def _play(self, move: object) -> None:
        reply = call(self._bot, "play_reverse", {"state": self._state, "move": move})
        self._state, self._view = reply["state"], reply["view"]
