import { hostIsReady, ON_DEVICE, rooted } from "./host.js";
import { LANGUAGE, t } from "./i18n.js";

const [FIRST_POLL_MS, LAST_POLL_MS] = [300, 8000];
const TIMEOUT_MS = 15_000;
/** How long to wait for the coach. On a first start, the engine may still be compiling. */
export const COACH_TIMEOUT_MS = 180_000;
const LONGEST_RETRY_MS = 3000;
/** Safari sometimes leaves the cookie off a request. The server then does nothing, so it is sent again. */
const COOKIE_RETRIES_MS = [100, 500, 1500];

/** An error response from the server. Its message is written for the player. */
export class Refusal extends Error {
  /** @param {string} sentence @param {number} status @param {string} [code] */
  constructor(sentence, status, code) {
    super(sentence);
    this.status = status;
    this.code = code;
  }
}

/** No answer came, so the same request is worth sending again. */
export class Unreachable extends Error {
  message = ON_DEVICE
    ? t("The game isn't answering. Try again, or reload the page.")
    : t("The server can't be reached. Check your connection and try again.");
}

/** Whether an error is a failed request, rather than a bug. @param {unknown} error @returns {error is Error} */
export const isFailure = (error) => error instanceof Refusal || error instanceof Unreachable;

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @param {number} [timeout] In milliseconds.
 * @returns {Promise<any>}
 */
export async function request(method, path, body, timeout = TIMEOUT_MS) {
  for (const delays = [...COOKIE_RETRIES_MS]; ; ) {
    const { response, answer } = await exchange(method, path, body, timeout);
    if (response.ok) return answer;
    const delay = answer.code === "no_cookie" && delays.shift();
    if (!delay) throw new Refusal(answer.detail, response.status, answer.code);
    await sleep(delay);
  }
}

/** @param {string} method @param {string} path @param {object | undefined} body @param {number} timeout */
async function exchange(method, path, body, timeout) {
  const isFile = body instanceof Blob;
  if (hostIsReady) await hostIsReady;
  try {
    const response = await fetch(rooted(path), {
      method,
      headers: {
        "Accept-Language": LANGUAGE,
        ...(body && { "Content-Type": isFile ? "text/plain" : "application/json" }),
      },
      body: isFile ? body : JSON.stringify(body),
      // A setting is still saved if the player leaves the page at once.
      keepalive: method === "PATCH",
      signal: AbortSignal.timeout(timeout),
    });
    return { response, answer: response.status === 204 ? null : await response.json() };
  } catch {
    throw new Unreachable();
  }
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Repeat an idempotent action, with backoff, until it succeeds or is refused with a status under 500.
 * @template Answer
 * @param {() => Promise<Answer>} action
 * @param {(error: Error) => void} [onFailure]
 */
export async function retry(action, onFailure) {
  for (let delay = 300; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
    try {
      return await action();
    } catch (error) {
      if (!isFailure(error) || (error instanceof Refusal && error.status < 500)) throw error;
      onFailure?.(error);
    }
    await sleep(delay);
  }
}

/**
 * Poll a slow route, which answers with its progress until the result is ready.
 * @param {string} path
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<any>}
 */
export async function pollUntilReady(path, onProgress, method = "GET") {
  const url = new URL(rooted(path), location.href);
  url.searchParams.set("wait", "false");
  let [done, pause] = [0, FIRST_POLL_MS];
  for (;;) {
    try {
      const answer = await request(method, url.href);
      if (!("done" in answer)) return answer;
      // A busy server makes no progress, and shouldn't be asked the more often for it.
      pause = answer.done > done ? FIRST_POLL_MS : Math.min(1.5 * pause, LAST_POLL_MS);
      done = answer.done;
      onProgress(answer.done, answer.total);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await sleep(2000);
    }
    await sleep(pause);
  }
}

/**
 * Go to another page, or with no address load this one again. The old page stays up until the new one
 * arrives, so this resolves late, to keep the pressed button busy.
 * @param {string} [address]
 */
export async function navigate(address) {
  if (address) location.assign(rooted(address));
  else location.reload();
  await sleep(TIMEOUT_MS);
}

/** Post to a route that answers with a game, and go to its table. @param {string} path @param {object} [body] */
export async function enterGame(path, body) {
  const { id } = await request("POST", path, body);
  await navigate(`/games/${id}`);
}
