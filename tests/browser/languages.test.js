import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit, heading, press, repo, sees, serve, type, visitors } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const visit = await visitors();

const GAMES = [
  {
    code: "es",
    sheet: "nombre,vuela,nada\nbúho,sí,no\npato,sí,sí\nrana,no,sí\ngato,no,no\n",
    flies: "¿Vuela?",
    yes: "s",
    guess: "¿Es esto: ",
    name: "abeja",
    question: "¿Zumba?",
    tell: "Dímelo",
    teach: "Enséñame",
    learned: "Recordaré «abeja».",
    // Words of English that this language has too.
    shared: "a no me he has tan",
  },
  {
    code: "de",
    sheet: "Tier;fliegt;schwimmt\nEule;ja;nein\nEnte;ja;ja\nFrosch;nein;ja\nKatze;nein;nein\n",
    flies: "Fliegt?",
    yes: "j",
    guess: "Ist es das hier: ",
    name: "Biene",
    question: "Summt es?",
    tell: "Verrate es mir",
    teach: "Bring es mir bei",
    learned: "Ich merke mir „Biene“.",
    shared: "am an in um was so also bring oh",
  },
];

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/\p{L}{2,}|\ba\b/gu) ?? [];

const catalogue = readFileSync(repo("src/words/en.ftl"), "utf8");
const ENGLISH = new Set(wordsOf(catalogue.replace(/^#.*|^\S+ =|\$\w+/gm, "")));

for (const game of GAMES) {
  const allowed = [...wordsOf(game.shared), "guesswork", "api", "pizza"];

  /** @param {Page} page */
  const hasNoEnglish = async (page) => {
    const words = wordsOf(`${await page.title()} ${await page.locator("body").innerText()}`);
    const english = words.filter((word) => ENGLISH.has(word) && !allowed.includes(word));
    assert.deepEqual(english, [], await heading(page));
    assert.equal(await page.locator("html").getAttribute("lang"), game.code);
  };

  test(`a sheet in ${game.code} is played to a lesson with no English`, async (t) => {
    const page = await visit(t, await serve(t, game.sheet));
    await hasNoEnglish(page);
    await type(page, game.yes);
    await audit(page);
    while (await page.locator(".prompt").count()) {
      await hasNoEnglish(page);
      await type(page, (await heading(page)) === game.flies ? game.yes : "n");
    }
    await hasNoEnglish(page);
    await page.locator("input[data-focus]").fill(game.name);
    await press(page, game.tell);
    await hasNoEnglish(page);
    await page.locator("input[name=question]").fill(game.question);
    await press(page, game.teach);
    await sees(page, game.learned);
    await hasNoEnglish(page);
  });

  test(`the other pages are in ${game.code} too`, async (t) => {
    const site = await serve(t, game.sheet);
    const page = await visit(t, site);
    for (const path of [
      "reverse",
      "daily",
      "match",
      "hilo",
      "things",
      "questions",
      "identify",
      "identify/compare",
      "classic?path=nn",
    ]) {
      await page.goto(new URL(path, site).href);
      await hasNoEnglish(page);
    }
    assert.ok((await heading(page)).startsWith(game.guess));
    await type(page, "n");
    await page.locator("#name").fill(game.name);
    await page.locator("#question").fill(game.question);
    await hasNoEnglish(page);
    await press(page, game.teach);
    await page.locator("h1", { hasText: game.name }).waitFor();
    await hasNoEnglish(page);
    assert.doesNotMatch(await heading(page), / an? /);
    await page.locator("details:has([value=bare]) summary").click();
    page.on("dialog", (dialog) => dialog.accept());
    await page.locator("[value=bare]").click();
    await page.locator("h1", { hasText: game.guess }).waitFor();
  });
}
