// Starting Python. Importing the app takes many seconds, so that is done once, and the memory that results is
// kept as a snapshot, which each later start restores.

import createModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import { forgetSnapshot, notesOfSnapshot, restoreMemory, saveSnapshot } from "./snapshot.js";

/** @import {Build, Files} from "./files.js" */

const OFFERED = new URL("stored/", import.meta.url).href;
const network = fetch.bind(self);
const BLOCK = 512;
const LINKING = { loadAsync: true, nodelete: true };

/** Each file in a tar file. @param {ArrayBuffer} pack @returns {Generator<[string, Uint8Array]>} */
function* filesIn(pack) {
  const bytes = new Uint8Array(pack);
  /** @param {number} start @param {number} length */
  const field = (start, length) =>
    new TextDecoder().decode(bytes.subarray(start, start + length)).split("\0")[0];
  for (let at = 0; bytes[at]; ) {
    const size = Number.parseInt(field(at + 124, 12), 8);
    yield [field(at, 100), bytes.subarray(at + BLOCK, at + BLOCK + size)];
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

/** Pyodide can only fetch its two large files, and a worker's own requests don't pass through it. @param {Files} files */
function offerToPyodide(files) {
  self.fetch = async (address, options) => {
    if (!String(address).startsWith(OFFERED)) return network(address, options);
    const bytes = await files.unpack(String(address).slice(OFFERED.length));
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** @param {Build} build @param {Files} files @param {ArrayBuffer} [notes] A snapshot's. Without them, Python starts afresh. */
async function load(build, files, notes) {
  offerToPyodide(files);
  const packs = Promise.all(build.packs.map(files.unpack));
  /** Emscripten's module. @type {any} */
  let runtime;
  const python = await loadPyodide({
    indexURL: OFFERED,
    lockFileContents: { info: build.pyodide, packages: {} },
    env: { PYTHONOPTIMIZE: "2" },
    async createPyodideModule(settings) {
      runtime = settings;
      const created = await createModule(settings);
      if (notes) await restoreMemory(files, runtime);
      return created;
    },
    async fsInit(_, { sitePackages }) {
      for (const [name, data] of (await packs).flatMap((pack) => [...filesIn(pack)])) {
        const path = `${sitePackages}/${name}`;
        runtime.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        runtime.FS.writeFile(path, data, { canOwn: true });
        // A snapshot holds addresses in these. Linked before Python starts, they lie in the same place each time.
        if (name.endsWith(".so"))
          runtime.preloadedWasm[path] = await runtime.loadWebAssemblyModule(data, LINKING, path, {});
      }
    },
    ...(notes ? { _loadSnapshot: notes } : { _makeSnapshot: true }),
  });
  return { python, runtime };
}

/** @param {Build} build @param {Files} files @param {(share: number) => void} onProgress */
export async function startAfresh(build, files, onProgress) {
  // If the browser can't compile it, Pyodide would wait for ever.
  await WebAssembly.compile(await files.unpack("pyodide.asm.wasm"));
  const { python, runtime } = await load(build, files);
  for (const share of python.pyimport("hearts.device.pyodide").prepare(build.fingerprint)) {
    onProgress(share);
    // A browser stops a service worker that doesn't answer for long.
    await new Promise((resolve) => setTimeout(resolve));
  }
  await saveSnapshot(files, python, runtime);
  return python;
}

/** Undefined if there is no snapshot. One that can't be restored is forgotten. @param {Build} build @param {Files} files */
export async function restore(build, files) {
  const notes = await notesOfSnapshot(files);
  try {
    return notes && (await load(build, files, notes)).python;
  } catch (error) {
    await forgetSnapshot(files);
    throw error;
  }
}
