"""The three programs that the wheel installs."""

import signal
import sys

from . import _native


def _run(program: str) -> int:
    # Python's own handler would only note a Ctrl-C, for after the program has ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run(program, [program, *sys.argv[1:]])


def guesswork() -> int:
    return _run("guesswork")


def hilo() -> int:
    return _run("hilo")


def qgame() -> int:
    return _run("qgame")
