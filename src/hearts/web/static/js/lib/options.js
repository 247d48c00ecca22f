// The form that sets a game's level, target and house rules.

/** @param {HTMLFormElement} form */
export function readOptions(form) {
  const data = new FormData(form);
  return {
    level: data.get("level") ?? undefined,
    target: Number(data.get("target")),
    rules: Object.fromEntries(data.getAll("rules").map((name) => [name, true])),
  };
}

/** Choices still being saved stay as they are. @param {HTMLFormElement} form @param {{level?: unknown, target: unknown, rules: Record<string, boolean>}} options */
export function writeOptions(form, { level, target, rules }) {
  for (const input of form.querySelectorAll("input")) {
    if (input.name === "level") input.defaultChecked = input.value === level;
    if (input.name === "target") input.defaultChecked = input.value === String(target);
    if (input.name === "rules") input.defaultChecked = Boolean(rules[input.value]);
  }
  if (!form.ariaBusy) form.reset();
}
