import { enterGame } from "../lib/api.js";
import { onSubmit } from "../lib/notice.js";
import "./site.js";

onSubmit("#sit", (form, data) => enterGame(`/api/games/${form.dataset.id}/join`, { name: data.get("name") }));
