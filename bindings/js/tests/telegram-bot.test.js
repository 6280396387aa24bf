// The Telegram bot's handlers, given updates by hand. Its calls to Telegram are caught, not sent.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const SCRIPT = new URL("../examples/telegram-bot.js", import.meta.url);
const [OWNER, PLAYER] = [1, 2];
Object.assign(process.env, { TELEGRAM_TOKEN: "none", TELEGRAM_OWNER: String(OWNER) });
const folder = mkdtempSync(join(tmpdir(), "guesswork-"));
process.chdir(folder);
after(() => rmSync(folder, { recursive: true }));

/** The last message that the bot sent or edited. @type {any} */
let shown;
let starts = 0;

/** The bot, as it is after a restart. */
async function started() {
  /** @type {typeof import("../examples/telegram-bot.js")} */
  const { bot } = await import(`${SCRIPT}?${starts++}`);
  bot.botInfo = /** @type {any} */ ({ id: 3, is_bot: true, username: "guess_bot" });
  bot.api.config.use(async (_send, _method, payload) => {
    if ("text" in payload) shown = payload;
    return /** @type {any} */ ({ ok: true, result: true });
  });
  return bot;
}
let bot = await started();

/** @type {(update: object) => Promise<void>} */
const handle = (update) => bot.handleUpdate({ update_id: 1, ...update });
const chat = { id: 9, type: "private" };
/** @returns {{ text: string, callback_data: string }[]} */
const buttons = () => shown.reply_markup?.inline_keyboard.flat() ?? [];

/** Sends a text in reply to the last message. */
function send(/** @type {string} */ text, id = PLAYER) {
  const command = { type: "bot_command", offset: 0, length: text.split(" ")[0].length };
  const entities = text.startsWith("/") ? [command] : [];
  const reply_to_message = text.startsWith("/") ? undefined : shown;
  return handle({ message: { chat, from: { id }, text, entities, reply_to_message } });
}

function press(/** @type {string} */ label) {
  assert.ok(buttons().every((button) => Buffer.byteLength(button.callback_data) <= 64));
  const data = buttons().find((button) => button.text === label)?.callback_data;
  const message = { chat, message_id: 1 };
  return handle({ callback_query: { id: "1", from: { id: PLAYER }, message, data } });
}

test("it is short", () => {
  assert.ok(readFileSync(SCRIPT, "utf8").trimEnd().split("\n").length < 60);
});

test("a game goes back, outlasts a restart and is won", async () => {
  await send("/guess food");
  const first = shown.text;
  await press("Yes");
  assert.notEqual(shown.text, first);
  bot = await started();
  await press("Back");
  assert.equal(shown.text, first);
  while (buttons().length > 0) await press("Yes");
  assert.match(shown.text, /^Got it in/);
});

test("a new name waits for the owner, through a restart, and is only text", async () => {
  await send("/guess animals");
  while (buttons().length > 1) await press("No");
  assert.match(shown.text, /What was it\? Reply/);
  await send("<b>@someone</b>");
  assert.match(shown.text, /reviewed/);

  bot = await started();
  await send("/pending");
  assert.match(shown.text, /reviewed/);
  await send("/pending", OWNER);
  assert.match(shown.text, /<b>@\u2060someone<\/b>/);
  assert.equal(shown.parse_mode, undefined);
  await send(shown.text.match(/\/approve_\d+/)[0], OWNER);
  assert.equal(shown.text, "Nothing waits.");
  assert.equal(JSON.parse(readFileSync("lessons.json", "utf8")).log.at(-1).status, "applied");
});

test("an unknown theme and a stale button are explained", async () => {
  await send("/guess @everyone");
  assert.match(shown.text, /no theme "@\u2060everyone"; there are .*animals/);
  shown = { reply_markup: { inline_keyboard: [[{ text: "Yes", callback_data: "0abc" }]] } };
  await press("Yes");
  assert.match(shown.text, /other knowledge/);
});
