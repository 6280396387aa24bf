"""Replays the native program's games in the Python package: replay.py compare|time GAMES [SHEET]"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import guesswork

task, path, *sheet = sys.argv[1:]
games = json.loads(Path(path).read_text())
start = time.perf_counter()
engine = guesswork.Engine(*sheet)
opening = time.perf_counter() - start


def request(recorded: Any, turn: int) -> Any:
    history = recorded["history"][:turn]
    return engine.request({"op": "next", "history": history, **recorded["options"]})


def compare(recorded: Any) -> None:
    """The requests, and then a game that is resumed from its string at each turn."""
    for turn, reply in enumerate(recorded["replies"]):
        assert request(recorded, turn) == reply, (recorded["options"], turn)
    game = engine.start(**recorded["options"])
    for step, reply in zip(recorded["history"], recorded["replies"], strict=False):
        assert game.question == reply.get("question", reply.get("text")), recorded["options"]
        assert len(game.save()) <= 62
        game = engine.resume(game.save())
        game.answer(step["answer"])
    assert game.finished and game.won == ("won" in recorded["replies"][-1])


def send(recorded: Any) -> None:
    for turn in range(len(recorded["replies"])):
        request(recorded, turn)


def play(recorded: Any) -> None:
    game = engine.start(**recorded["options"])
    for step in recorded["history"]:
        game.answer(step["answer"])


def timed(run: Callable[[Any], None], recorded: Any) -> float:
    start = time.perf_counter()
    run(recorded)
    return time.perf_counter() - start


if task == "compare":
    for recorded in games:
        compare(recorded)
    print(sum(len(game["replies"]) for game in games))
else:
    ways = {"request()": send, "answer()": play}
    times = {name: [timed(run, game) for game in games] for name, run in ways.items()}
    print(json.dumps(times | {"opening": [opening]}))
