// `guesswork.d.ts` documents all of these.

export { GuessworkError } from "./bot.js";
export { Engine } from "./engine.js";
export { Game } from "./game.js";
export { ReverseGame } from "./reverse.js";
