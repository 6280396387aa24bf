"""Seeded games against the native program, for the packages to replay."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
PROGRAM = os.environ.get("GUESSWORK_BIN", str(HERE / "../../target/release/guesswork"))
ANSWERS = ["yes"] * 2 + ["no"] * 4 + ["probably", "probably_not", "unknown"]


class Native:
    """`guesswork api` on a new store of a sheet, or of the built-in pack."""

    def __init__(self, folder: Path, sheet: Path | None) -> None:
        store = ["--db", str(folder / "store.db")]
        source = str(sheet or "--builtin")
        subprocess.run([PROGRAM, "import", source, *store], check=True, capture_output=True)
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([PROGRAM, "api", *store], stdin=pipe, stdout=pipe)
        assert self.process.stdin and self.process.stdout
        self.requests, self.replies = self.process.stdin, self.process.stdout

    def request(self, request: dict[str, Any]) -> Any:
        self.requests.write(json.dumps(request).encode() + b"\n")
        self.requests.flush()
        reply = json.loads(self.replies.readline())
        assert "error" not in reply, reply
        return reply

    def play(self, seed: int, themes: list[str], wins: bool) -> dict[str, Any]:
        """A game of random answers. If it `wins`, a guess is right, and the game is a lesson."""
        dice = random.Random(seed)
        options = {"seed": seed} | ({"theme": dice.choice(themes)} if themes and seed % 2 else {})
        history: list[dict[str, str]] = []
        replies = []
        while True:
            reply = self.request({"op": "next", "history": history, **options})
            replies.append(reply)
            if "question" in reply:
                history.append({"question": reply["question"], "answer": dice.choice(ANSWERS)})
            elif "guess" in reply:
                history.append({"guess": reply["guess"], "answer": "yes" if wins else "no"})
            else:
                break
        if "won" in reply:
            self.request({"op": "learn", "history": history, "thing": reply["won"]})
        return {"options": options, "history": history, "replies": replies}

    def close(self) -> None:
        self.process.communicate()


def replay(language: str, task: str, games: Path, sheet: Path | None) -> str:
    """What the installed package of a language prints for a task of `replay.py` or `replay.mjs`."""
    script = {"Python": [sys.executable, HERE / "replay.py"], "Node": ["node", HERE / "replay.mjs"]}
    command = [*script[language], task, games, *([sheet] if sheet else [])]
    return subprocess.check_output([str(word) for word in command], text=True).strip()
