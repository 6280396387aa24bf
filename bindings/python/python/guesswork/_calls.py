"""JSON to the engine and back, with its errors as exceptions."""

import json
from typing import Any

from ._native import Bot


class GuessworkError(Exception):
    """Something was refused, and nothing was changed.

    `code` is that of the request, or for a game `unknown_game`, `wrong_move` or `bad_text`.
    """

    __module__ = "guesswork"

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message, code)
        self.message = message
        self.code = code

    def __str__(self) -> str:
        return self.message


def error_of(reply: dict[str, str]) -> GuessworkError:
    return GuessworkError(reply["error"], reply["code"])


def read(reply: str) -> Any:
    value = json.loads(reply)
    if isinstance(value, dict) and "error" in value:
        raise error_of(value)
    return value


def call(bot: Bot, name: str, argument: object = None) -> Any:
    return read(bot.call(json.dumps({name: argument})))
