// Python's memory, stored and put back. Pyodide's own snapshot has a copy of all of it, which would double the
// memory in use. So Pyodide is left only its few notes to make and read, and the rest goes piece by piece.

import { PIECE, pour } from "./files.js";

/** @import {Files} from "./files.js" */

const [MEMORY, NOTES] = ["memory", "snapshot"];

/** @param {Files} files @param {import("pyodide").PyodideAPI} python Nothing may run in it meanwhile. @param {any} runtime Emscripten's module. */
export async function saveSnapshot(files, python, runtime) {
  const { HEAP8: memory } = runtime;
  runtime.HEAP8 = new Int8Array();
  const notes = python.makeMemorySnapshot().slice();
  runtime.HEAP8 = memory;

  const used = runtime._sbrk(0);
  let at = 0;
  const pieces = new ReadableStream({
    pull(next) {
      if (at < used) next.enqueue(runtime.HEAPU8.slice(at, at + PIECE));
      else next.close();
      at += PIECE;
    },
  });
  await files.store(MEMORY, new Response(pieces, { headers: { Size: String(memory.length) } }));
  await files.store(NOTES, new Response(notes));
}

/** The notes are stored last, so a snapshot that has them is whole. @param {Files} files */
export const notesOfSnapshot = async (files) => (await files.stored(NOTES))?.arrayBuffer();

/** @param {Files} files @param {any} runtime Emscripten's module, in which Python hasn't started. */
export async function restoreMemory(files, runtime) {
  const { body, headers } = /** @type {Response & {body: ReadableStream}} */ (await files.stored(MEMORY));
  runtime.growMemory(Number(headers.get("Size")));
  await pour(body, runtime.HEAPU8);
}

/** @param {Files} files */
export const forgetSnapshot = (files) => files.forget(NOTES);
