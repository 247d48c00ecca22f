// The database file, kept in IndexedDB as numbered blocks. A save writes the blocks that have changed, all or none.

/** The browser wouldn't read or write. The cause is its own error. */
export class StoreError extends Error {}

const BLOCK = 16_384;
const [BLOCKS, MARKS] = ["blocks", "marks"];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {Uint8Array} one @param {Uint8Array} [other] */
function areEqual(one, other) {
  if (one.length !== other?.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

/**
 * Do some work in one transaction, and resolve once that is on disk.
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(blocks: IDBObjectStore, marks: IDBObjectStore) => Promise<T>} work
 */
async function transact(name, mode, work) {
  /** @type {IDBDatabase | undefined} */
  let database;
  try {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => [BLOCKS, MARKS].map((each) => opening.result.createObjectStore(each));
    database = await result(opening);
    const transaction = database.transaction([BLOCKS, MARKS], mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore(BLOCKS), transaction.objectStore(MARKS));
    working.catch(() => transaction.error ?? transaction.abort());
    return (await Promise.all([working, ended]))[0];
  } catch (cause) {
    throw new StoreError("The store failed.", { cause });
  } finally {
    database?.close();
  }
}

/** `saves` counts the saves, and `joined` is that count when a hosted site last imported the games. @param {string} name @param {"saves" | "joined"} key @returns {Promise<number>} */
export const readMark = (name, key) =>
  transact(name, "readonly", async (_, marks) => (await result(marks.get(key))) ?? 0);

/** @param {string} name @param {number} saves */
export const markJoined = (name, saves) =>
  transact(name, "readwrite", async (_, marks) => marks.put(saves, "joined"));

/** @param {string} name */
export async function openStore(name) {
  /** @type {[Uint8Array<ArrayBuffer>[], number | undefined]} */
  let [stored, saves] = await transact(name, "readonly", (blocks, marks) =>
    Promise.all([result(blocks.getAll()), result(marks.get("saves"))]),
  );
  return {
    read: async () => new Uint8Array(await new Blob(stored).arrayBuffer()),

    /** @param {Uint8Array} file */
    async save(file) {
      const now = Array.from({ length: Math.ceil(file.length / BLOCK) }, (_, index) => {
        const block = file.subarray(index * BLOCK, (index + 1) * BLOCK);
        return areEqual(block, stored[index]) ? stored[index] : block.slice();
      });
      await transact(name, "readwrite", async (blocks, marks) => {
        // Blocks from two histories would make no database. One worker runs at a time, so this is a last guard.
        if ((await result(marks.get("saves"))) !== saves) throw new Error("Another has changed the store.");
        for (const [index, block] of now.entries()) if (block !== stored[index]) blocks.put(block, index);
        blocks.delete(IDBKeyRange.lowerBound(now.length));
        marks.put((saves ?? 0) + 1, "saves");
      });
      [stored, saves] = [now, (saves ?? 0) + 1];
    },
  };
}
