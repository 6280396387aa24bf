"""The installed package, as its users meet it. The rules have their tests in `src/bot/`."""

import datetime
import doctest
import multiprocessing
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import guesswork
import pytest
from guesswork import Engine, Game, GuessworkError

PETS = b"""name,Does it bark?,Does it swim?,Does it purr?
dog,1,1,0
cat,0,0,1
goldfish,0,1,0
hamster,0,0,0
"""


@pytest.fixture(scope="module")
def pack() -> Engine:
    return Engine(learn=False)


def finish(game: Game, wins: bool = False) -> Game:
    while not game.finished:
        game.answer(wins and game.guess is not None)
    return game


def test_the_front_page_example() -> None:
    assert doctest.testmod(guesswork) == (0, 4)


def test_a_game_in_a_theme_finds_its_thing(pack: Engine) -> None:
    assert {"animals", "people", "kids"} <= set(pack.themes)
    game = pack.start("animals", seed=1)
    assert (game.turn, game.turns, game.guess, len(game.choices)) == (1, 20, None, 5)
    while game.question:
        if game.guess:
            game.answer(game.guess.name == "elephant")
        else:
            asked = pack.request({"op": "ask", "thing": "elephant", "text": game.question})
            game.answer(asked["answer"])
        assert 0 <= game.progress <= 100
    assert game.won and game.guess
    assert (game.guess.phrase, game.guess.picture) == ("an elephant", "🐘")
    game.back()
    assert (game.won, game.question) == (False, "Is it an elephant?")
    assert game.candidates[0].thing.name == "elephant"


def test_a_lost_game_plays_on(pack: Engine) -> None:
    game = finish(pack.start(turns=4, guesses=1))
    assert game.can_play_on and game.text == "You win! What was it?"
    game.play_on()
    assert (game.finished, game.turn) == (False, len(game.history) + 1)


def test_the_reversed_game(pack: Engine) -> None:
    day = datetime.date(2026, 1, 31)
    revealed = pack.reverse("animals", day=day)
    revealed.give_up()
    assert revealed.thing and not revealed.found

    game = pack.reverse("animals", day=day)
    assert game.suggestions and game.thing is None
    assert (game.ask("is it an animal"), game.ask("qzx qzx"), game.turn) == ("yes", None, 2)
    assert game.ask(game.hint() or "") == game.facts[1].answer
    game = pack.resume_reverse(game.save())
    assert game.ask(f"is it {revealed.thing.phrase}") == "yes"
    assert game.finished and game.found and game.thing == revealed.thing
    assert game.result and game.result.startswith("Guesswork (animals) 2026-01-31 3/20")
    assert game.facts[1].disputable and game.dispute(2) == "not_kept"


def test_a_new_name_waits_and_is_saved() -> None:
    engine = Engine(PETS)
    game = finish(engine.start())
    assert [thing.name for thing in game.teach("hamstr").similar] == ["hamster"]
    lesson = game.teach("a mouse")
    assert (lesson.status, lesson.new, lesson.thing.name) == ("pending", True, "mouse")
    assert lesson.twin and lesson.twin.name == "hamster"
    assert game.distinguish("is its tail long", True) == game.lesson

    engine = Engine(PETS, saved=engine.save())
    (record,) = engine.lessons(pending=True)
    assert "Is its tail long?" in record.summary and record.time.endswith("Z")
    for settle, things in [(engine.reject, 4), (engine.approve, 5), (engine.revert, 4)]:
        settle(record.id)
        assert engine.request({"op": "things"})["total"] == things
    assert [one.status for one in engine.lessons(last=2)] == ["withdrawn", "reverted"]


def test_a_game_resumes_in_another_process_on_the_same_store(tmp_path: Path) -> None:
    sheet, store = tmp_path / "pets.csv", tmp_path / "pets.db"
    sheet.write_bytes(PETS)
    program = [sys.executable, "-m", "guesswork"]
    subprocess.run([*program, "import", sheet, "--db", store], check=True)
    lost = finish(Engine(sheet).start()).save()
    with pytest.raises(GuessworkError, match="store="):
        Engine(store)
    engine = Engine(store=store)
    script = "import guesswork, sys; guesswork.Engine(store=sys.argv[1]).resume(sys.argv[2])"
    subprocess.run([sys.executable, "-c", script + ".teach('newt')", store, lost], check=True)
    subprocess.run([*program, "lessons", "approve", "1", "--db", store], check=True)
    assert engine.request({"op": "why", "thing": "newt"})["thing"] == "newt"


def test_a_sheet_plays_in_its_own_language() -> None:
    engine = Engine("animal;vuela\nbúho;sí\ngato;no\npez;no\npato;sí\n".encode("cp1252"))
    game = engine.start()
    assert (engine.language, game.question, game.choices[0].label) == ("es", "¿Vuela?", "Sí")
    assert "windows-1252" in engine.notes[0]
    game.answer("sí")
    assert game.history == [{"question": "¿Vuela?", "answer": "yes"}]


def test_errors_are_exceptions_with_a_code(pack: Engine, tmp_path: Path) -> None:
    (tmp_path / "notes.txt").write_text("not a store, whatever it is called")
    game = pack.start()
    attempts: list[tuple[Callable[[], object], str, str]] = [
        (lambda: pack.request({"op": "why", "thing": "qzx"}), "unknown_thing", "qzx"),
        (lambda: pack.request({}), "unknown_op", "next"),
        (lambda: pack.start("qzx"), "bad_request", "animals"),
        (lambda: pack.start(seed=-1), "bad_request", "seed"),
        (lambda: pack.resume(Engine(PETS).start().save()), "unknown_game", "other knowledge"),
        (lambda: pack.approve(7), "bad_request", "no lesson 7"),
        (game.back, "wrong_move", "nothing to take back"),
        (lambda: game.answer("qzx"), "bad_text", "qzx"),
        (lambda: game.answer("\ud800"), "bad_json", "escape"),
        (lambda: Engine(tmp_path / "none.csv"), "bad_request", "none.csv"),
        (lambda: Engine(b""), "bad_request", "empty"),
        (lambda: Engine(PETS, saved=pack.save()), "bad_request", "built-in pack"),
        (lambda: Engine(PETS, store=tmp_path / "a.db"), "bad_request", "import"),
        (lambda: Engine(store=tmp_path / "notes.txt"), "store_failed", "notes.txt"),
    ]
    for attempt, code, words in attempts:
        with pytest.raises(GuessworkError, match=words) as caught:
            attempt()
        assert pickle.loads(pickle.dumps(caught.value)).code == code
    assert game.turn == 1


def test_python_runs_while_the_engine_thinks(pack: Engine) -> None:
    usual, is_over = sys.getswitchinterval(), threading.Event()
    game, looks = pack.start(), 0

    def think() -> None:
        finish(game)
        is_over.set()

    # Python then never takes the GIL from the thinker, who has to give it up.
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=think).start()
        while not is_over.is_set():
            looks += 1
            time.sleep(0.001)
    finally:
        sys.setswitchinterval(usual)
    assert looks > 0


def test_threads_share_an_engine() -> None:
    engine = Engine(PETS)
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda _: finish(engine.start(), wins=True).won, range(200)))
    assert len(engine.lessons()) == 200


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_plays(pack: Engine) -> None:
    finish(pack.start())
    child = multiprocessing.get_context("fork").Process(target=lambda: finish(Engine().start()))
    child.daemon = True
    child.start()
    child.join(300)
    assert child.exitcode == 0
