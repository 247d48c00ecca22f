import { find, findAll, setVariables } from "../lib/dom.js";
import "./site.js";
import { follow } from "./standings.js";

/** Enough columns that a full club night still fits one screen. */
function fit() {
  const count = findAll("tbody tr").length;
  const columns = Math.ceil(Math.sqrt(Math.max(count, 1) / 10));
  setVariables(find(".projector"), { columns, rows: Math.max(8, Math.ceil(count / columns)) });
}

fit();
follow(fit);
