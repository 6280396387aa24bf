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

function keep() {
  writeFileSync("lessons.new", engine.save());
  renameSync("lessons.new", "lessons.json");
}

/** Each button holds one character and the whole game, so the bot may restart at any time. */
function message(/** @type {import("guesswork").Game} */ game) {
  const keys = new InlineKeyboard();
  for (const [at, { label }] of game.choices.entries()) keys.text(label, at + game.save());
  if (game.lesson) keep();
  else if (game.history.length > 0) keys.text("Back", `b${game.save()}`);
  const hint = game.finished && !game.lesson ? " Reply to this message." : "";
  const about = game.guess ? `\n${game.guess.picture} ${game.guess.description}` : hint;
  return /** @type {const} */ ([plain(game.text + about), { reply_markup: keys.toFlowed(3) }]);
}

const chat = bot.errorBoundary(({ error, ctx }) =>
  error instanceof GuessworkError ? ctx.reply(plain(error.message)) : console.error(error),
);
chat.command(["start", "guess"], (ctx) => ctx.reply(...message(engine.start(ctx.match))));
chat.on("callback_query:data", (ctx) => {
  const [key, game] = [ctx.callbackQuery.data[0], engine.resume(ctx.callbackQuery.data.slice(1))];
  if (key === "b") game.back();
  else game.answer(game.choices[Number(key)]?.answer);
  return Promise.all([ctx.answerCallbackQuery(), ctx.editMessageText(...message(game))]);
});
const owner = chat.filter((ctx) => ctx.from?.id === Number(process.env.TELEGRAM_OWNER));
owner.hears(/^\/(?:pending|(approve|reject)_(\d+))/, (ctx) => {
  if (ctx.match[1]) engine[ctx.match[1] === "approve" ? "approve" : "reject"](Number(ctx.match[2]));
  keep();
  const [next] = engine.lessons({ pending: true });
  const text = next ? `${next.summary}\n/approve_${next.id} /reject_${next.id}` : "Nothing waits.";
  return ctx.reply(plain(text));
});
chat.on("message:text", (ctx) => {
  const back = ctx.message.reply_to_message?.reply_markup?.inline_keyboard[0]?.[0];
  if (!back || !("callback_data" in back)) return;
  const game = engine.resume(back.callback_data.slice(1));
  game.teach(ctx.message.text);
  return ctx.reply(...message(game));
});
bot.catch(({ error }) => console.error(error));

if (process.argv[1] === import.meta.filename) await bot.start();
