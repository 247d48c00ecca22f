// A hosted site's service worker. When a page can't be fetched, it gives our own page in place of the browser's
// error, or else opens the device edition, if that is kept here. Other requests don't concern it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "offline page";
/** The page, and under it the static files that it needs. */
const PAGE = "/offline";
const EDITION = "/device/";
/** With a weak signal, how long the site has to answer before the device edition opens. */
const PATIENCE_MS = 6000;
/** A proxy's answers for a server that is down. */
const NO_SERVER = [502, 504];

/** The worker's own address has the page's language, and changes with the static files. */
async function keepPage() {
  const page = await fetch(PAGE + location.search);
  const html = await page.text();
  const paths = [...new Set(html.match(/\/static\/[^"#]+/g))];
  const files = await Promise.all(paths.map((path) => fetch(path)));
  if (![page, ...files].every(({ ok }) => ok)) throw new Error("The offline page couldn't be fetched.");
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(PAGE + path, files[index])));
  await cache.put(PAGE, new Response(html.replaceAll("/static/", `${PAGE}/static/`), page));
}

/** @param {FetchEvent} event */
async function pageFor({ request, preloadResponse }) {
  // The installed game opens at home. The edition's snapshot is the last thing that it stores.
  const isHome = new URL(request.url).pathname === "/";
  const opensEdition = isHome && (await caches.match(`${EDITION}snapshot`)) !== undefined;
  // The preloaded request is the browser's own, with the headers by which the server knows a followed link.
  const fetched = preloadResponse.then((response) => response ?? fetch(request)).catch(() => undefined);
  const late = new Promise((resolve) => opensEdition && setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, late]);
  if (response && !NO_SERVER.includes(response.status)) return response;
  return opensEdition ? Response.redirect(EDITION) : ((await stored(PAGE)) ?? Response.error());
}

/** @param {string} address */
const stored = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

worker.addEventListener("install", (event) => event.waitUntil(keepPage().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.registration.navigationPreload.enable()),
);
worker.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate") event.respondWith(pageFor(event));
  else if (url.startsWith(`${location.origin}${PAGE}/`))
    event.respondWith(stored(url).then((found) => found ?? Response.error()));
});
