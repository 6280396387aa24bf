"""Fails unless both packages give the native program's replies in seeded games.

PACK_GAMES says how many are on the built-in pack, on which an unoptimised build is slow.
"""

import json
import os
import random
import tempfile
from pathlib import Path

from native import Native, replay

GAMES = 1000


def made_up_sheet() -> str:
    """A table with disputed cells and gaps, which takes the engine through all its estimates."""
    dice, cells = random.Random(1), ["1", "1", "0", "0", "0", "0.3", "0.8", ""]
    rows = [["thing", *(f"Is it of sort {n}?" for n in range(24))]]
    rows += [[f"thing {n}", *dice.choices(cells, k=24)] for n in range(70)]
    return "\n".join(map(",".join, rows))


def compare(name: str, count: int, text: str | None) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder, sheet = Path(temporary), None
        if text:
            sheet = folder / "sheet.csv"
            sheet.write_text(text)
        native = Native(folder, sheet)
        themes = native.request({"op": "things", "limit": 0})["themes"]
        games = [native.play(seed, themes, wins=seed % 4 == 2) for seed in range(count)]
        native.close()
        (folder / "games.json").write_text(json.dumps(games))
        replies = sum(len(game["replies"]) for game in games)
        for language in ["Python", "Node"]:
            assert replay(language, "compare", folder / "games.json", sheet) == str(replies)
            print(f"{language} gives the same {replies} replies in {count} games on {name}")


compare("a table with gaps", GAMES, made_up_sheet())
compare("the built-in pack", int(os.environ.get("PACK_GAMES", GAMES)), None)
