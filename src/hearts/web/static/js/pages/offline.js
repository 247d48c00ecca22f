// The page that stands in for one that couldn't be fetched. It has that page's address, and loads it when it can.

const RETRY_MS = 2000;

for (const link of document.querySelectorAll("a")) {
  caches.match(`${link.pathname}snapshot`).then((isKept) => link.toggleAttribute("hidden", !isKept));
}

async function tryAgain() {
  const health = await fetch("/healthz", { signal: AbortSignal.timeout(5 * RETRY_MS) }).catch(
    () => undefined,
  );
  if (health?.ok) location.reload();
  else setTimeout(tryAgain, RETRY_MS);
}

setTimeout(tryAgain, RETRY_MS);
