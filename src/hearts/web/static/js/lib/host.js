// Where this page's app is: on a server, or in the device edition's service worker, under any path.

const { root, firstVisit } = globalThis.document?.documentElement.dataset ?? {};

export const ON_DEVICE = root !== undefined;
/** The address of the home page. */
export const HOME = new URL(root ?? "/", globalThis.location?.href ?? "file:");

/** An address as a server has it, such as `/help`, as this page must write it. @param {string} address */
export const rooted = (address) => (address.startsWith("/") ? HOME.pathname + address.slice(1) : address);

/** On a first visit to the device edition, nothing can answer until its worker has taken over the page. */
export const hostIsReady =
  firstVisit === undefined
    ? undefined
    : new Promise((resolve) => navigator.serviceWorker?.addEventListener("controllerchange", resolve));
