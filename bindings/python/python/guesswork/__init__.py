"""Twenty Questions that forgives wrong answers and learns, with no server and no network.

>>> import guesswork
>>> game = guesswork.Engine(b"thing,Does it fly?\\nowl,1\\ncat,0\\nbat,1\\ncod,0\\n").start()
>>> game.question
'Does it fly?'
>>> game.answer("yes")
"""

from ._calls import GuessworkError
from ._data import Answer, Candidate, Choice, Fact, Lesson, Record, Status, Step, Thing
from ._engine import Engine
from ._game import Game
from ._reverse import ReverseGame

__all__ = [
    "Answer",
    "Candidate",
    "Choice",
    "Engine",
    "Fact",
    "Game",
    "GuessworkError",
    "Lesson",
    "Record",
    "ReverseGame",
    "Status",
    "Step",
    "Thing",
]
