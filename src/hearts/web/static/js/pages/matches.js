// The match history's imported hands.

import { navigate, request } from "../lib/api.js";
import { onFilePicked } from "../lib/file-picker.js";
import { t } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { confirmed } from "../lib/panel.js";
import { openHandFile } from "../review/hand-file.js";
import "./site.js";

onFilePicked("#open-hand", "#hand-file", openHandFile);

onPress("[data-removes]", async ({ dataset }) => {
  if (
    !(await confirmed(
      t("Remove this hand?"),
      t("Its review goes too, and its link will stop working."),
      t("Remove"),
    ))
  )
    return;
  await request("DELETE", `/api/hands/${dataset.removes}`);
  await navigate();
});
