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
moves = sum(len(game["replies"]) for game in games)
start = time.perf_counter()
engine = guesswork.Engine(*sheet)
opening = 1000 * (time.perf_counter() - start)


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


def each_move(run: Callable[[Any], None]) -> float:
    start = time.perf_counter()
    for recorded in games:
        run(recorded)
    return 1000 * (time.perf_counter() - start) / moves


if task == "compare":
    each_move(compare)
    print(moves)
else:
    send(games[0])
    times = {"opening": opening, "request()": each_move(send), "answer()": each_move(play)}
    print(json.dumps(times))
