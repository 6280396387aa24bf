"""Twenty Questions on Discord: pip install discord.py, set DISCORD_TOKEN, and type /guess."""

import asyncio
import os
import re
from typing import Any

import guesswork
from discord import AllowedMentions, Client, Intents, Interaction, app_commands, ui

engine = guesswork.Engine(store="bot.db")  # To review new names: guesswork lessons --db bot.db
client = Client(intents=Intents(guilds=True), allowed_mentions=AllowedMentions.none())
commands = app_commands.CommandTree(client)


def message(game: guesswork.Game, player: int) -> dict[str, Any]:
    moves = {str(choice.answer): choice.label for choice in game.choices}
    if game.history and not game.lesson:
        moves |= {"teach": "Tell me"} if game.finished else {"back": "Back"}
    view = ui.View()
    for move, label in moves.items():  # Each holds the whole game, so the bot may restart.
        view.add_item(ui.Button(label=label, custom_id=f"{player}:{move}:{game.save()}"))
    text = game.text + (f"\n{game.guess.picture} {game.guess.description}" if game.guess else "")
    # A backslash before each mark leaves no markup, mention or link.
    return {"content": re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text[:1000]), "view": view}


@commands.command(description="Think of anything, and I will guess it")
@app_commands.choices(theme=[app_commands.Choice(name=n, value=n) for n in engine.themes[:25]])
async def guess(event: Interaction, theme: str | None = None) -> None:
    await event.response.send_message(**message(engine.start(theme), event.user.id))


@client.event
async def on_interaction(event: Interaction) -> Any:
    data: Any = event.data
    if not data.get("custom_id", "").startswith(f"{event.user.id}:"):
        return None  # A command, or a button of someone else's game.
    player, move, saved = data["custom_id"].split(":")
    if move == "teach":
        form = ui.Modal(title="What was it?", custom_id=f"{player}:name:{saved}", timeout=600)
        return await event.response.send_modal(form.add_item(ui.TextInput(label="Its name")))
    try:
        game = engine.resume(saved)
        if move == "name":
            await asyncio.to_thread(game.teach, data["components"][0]["components"][0]["value"])
        else:
            await asyncio.to_thread(game.back if move == "back" else lambda: game.answer(move))
    except guesswork.GuessworkError as error:
        return await event.response.send_message(str(error), ephemeral=True)
    return await event.response.edit_message(**message(game, event.user.id))


if __name__ == "__main__":
    client.setup_hook = commands.sync  # type: ignore[assignment, method-assign]
    client.run(os.environ["DISCORD_TOKEN"])
