// Fills built/, which is not committed. npm runs this before it packs this folder.
// The module and the pack are taken from an exported game, so they are that game's own.
// GUESSWORK_BIN names a `guesswork` of these sources, to save building one.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { fromBase85 } from "../../src/pages/assets/module.mjs";

const REPO = fileURLToPath(new URL("../..", import.meta.url));
const BUILT = fileURLToPath(new URL("built", import.meta.url));
const COPIED = [
  "LICENSE-APACHE",
  "LICENSE-MIT",
  "src/pages/assets/NOTICES.txt",
  "src/pages/assets/module.mjs",
];

/** @param {string[]} words */
function guesswork(...words) {
  const given = process.env.GUESSWORK_BIN;
  const cargo = ["run", "--locked", "--manifest-path", join(REPO, "Cargo.toml"), "--"];
  return execFileSync(given || "cargo", given ? words : [...cargo, ...words], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** The game of a new store, which has none of the lessons that the user's own may have. */
function exportedGame() {
  const folder = mkdtempSync(join(tmpdir(), "guesswork-"));
  try {
    guesswork("import", "--builtin", "--db", join(folder, "store.db"));
    return guesswork("export", "--db", join(folder, "store.db"), "--to", "html");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const page = exportedGame();
const embedded = (/** @type {string} */ id) =>
  fromBase85(page.split(new RegExp(`<script id="${id}"[^>]*>`))[1].split("<")[0]);

mkdirSync(BUILT, { recursive: true });
writeFileSync(join(BUILT, "guesswork.wasm"), gunzipSync(embedded("module")));
// It stays compressed, under a name that no server takes for an encoding.
writeFileSync(join(BUILT, "pack.bin"), embedded("bundle"));
for (const path of COPIED) copyFileSync(join(REPO, path), join(BUILT, basename(path)));
