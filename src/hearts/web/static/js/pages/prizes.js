import { request } from "../lib/api.js";
import { autosave } from "../lib/autosave.js";
import { find } from "../lib/dom.js";
import "./site.js";

autosave(find("#prizes", HTMLFormElement), (change) => request("PATCH", "/api/me", change));
