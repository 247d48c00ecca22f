import { enterGame } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { share } from "../lib/share.js";
import "./daily.js";
import { addPar } from "./standings.js";

onPress("[data-result]", ({ dataset }) => share(t("Your result"), dataset.result ?? ""));
onPress("[data-practise]", ({ dataset }) => enterGame(`/api/daily/${dataset.practise}/practice`));
addPar();
