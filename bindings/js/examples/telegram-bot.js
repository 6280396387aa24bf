// Twenty Questions on Telegram: npm install grammy, set TELEGRAM_TOKEN, and send /guess or
// /guess animals. The user whose id is TELEGRAM_OWNER reviews new names with /pending.

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Bot, InlineKeyboard } from "grammy";
import { Engine, GuessworkError } from "guesswork";

const saved = existsSync("lessons.json") ? readFileSync("lessons.json", "utf8") : undefined;
const engine = await Engine.create({ saved });
export const bot = new Bot(process.env.TELEGRAM_TOKEN ?? "");

/** No parse mode is set, so there is no markup, and a joiner after @ leaves no mention. */
const plain = (/** @type {string} */ text) => text.replaceAll("@", "@\u2060");
const KEYS = { y: "yes", p: "probably", d: "unknown", r: "probably_not", n: "no" };
function keep() {
  writeFileSync("lessons.new", engine.save());
  renameSync("lessons.new", "lessons.json");
}

/** Each button is a letter and the whole game, so the bot may restart at any time. */
function message(/** @type {import("guesswork").Game} */ game) {
  const buttons = new InlineKeyboard();
  for (const [at, { label }] of game.choices.entries()) buttons.text(label, at + game.save());
  if (game.lesson) keep();
  else if (game.history.length > 0) buttons.text("Back", `b${game.save()}`);
  const about = game.guess ? `\n${game.guess.picture} ${game.guess.description}` : "";
  const hint = game.finished && !game.lesson ? " Reply to this message." : "";
  const reply_markup = buttons.toFlowed(3);
  return /** @type {const} */ ([plain(game.text + about + hint), { reply_markup }]);
}

bot.use((event, next) =>
  next().catch((e) => (e instanceof GuessworkError ? event.reply(plain(e.message)) : console.error(e))),
);
bot.command(["start", "guess"], (event) => event.reply(...message(engine.start(event.match))));
bot.on("callback_query:data", async (event) => {
  await event.answerCallbackQuery();
  const { data } = event.callbackQuery;
  const game = engine.resume(data.slice(1));
  data[0] === "b" ? game.back() : game.answer(game.choices[Number(data[0])]?.answer);
  await event.editMessageText(...message(game));
});

const owner = bot.filter((event) => event.from?.id === Number(process.env.TELEGRAM_OWNER));
owner.hears(/^\/(?:pending|(approve|reject)_(\d+))/, (event) => {
  const [, verdict, id] = event.match;
  if (verdict) keep(engine[verdict === "approve" ? "approve" : "reject"](Number(id)));
  const [next] = engine.lessons({ pending: true });
  return event.reply(next ? plain(`${next.summary}\n/approve_${next.id} /reject_${next.id}`) : "None waits.");
});
bot.on("message:text", (event) => {
  const button = event.message.reply_to_message?.reply_markup?.inline_keyboard[0]?.[0];
  if (!button || !("callback_data" in button)) return;
  const game = engine.resume(button.callback_data.slice(1));
  game.teach(event.message.text);
  return event.reply(...message(game));
});

if (process.argv[1] === import.meta.filename) await bot.start();
