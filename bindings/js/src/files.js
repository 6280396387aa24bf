// Reading the package's own files, from the disk in Node and over HTTP in a browser.

/** The WebAssembly module. */
export const moduleCode = () => read(new URL("../built/guesswork.wasm", import.meta.url));

/** The built-in pack. */
export async function packBundle() {
  const compressed = new Blob([await read(new URL("../built/pack.bin", import.meta.url))]);
  const bundle = new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await bundle.arrayBuffer());
}

/**
 * @param {URL} url
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function read(url) {
  if (url.protocol === "file:") {
    // Named apart, so that a bundler for browsers does not look for it.
    const name = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
