import { enterGame } from "../lib/api.js";
import { findAll } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { showPar } from "../lib/par.js";
import { share } from "../lib/share.js";
import "./daily.js";

onPress("[data-result]", ({ dataset }) => share(t("Your result"), dataset.result ?? ""));
onPress("[data-practise]", ({ dataset }) => enterGame(`/api/daily/${dataset.practise}/practice`));
for (const line of findAll("[data-par]")) showPar(line, line.dataset.par ?? "");
