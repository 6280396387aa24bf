"""The three programs that the wheel installs."""

import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

SCRIPTS = Path(sysconfig.get_path("scripts"))


def run(program: str, *args: str | Path, typed: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([SCRIPTS / program, *args], input=typed, text=True, capture_output=True)


@pytest.mark.parametrize("program", ["guesswork", "hilo", "qgame"])
def test_each_is_itself_and_gives_its_status(program: str) -> None:
    assert f"Usage: {program}" in run(program, "--help").stdout
    refused = run(program, "--no-such-flag")
    assert refused.returncode == 2 and "--no-such-flag" in refused.stderr


def test_a_slip_for_a_command_is_explained() -> None:
    assert "'serve'" in run("guesswork", "serv").stderr


def test_a_sheet_is_played_and_a_missing_one_fails(tmp_path: Path) -> None:
    sheet = tmp_path / "pets é.csv"
    assert run("guesswork", "play", sheet).returncode == 1
    sheet.write_text("name,Does it bark?\ndog,1\ncat,0\n")
    played = run("guesswork", "play", sheet, typed="y\ny\nn\n")
    assert played.returncode == 0 and "Is it a " in played.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_an_interrupt_ends_a_program_that_waits(tmp_path: Path) -> None:
    sheet, pipe = tmp_path / "pets.csv", subprocess.PIPE
    sheet.write_text("name,Does it bark?\ndog,1\ncat,0\n")
    with subprocess.Popen(
        [SCRIPTS / "guesswork", "api", sheet],
        stdin=pipe,
        stdout=pipe,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as api:
        assert api.stdin and api.stdout
        api.stdin.write(b'{"op":"next"}\n')
        api.stdin.flush()
        api.stdout.readline()
        api.send_signal(signal.SIGINT)
        assert api.wait(60) == -signal.SIGINT
