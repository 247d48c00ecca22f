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

const AT_ONCE = 6;
/** A host may not know these, and a browser insists on them. @type {Record<string, string>} */
const TYPES = { css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

/** @param {Build} build @param {string} folder The edition's address. */
export function createFiles(build, folder) {
  // Other editions may share the origin, and so its caches.
  const cacheName = `${folder} ${build.id}`;
  /** @param {string} path */
  const stored = (path) => caches.match(folder + path, { cacheName });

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

    /** Files that an earlier try stored aren't fetched again. @param {(share: number) => void} onProgress */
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
          if (await stored(path)) count(size);
          else await cache.put(folder + path, new Response(await fetchWhole(path, count), { headers }));
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    },

    /** @param {string} path @param {Uint8Array<ArrayBuffer>} bytes */
    store: async (path, bytes) => (await caches.open(cacheName)).put(folder + path, new Response(bytes)),

    /** One of the build's gzipped files. @param {string} name */
    async unpack(name) {
      const packed = await stored(`runtime/${build.id}/${name}.bin`);
      if (!packed?.body) throw new DownloadError(name);
      return new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
