// The app, open on the stored database. No answer leaves it until all that it has written is stored.

import { openStore } from "./store.js";

/** Where a SQLite file counts its transactions. */
const CHANGE_COUNTER = 24;

let sessions = 0;

/**
 * After a failure, memory has what the store hasn't. The session then answers nothing more, and `onEnd` is called.
 * @param {import("pyodide").PyodideAPI} python
 * @param {string} folder The edition's address.
 * @param {(game: string, version: number) => void} onChange
 * @param {() => void} onEnd
 */
export async function openSession(python, folder, onChange, onEnd) {
  const { FS } = python;
  const store = await openStore(folder);
  const [path, earlier] = [`/tmp/hearts-${++sessions}.db`, await store.read()];
  FS.writeFile(path, earlier);
  const device = python.pyimport("hearts.device.app").Device(path, folder, onChange);
  const { answer } = python.pyimport("hearts.device.pyodide");

  function changes() {
    const [file, counter] = [FS.open(path, "r"), new Uint8Array(4)];
    FS.read(file, counter, 0, counter.length, CHANGE_COUNTER);
    FS.close(file);
    return counter.join();
  }

  // What opening writes can wait for the next save, so that a full store can still be read and exported.
  let saved = earlier.length > 0 && changes();
  let saving = Promise.resolve();

  /** Python's transactions never wait, so the file is whole whenever this runs. */
  async function save() {
    const now = changes();
    if (now !== saved) await store.save(FS.readFile(path));
    saved = now;
  }

  /** @type {PromiseWithResolvers<never>} */
  const failure = Promise.withResolvers();
  failure.promise.catch(() => {
    onEnd();
    device.close();
    FS.unlink(path);
  });

  /** @param {string} method @param {string} address @param {string[][]} headers @param {Uint8Array} body */
  async function respond(method, address, headers, body) {
    const found = await answer(device, method, address, headers, body);
    const [status, said, content] = found.toJs();
    found.destroy();
    saving = saving.then(save);
    await saving;
    return new Response(content.length > 0 ? content : null, { status, headers: said });
  }

  /** @type {typeof respond} */
  return (...request) => {
    const response = respond(...request);
    response.catch(failure.reject);
    return Promise.race([response, failure.promise]);
  };
}
