// The service worker, which is the device edition's server. Every tab shares it, and the browser stops it when idle.

import { createFiles, DownloadError } from "./files.js";
import { join } from "./joining.js";
import { restore, startAfresh } from "./python.js";
import { openSession } from "./session.js";
import { StoreError } from "./store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
/** Tells the pages of the download's progress, and of each change to a game. */
const news = new BroadcastChannel(folder);

/** The part of the progress bar that the download takes. */
const DOWNLOAD_SHARE = 0.6;

/** The name of what went wrong, which `troubles.json` and the first page have words for. @param {any} error */
function troubleOf(error) {
  console.error(error, error?.cause);
  if ([error?.name, error?.cause?.name].includes("QuotaExceededError")) return "full";
  // Pyodide gives the class of a Python error as its type.
  if (error?.type === "DamagedError") return "damaged";
  if (error?.type === "TooNewError") return "newer";
  return error instanceof StoreError ? "refused" : error instanceof DownloadError ? "download" : "failed";
}

/** @param {import("./files.js").Build} build */
export function serve(build) {
  const files = createFiles(build, folder);
  /** @type {Promise<import("pyodide").PyodideAPI> | undefined} */
  let python;
  /** @type {ReturnType<typeof openSession> | undefined} */
  let session;

  async function install() {
    let told = -1;
    /** @param {number} share */
    function tell(share) {
      if (share - told < 0.01) return;
      told = share;
      news.postMessage({ progress: share });
    }
    await files.download((share) => tell(DOWNLOAD_SHARE * share));
    const rest = 1 - DOWNLOAD_SHARE;
    return startAfresh(build, files, (share) => tell(DOWNLOAD_SHARE + rest * share));
  }

  function started() {
    python ??= restore(build, files)
      .then((restored) => restored ?? install())
      .catch((error) => {
        python = undefined;
        throw error;
      });
    return python;
  }

  function opened() {
    const end = () => {
      session = undefined;
    };
    session ??= started()
      .then((ready) =>
        openSession(ready, folder, (game, version) => news.postMessage({ game, version }), end),
      )
      .catch((error) => {
        end();
        throw error;
      });
    return session;
  }

  /** @param {string} method @param {string} address @param {Headers} [given] @param {Blob} [body] */
  async function ask(method, address, given, body = new Blob()) {
    // A browser adds a page's languages only as it sends the request.
    const headers = new Headers(given);
    if (!headers.has("Accept-Language")) headers.set("Accept-Language", navigator.languages.join());
    try {
      const bytes = new Uint8Array(await body.slice(0, build.mostBytes + 1).arrayBuffer());
      return await (await opened())(method, address, [...headers], bytes);
    } catch (error) {
      // Python's own faults are answered within it, so this one may have left it unable to run.
      if (!(error instanceof StoreError)) python = undefined;
      return explain(troubleOf(error), address, headers.get("Accept-Language") ?? "");
    }
  }

  /** @param {string} trouble @param {string} address @param {string} languages */
  async function explain(trouble, address, languages) {
    const worded = await new Response(await files.unpack("troubles.json")).json();
    const language = languages.split(/,\s*/).find((each) => each.slice(0, 2) in worded) ?? "en";
    const { sentence, page } = worded[language.slice(0, 2)][trouble];
    const [status, headers] = [
      trouble === "full" ? 507 : 503,
      { "Content-Type": "text/html; charset=utf-8" },
    ];
    return address.startsWith("/api/")
      ? Response.json({ detail: sentence, code: `device_${trouble}` }, { status })
      : new Response(page.replaceAll('="./', `="${folder}`), { status, headers });
  }

  /** A static file, or several stylesheets as one. @param {string} name */
  async function staticFile(name) {
    const sheets = name.match(/^css\/(.+)\.css$/)?.[1].split(",");
    const names = sheets?.map((sheet) => `css/${sheet}.css`) ?? [name];
    const found = await Promise.all(names.map((each) => files.stored(`static/${build.fingerprint}/${each}`)));
    if (!found.every((each) => each !== undefined)) return new Response(null, { status: 404 });
    return new Response(new Blob(await Promise.all(found.map((each) => each.blob()))), found[0]);
  }

  /** @param {Request} request */
  async function respond(request) {
    const { pathname, search, searchParams } = new URL(request.url);
    const path = pathname.slice(new URL(folder).pathname.length);
    if (path.startsWith("static/")) return staticFile(path.replace(/^static\/(v\w+\/)?/, ""));
    // These are the first visit's copies of the home page. `lost.js` comes to one with the address that was wanted.
    if (/^\w+\.html$/.test(path)) return Response.redirect(folder + (searchParams.get("to") ?? search));
    const response = await ask(request.method, `/${path}${search}`, request.headers, await request.blob());
    if (response.status !== 404 || request.method !== "GET" || /^(api|games|hands)\//.test(path))
      return response;
    // The host may have other things in this folder, such as the licences, or whole sites if it is the root.
    const hosted = await fetch(request).catch(() => undefined);
    return hosted?.ok || hosted?.type === "opaqueredirect" ? hosted : response;
  }

  /** What a page can ask for. @type {Record<string, (detail: any) => Promise<unknown>>} */
  const orders = {
    /** Any message also keeps the worker from being stopped for a while. */
    wake: () => opened().then(() => null),

    /** For a build that waits. The home page asks, and must be the only page that is open. */
    async takeOver() {
      const pages = await worker.clients.matchAll({ includeUncontrolled: true });
      if (pages.filter(({ url }) => url.startsWith(folder)).length <= 1) await worker.skipWaiting();
    },

    async adopt(choices) {
      const headers = new Headers({ "Content-Type": "application/json" });
      await ask("PATCH", "/api/me", headers, new Blob([JSON.stringify(choices)]));
    },

    join: (language) => join(folder, ask, language),
  };

  worker.addEventListener("install", (event) =>
    event.waitUntil(
      started().catch((error) => {
        news.postMessage({ trouble: troubleOf(error) });
        throw error;
      }),
    ),
  );
  worker.addEventListener("activate", (event) =>
    event.waitUntil(Promise.all([files.forgetEarlier(), worker.clients.claim()])),
  );
  worker.addEventListener("fetch", (event) => {
    if (event.request.url.startsWith(folder)) event.respondWith(respond(event.request));
  });
  worker.addEventListener("message", (event) => {
    const done = orders[event.data.order](event.data.detail).catch(() => undefined);
    event.waitUntil(done.then((outcome) => event.ports[0].postMessage(outcome)));
  });
}
