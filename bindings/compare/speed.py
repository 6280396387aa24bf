"""Times a move on the built-in pack from each package, beside the native program's.

The native figure is that of `guesswork api` with all the requests waiting in its pipe, so it has
no delay for a client. Each figure is the best of several rounds, which the three take in turn.
"""

import json
import tempfile
import threading
import time
from pathlib import Path

from native import Native, replay

GAMES, ROUNDS = 100, 5


def time_native(native: Native, requests: list[str]) -> float:
    def send() -> None:
        native.requests.write("".join(f"{request}\n" for request in requests).encode())
        native.requests.flush()

    start = time.perf_counter()
    threading.Thread(target=send).start()
    for _ in requests:
        native.replies.readline()
    return 1000 * (time.perf_counter() - start) / len(requests)


with tempfile.TemporaryDirectory() as temporary:
    folder = Path(temporary)
    native = Native(folder, None)
    games = [native.play(seed, [], wins=False) for seed in range(GAMES)]
    (folder / "games.json").write_text(json.dumps(games))
    requests = [
        json.dumps({"op": "next", "history": game["history"][:turn], **game["options"]})
        for game in games
        for turn in range(len(game["replies"]))
    ]
    times: dict[str, list[float]] = {}
    for _ in range(ROUNDS):
        times.setdefault("Native, a move", []).append(time_native(native, requests))
        for language in ["Python", "Node"]:
            timed = json.loads(replay(language, "time", folder / "games.json", None))
            for what, milliseconds in timed.items():
                times.setdefault(f"{language}, {what}", []).append(milliseconds)
    native.close()

for what, rounds in times.items():
    ratio = min(rounds) / min(times["Native, a move"])
    print(f"{what:<24}{min(rounds):9.2f} ms" + ("" if "opening" in what else f"{ratio:8.2f} times"))
