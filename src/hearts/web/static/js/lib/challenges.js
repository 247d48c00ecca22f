import { navigate, request } from "./api.js";

/** Make a challenge, and go to its page. @param {object} terms */
export async function makeChallenge(terms) {
  const { id } = await request("POST", "/api/challenges", terms);
  await navigate(`/challenges/${id}`);
}
