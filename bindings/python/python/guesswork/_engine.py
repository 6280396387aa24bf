"""Knowledge with its lessons."""

import datetime
import json
import os
from typing import Any, Literal, cast

from ._calls import GuessworkError, call, error_of, read
from ._data import Record
from ._game import Game
from ._native import Bot, Refused
from ._reverse import ReverseGame


class Engine:
    """Knowledge, and what games have taught it. Make one, and share it among games and threads."""

    def __init__(
        self,
        source: str | os.PathLike[str] | bytes | None = None,
        *,
        store: str | os.PathLike[str] | None = None,
        saved: str | None = None,
        review: Literal["new_text", "all", "none"] = "new_text",
        learn: bool = True,
        language: str | None = None,
        columns: str | None = None,
    ) -> None:
        """Open the built-in pack, or a source or a store in its place.

        Args:
            source: The path of a sheet, a tree file, a pack folder or an exported store, or a
                sheet's bytes. It is never written to.
            store: The path of a store, which keeps each lesson on the disk at once. If there is
                none, one is made on the built-in pack. Without a store, lessons are in memory.
            saved: Lessons that `save` gave.
            review: Which lessons wait for `approve`. By default, those that bring new text.
            learn: Whether games teach at all.
            language: The source's language, such as "es", if it is not the one that it seems.
            columns: The text of a columns file, for a sheet that is given as bytes.
        """
        if source is not None and store is not None:
            reason = "give a source or a store; `guesswork import` makes a store of a source"
            raise GuessworkError(reason, "bad_request")
        settings = json.dumps(
            dict(saved=saved, review=review, learn=learn, language=language, columns=columns)
        )
        try:
            if store is not None:
                self._bot = Bot.store(settings, store)
            elif source is None:
                self._bot = Bot.builtin(settings)
            elif isinstance(source, bytes):
                self._bot = Bot.sheet(settings, source)
            else:
                self._bot = Bot.file(settings, source)
        except Refused as refusal:
            raise error_of(json.loads(str(refusal))) from None

    @property
    def themes(self) -> list[str]:
        """The themes that a game may keep to."""
        return cast("list[str]", call(self._bot, "about")["themes"])

    @property
    def language(self) -> str:
        """The code of the language that players read."""
        return cast(str, call(self._bot, "about")["language"])

    @property
    def notes(self) -> list[str]:
        """What could have been read otherwise in the source, and its faults."""
        return cast("list[str]", call(self._bot, "about")["notes"])

    def start(
        self,
        theme: str | None = None,
        *,
        seed: int | None = None,
        turns: int | None = None,
        guesses: int | None = None,
    ) -> Game:
        """Start a game of 20 turns, of which 3 may be guesses. Games differ unless given a seed."""
        start = dict(random=_random(), theme=theme, seed=seed, turns=turns, guesses=guesses)
        return Game(self._bot, call(self._bot, "start", start))

    def resume(self, string: str) -> Game:
        """The game that `Game.save` wrote. One from other knowledge raises `unknown_game`."""
        return Game(self._bot, call(self._bot, "resume", string))

    def reverse(
        self,
        theme: str | None = None,
        *,
        seed: int | None = None,
        day: datetime.date | str | None = None,
    ) -> ReverseGame:
        """Start a game in which the player asks. With a `day`, it is that date's puzzle."""
        date = f"{day:%Y-%m-%d}" if isinstance(day, datetime.date) else day
        start = dict(random=_random(), theme=theme, seed=seed, day=date)
        return ReverseGame(self._bot, call(self._bot, "start_reverse", start))

    def resume_reverse(self, string: str) -> ReverseGame:
        """The game that `ReverseGame.save` wrote."""
        return ReverseGame(self._bot, call(self._bot, "resume_reverse", string))

    def request(self, request: dict[str, Any]) -> dict[str, Any]:
        """Answer any JSON request, such as `{"op": "next", "history": []}`."""
        return cast("dict[str, Any]", read(self._bot.request(json.dumps(request))))

    def lessons(self, *, pending: bool = False, last: int | None = None) -> list[Record]:
        """The lessons, oldest first: only those that wait if `pending`, and only the `last` few."""
        records = call(self._bot, "lessons", {"pending": pending, "last": last})
        return [Record(**record) for record in records]

    def approve(self, *ids: int) -> None:
        """Put waiting, rejected or reverted lessons in force: all of these, or none."""
        call(self._bot, "approve", ids)

    def reject(self, *ids: int) -> None:
        """Turn waiting lessons away."""
        call(self._bot, "reject", ids)

    def revert(self, *ids: int) -> None:
        """Take lessons out of force, as if they had never been taught."""
        call(self._bot, "revert", ids)

    def save(self) -> str:
        """Every lesson, waiting ones too, as JSON for `Engine(source, saved=...)`."""
        return cast(str, call(self._bot, "save"))


def _random() -> int:
    return int.from_bytes(os.urandom(6), "big")
