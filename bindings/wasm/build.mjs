#!/usr/bin/env node
// Rebuilds the committed module, its notices and the hash of its sources.
// With --check it writes none of them: it fails if they are stale, and builds into target/ only.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

const TARGET = "wasm32-unknown-unknown";
const PACKAGE = ["--locked", "--package", "guesswork-wasm", "--target", TARGET];
const MODULE = "src/standalone/module.wasm.gz";
const HASH = "src/standalone/module.sources";
const NOTICES = "src/pages/assets/NOTICES.txt";
const SOURCES = [
  "Cargo.lock",
  "Cargo.toml",
  "build.rs",
  "bindings/wasm",
  "examples/garden-birds.csv",
  "src",
];
/** What is among those, and is not compiled into the module. */
const NOT_SOURCES =
  /^src\/(bin|cli|store|web)\/|^src\/standalone\/module\.|\/tests(\.rs$|\/)|\/\.|~$/;
const FOLDER = resolve(process.env.CARGO_TARGET_DIR ?? "target", "wasm");
const CARGO_HOME = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

/**
 * @param {string} program
 * @param {string[]} words
 */
const run = (program, ...words) =>
  execFileSync(program, words, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "inherit"],
  });

/**
 * @param {string} path
 * @returns {string[]}
 */
const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesIn(`${path}/${name}`))
    : [path];

/** Names and contents only, so it is the same on any machine and under any path. */
function hashOfSources() {
  const hash = createHash("sha256");
  for (const path of SOURCES.flatMap(filesIn).sort()) {
    if (!NOT_SOURCES.test(path)) hash.update(`${path}\0`).update(readFileSync(path)).update("\0");
  }
  return `${hash.digest("hex")}\n`;
}

/** Puts a Rust that builds WebAssembly on the path: this one, with rustup's help, or conda-forge's. */
function findToolchain() {
  const hasTarget = () =>
    existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET).trim());
  if (hasTarget()) return;
  const prefix = join(homedir(), ".cache", "guesswork", "wasm-toolchain");
  if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
    spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit", timeout: 120_000 });
    if (hasTarget()) return;
    run(
      "micromamba",
      "create",
      "-y",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      "rust=1.96",
      `rust-std-${TARGET}=1.96`,
    );
  }
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}

/** Each crate in the module with its licence. Of a choice that includes MIT, that one is taken. */
function notices() {
  const listed = run(
    "cargo",
    "tree",
    ...PACKAGE,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const used = new Set(listed.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, license: string, manifest_path: string, authors: string[] }[]} */
  const crates = JSON.parse(
    run("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET),
  ).packages;
  /** The crates under each text. @type {Map<string, string[]>} */
  const texts = new Map();
  const mit = readFileSync("LICENSE-MIT", "utf8");
  texts.set(mit.trim(), [
    "Guesswork, and the Rust standard library (copyright The Rust Project Contributors)",
  ]);
  for (const { name, version, license, manifest_path, authors } of crates) {
    if (!used.has(`${name} v${version}`) || name.startsWith("guesswork")) continue;
    const folder = dirname(manifest_path);
    const all = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
      .sort();
    const hasMit =
      /MIT/.test(license) &&
      !/AND.*(BSD|Zlib)/.test(license) &&
      all.some((file) => /mit/i.test(file));
    const files = all
      .filter((file) => !(hasMit && /apache|unlicense|cc0|bsd|zlib/i.test(file)))
      .flatMap((file) => filesIn(join(folder, file)));
    const found = files.map((file) => readFileSync(file, "utf8"));
    if (found.length === 0) {
      assert.match(license, /MIT/, `${name} comes with no text for its licence`);
      found.push(
        `Copyright ${authors.join(", ") || `the authors of ${name}`}\n\n${mit.slice(mit.indexOf("Permission"))}`,
      );
    }
    for (const text of found.map((text) => text.replaceAll("\r", "").trim())) {
      texts.set(text, [...(texts.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  return [...texts].map(([text, users]) => `==== ${users.join(", ")}\n\n${text}\n`).join("\n");
}

function build() {
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${CARGO_HOME}=cargo`];
  process.env.CARGO_ENCODED_RUSTFLAGS = flags.join("\x1f");
  run("cargo", "build", ...PACKAGE, "--profile", "wasm", "--target-dir", FOLDER);
  delete process.env.CARGO_ENCODED_RUSTFLAGS;
  const code = readFileSync(join(FOLDER, TARGET, "wasm", "guesswork_wasm.wasm"));
  assert.ok(
    !code.includes(readFileSync("packs/everyday/questions.txt")),
    "the built-in pack is in the module",
  );
  return withoutCustomSections(code);
}

/**
 * Drops what only other tools read. A section is its id, its size in LEB128, and its contents.
 * @param {Buffer} code
 */
function withoutCustomSections(code) {
  const kept = [code.subarray(0, 8)];
  for (let start = 8, end = 9; start < code.length; start = end++) {
    let size = 0;
    for (let shift = 0; shift === 0 || code[end - 1] & 128; shift += 7)
      size |= (code[end++] & 127) << shift;
    end += size;
    if (code[start] !== 0) kept.push(code.subarray(start, end));
  }
  return Buffer.concat(kept);
}

/**
 * Zopfli's gzip is a twentieth smaller than zlib's, which keeps an exported game under 3 MB.
 * @param {Buffer} code
 */
function compress(code) {
  run("cargo", "install", "--quiet", "--locked", "--root", FOLDER, "zopfli@0.8.4");
  const path = join(FOLDER, "module.wasm");
  writeFileSync(path, code);
  run(join(FOLDER, "bin", "zopfli"), path);
  return readFileSync(`${path}.gz`);
}

if (process.argv[2] === "--check") {
  if (readFileSync(HASH, "utf8") !== hashOfSources()) {
    console.error(`${MODULE} is older than its sources. Run node bindings/wasm/build.mjs`);
    process.exit(1);
  }
  findToolchain();
  build();
} else {
  findToolchain();
  const text = notices();
  // Writing the same text again would have Cargo compile again.
  if (text !== readFileSync(NOTICES, "utf8")) writeFileSync(NOTICES, text);
  const hash = hashOfSources();
  const module = compress(build());
  writeFileSync(MODULE, module);
  writeFileSync(HASH, hash);
  console.log(`${MODULE}: ${module.length} bytes`);
}
