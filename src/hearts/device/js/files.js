// One build's files: downloaded whole and checked, and then read from the device.

/**
 * What `tools/site` writes into `sw.js`.
 * @typedef {object} Build
 * @property {string} id
 * @property {string} fingerprint That of the static files.
 * @property {import("pyodide").Lockfile["info"]} pyodide
 * @property {string[]} packs The tar files that hold the packages.
 * @property {number} mostBytes The largest body that the app accepts.
 * @property {Record<string, [number, string]>} files Each one's size and SHA-256, by its path.
 */

/** The download was cut short, or has parts of another build. */
export class DownloadError extends Error {}

export const PIECE = 1 << 20;
const AT_ONCE = 6;
/** A host may not know these, and a browser insists on them. @type {Record<string, string>} */
const TYPES = { css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

/** Read a whole stream into these bytes. @param {ReadableStream<Uint8Array>} stream @param {Uint8Array} into */
export async function pour(stream, into) {
  let reader;
  try {
    // One buffer then serves for every piece. The garbage collector would leave 100 MB of them lying.
    reader = stream.getReader({ mode: "byob" });
  } catch {
    reader = stream.getReader();
  }
  for (let [at, buffer] = [0, new ArrayBuffer(PIECE)]; ; ) {
    const { value, done } = await reader.read(new Uint8Array(buffer));
    if (done) return;
    into.set(value, at);
    [at, buffer] = [at + value.length, /** @type {ArrayBuffer} */ (value.buffer)];
  }
}

/** @param {Build} build @param {string} folder The edition's address. */
export function createFiles(build, folder) {
  // Other editions may share the origin, and so its caches.
  const cacheName = `${folder} ${build.id}`;
  /** A downloaded file is kept under its hash, so that a later build finds those that it shares. @param {string} path */
  const keyOf = (path) => folder + (path in build.files ? `?${build.files[path][1]}` : path);
  /** @param {string} path */
  const stored = (path) => caches.match(keyOf(path), { cacheName });

  /** @param {string} path @param {(bytes: number) => void} onBytes */
  async function fetchWhole(path, onBytes) {
    const counter = new TransformStream({
      transform(chunk, next) {
        onBytes(chunk.length);
        next.enqueue(chunk);
      },
    });
    const data = await fetch(folder + path, { cache: "no-cache" })
      .then(({ body }) => new Response(body?.pipeThrough(counter)).arrayBuffer())
      .catch(() => new ArrayBuffer());
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
    if (btoa(String.fromCharCode(...digest)) !== build.files[path][1]) throw new DownloadError(path);
    return data;
  }

  return {
    stored,

    /** What an earlier try or build has stored isn't fetched again. @param {(share: number) => void} onProgress */
    async download(onProgress) {
      const cache = await caches.open(cacheName);
      const waiting = Object.entries(build.files);
      const total = waiting.reduce((sum, [, [size]]) => sum + size, 0);
      let done = 0;
      /** @param {number} bytes */
      function count(bytes) {
        done += bytes;
        onProgress(done / total);
      }
      async function work() {
        for (let next = waiting.pop(); next; next = waiting.pop()) {
          const [path, [size]] = next;
          const headers = { "Content-Type": TYPES[path.replace(/.*\./, "")] ?? "application/octet-stream" };
          const earlier = await caches.match(keyOf(path));
          if (earlier) count(size);
          await cache.put(keyOf(path), earlier ?? new Response(await fetchWhole(path, count), { headers }));
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    },

    /** @param {string} path @param {Response} content */
    store: async (path, content) => (await caches.open(cacheName)).put(folder + path, content),

    /** One of the build's gzipped files. @param {string} name */
    async unpack(name) {
      const packed = await (await stored(`runtime/${build.id}/${name}.bin`))?.blob();
      if (!packed) throw new DownloadError(name);
      // Gzip ends with the size.
      const bytes = new Uint8Array(new DataView(await packed.slice(-4).arrayBuffer()).getUint32(0, true));
      await pour(packed.stream().pipeThrough(new DecompressionStream("gzip")), bytes);
      return bytes.buffer;
    },

    /** @param {string} path */
    forget: async (path) => (await caches.open(cacheName)).delete(folder + path),

    /** Delete the earlier builds. The caches are listed oldest first, so one that is on its way is spared. */
    async forgetEarlier() {
      const names = (await caches.keys()).filter((name) => name.startsWith(`${folder} `));
      await Promise.all(names.slice(0, names.indexOf(cacheName)).map((name) => caches.delete(name)));
    },
  };
}

/** @typedef {ReturnType<typeof createFiles>} Files */
