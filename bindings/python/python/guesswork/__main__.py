"""`python -m guesswork` is the `guesswork` program."""

from ._programs import guesswork

raise SystemExit(guesswork())
