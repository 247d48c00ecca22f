import { enterGame } from "../lib/api.js";
import { onPress, onSubmit } from "../lib/notice.js";
import "./site.js";

// Asking takes a free seat at once, and still does the right thing if the last one has just gone.
onSubmit("#sit", (form, data) => enterGame(`/api/games/${form.dataset.id}/ask`, { name: data.get("name") }));
onPress("#people", () => enterGame("/api/games", { mode: "public" }));
