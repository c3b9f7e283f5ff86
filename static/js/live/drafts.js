// Text typed into a `form[data-draft]` persists across reloads until the server accepts it.
import { ExpiringStore } from "./storage.js";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const store = new ExpiringStore("draft", WEEK_MS);
const TEXT_FIELDS = "textarea, input:not([type])";

// The fields that the user has changed. A live update leaves them alone.
export const editedFields = new WeakSet();

const getKey = (draft, name) => `${draft} ${name}`;

document.addEventListener("input", ({ target: field }) => {
  editedFields.add(field);
  const draft = field.form?.dataset.draft;
  if (!draft || !field.matches(TEXT_FIELDS)) return;
  if (field.value === field.defaultValue) store.delete(getKey(draft, field.name));
  else store.set(getKey(draft, field.name), { text: field.value, base: field.defaultValue });
});

export function restoreDrafts(root) {
  for (const field of root.querySelectorAll(`form[data-draft] :is(${TEXT_FIELDS})`)) {
    const saved = !editedFields.has(field) && store.get(getKey(field.form.dataset.draft, field.name));
    if (!saved) continue;
    field.defaultValue = saved.base;
    field.value = saved.text;
    editedFields.add(field);
    field.closest("details")?.setAttribute("open", "");
  }
}

export function hasEdits(form) {
  return [...form.elements].some((field) => editedFields.has(field));
}

// The server has accepted `entries`. Whatever has been typed since they were sent is kept.
export function clearAccepted(entries, draft, form) {
  const sent = new Map(entries);
  for (const [name, text] of draft ? sent : []) {
    if (store.get(getKey(draft, name))?.text === text) store.delete(getKey(draft, name));
  }
  form ??= draft && document.querySelector(`form[data-draft="${CSS.escape(draft)}"]`);
  if (!form) return;
  const newer = [...form.querySelectorAll(TEXT_FIELDS)]
    .filter((field) => sent.has(field.name) && field.value !== sent.get(field.name))
    .map((field) => [field, field.value]);
  for (const field of form.elements) editedFields.delete(field);
  form.reset();
  for (const [field, text] of newer) {
    if ("note" in form.dataset) field.defaultValue = sent.get(field.name);
    field.value = text;
    editedFields.add(field);
  }
}
