"""The Discord bot's handlers, with stand-ins for Discord's events. Nothing connects."""

import asyncio
import re
import runpy
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import create_autospec

import discord
import pytest

SCRIPT = Path(__file__).parent.parent / "examples" / "discord_bot.py"
RUDE = "@everyone <@123456789012345678> **[a](http://a.example)** `x`"


class Chat:
    def __init__(self, bot: dict[str, Any]) -> None:
        self.bot = bot
        self.text = ""
        self.buttons: dict[str, str] = {}

    def send(self, handler: Any, data: dict[str, Any], *args: str, user: int = 2**63) -> Any:
        """Gives the calls that the bot responded with."""
        response = create_autospec(discord.InteractionResponse, instance=True)
        event = SimpleNamespace(user=SimpleNamespace(id=user), data=data, response=response)
        asyncio.run(handler(event, *args))
        for _, _, given in response.method_calls:
            if "view" in given:
                self.text = given["content"]
                self.buttons = {one.label: one.custom_id for one in given["view"].children}
                assert all(len(id) <= 100 for id in self.buttons.values())
        return response.method_calls

    def start(self, theme: str) -> None:
        self.send(self.bot["guess"].callback, {"name": "guess"}, theme)

    def press(self, label: str, user: int = 2**63) -> Any:
        return self.send(self.bot["on_interaction"], {"custom_id": self.buttons[label]}, user=user)

    def lose_and_teach(self, name: str) -> Any:
        self.start("animals")
        while "No" in self.buttons:
            self.press("No")
        ((_, (form,), _),) = self.press("Tell me")
        assert len(form.custom_id) <= 100
        filled = {"custom_id": form.custom_id, "components": [{"components": [{"value": name}]}]}
        return self.send(self.bot["on_interaction"], filled)


@pytest.fixture(scope="module")
def chat(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Chat]:
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("bot"))
        yield Chat(runpy.run_path(str(SCRIPT)))


def test_it_is_short_and_mentions_nobody(chat: Chat) -> None:
    assert len(SCRIPT.read_text().splitlines()) < 60
    assert chat.bot["client"].allowed_mentions.to_dict() == {"parse": []}


def test_a_game_goes_back_and_is_won_by_its_own_player_only(chat: Chat) -> None:
    chat.start("food")
    first = chat.text
    assert list(chat.buttons) == ["Yes", "Probably", "Don\u2019t know", "Probably not", "No"]
    assert chat.press("Yes", user=7) == []
    chat.press("Yes")
    assert chat.text != first
    chat.press("Back")
    assert chat.text == first
    while chat.buttons:
        chat.press("Yes")
    assert chat.text.startswith("Got it in")


def test_a_new_name_waits_and_is_then_only_text(chat: Chat) -> None:
    ((_, (reason,), how),) = chat.lose_and_teach("yes")
    assert "not a name" in reason and how == {"ephemeral": True}
    chat.lose_and_teach(RUDE)
    assert "reviewed" in chat.text
    engine = chat.bot["engine"]
    (record,) = engine.lessons(pending=True)
    engine.approve(record.id)
    game = SimpleNamespace(text=record.summary, guess=None, choices=[], history=[])
    shown = chat.bot["message"](game, 1)["content"]
    assert RUDE in re.sub(r"\\(.)", r"\1", shown)
    assert not set("@<*[`:") & set(re.sub(r"\\.", "", shown))


def test_a_stale_button_is_explained(chat: Chat) -> None:
    chat.buttons = {"Yes": f"{2**63}:yes:abc"}
    ((_, (reason,), _),) = chat.press("Yes")
    assert "other knowledge" in reason
