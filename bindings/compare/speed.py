"""Times a move on the built-in pack from each package, beside the native program's.

The native program is given a whole game's requests at once, so it never waits for its client.
The three take turns for several rounds, and each game counts at its quickest.
"""

import json
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from native import Native, replay

GAMES, ROUNDS = 100, 9


def time_native(native: Native, game: Any) -> float:
    turns = range(len(game["replies"]))
    requests = [{"op": "next", "history": game["history"][:n], **game["options"]} for n in turns]
    lines = "".join(json.dumps(request) + "\n" for request in requests).encode()
    start = time.perf_counter()
    native.requests.write(lines)
    native.requests.flush()
    for _ in turns:
        native.replies.readline()
    return time.perf_counter() - start


rounds: dict[str, list[list[float]]] = defaultdict(list)
with tempfile.TemporaryDirectory() as temporary:
    folder = Path(temporary)
    native = Native(folder, None)
    games = [native.play(seed, [], wins=False) for seed in range(GAMES)]
    (folder / "games.json").write_text(json.dumps(games))
    for _ in range(ROUNDS):
        rounds["Native"].append([time_native(native, game) for game in games])
        for language in ["Python", "Node"]:
            timed = json.loads(replay(language, "time", folder / "games.json", None))
            for what, seconds in timed.items():
                rounds[f"{language}, {what}"].append(seconds)
    native.close()

moves = sum(len(game["replies"]) for game in games)
best = {what: sum(map(min, zip(*times, strict=True))) for what, times in rounds.items()}
for what, total in best.items():
    if what.endswith("opening"):
        print(f"{what:<20}{total:6.2f} s")
    else:
        print(
            f"{what:<20}{1000 * total / moves:6.2f} ms a move, {total / best['Native']:.2f} times"
        )
