import { enterGame } from "../lib/api.js";
import { onPress, onSubmit } from "../lib/notice.js";
import "./site.js";

// `/ask` takes a free seat, or asks for one if the last has just been taken.
onSubmit("#sit", (form, data) => enterGame(`/api/games/${form.dataset.id}/ask`, { name: data.get("name") }));
onPress("#people", () => enterGame("/api/games", { mode: "public" }));
