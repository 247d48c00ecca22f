// On a hosted site, the games that were played here join the player's profile there, by its import.

import { markJoined, readMark } from "./store.js";

/**
 * @param {string} folder The edition's address.
 * @param {(method: string, address: string) => Promise<Response>} ask Asks the app on this device.
 * @param {string} language For a refusal.
 * @returns {Promise<object | null>} The import's answer, or null if nothing is new.
 */
export async function join(folder, ask, language) {
  const saves = await readMark(folder, "saves");
  if (saves === (await readMark(folder, "joined"))) return null;
  const exported = await ask("GET", "/api/me/export");
  const sent = { method: "POST", headers: { "Accept-Language": language } };
  const response = exported.ok
    ? await fetch("/api/me/import", { ...sent, body: await exported.blob() })
    : exported;
  if (response.ok) await markJoined(folder, saves);
  return response.json();
}
