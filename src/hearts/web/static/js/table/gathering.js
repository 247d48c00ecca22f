// All that only a table of friends needs, so that no other table fetches it.

export { pickReaction, REACTIONS, renderSeatOffer } from "./friends.js";
export { renderLobby, wireLobby } from "./lobby.js";
