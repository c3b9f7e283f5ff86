// Rendering the server's responses: the morph, focus, and notices.
import { editedFields, restoreDrafts } from "./drafts.js";

export const app = document.getElementById("app");

const NOTICE_MS = 20000;
const autofocused = new WeakSet();
const lastSeenText = new WeakMap();
const scrolledLists = new Set();

// `htmx.swap` would parse the response as a whole document and then copy it, which takes 4 ms more.
const parser = document.createElement("template");
let morph;

htmx.registerExtension("regions", {
  init: (api) => (morph = api.morph),
  // Morphing leaves alone whatever the user has typed or ticked, and whatever a stub stands for.
  htmx_before_morph_node: (node, { newNode }) => !(editedFields.has(node) || newNode.hasAttribute?.("data-unchanged") || node.isEqualNode(newNode)),
});

function morphRegions(html) {
  parser.innerHTML = html;
  for (const newRegion of [...parser.content.children]) {
    const [region, fragment] = [document.getElementById(newRegion.id), new DocumentFragment()];
    fragment.append(newRegion);
    const originals = new Map([...fragment.querySelectorAll("[data-unchanged]")].map(({ id }) => [id, document.getElementById(id)]));
    // A keyed container with another id is replaced whole. Otherwise the morph would move any
    // element whose id recurs, with its state, from one panel into the next.
    for (const container of region.querySelectorAll("[data-keyed]")) {
      if (fragment.getElementById(container.id)) continue;
      container.remove();
      if (container.matches("main")) scrollTo(0, 0);
    }
    morph(region, fragment, false);
    // A stub is inserted only if its original was in an element that has been replaced.
    for (const stub of region.querySelectorAll("[data-unchanged]")) stub.replaceWith(originals.get(stub.id));
  }
}

document.addEventListener("scroll", ({ target }) => target.matches?.("[data-newest-first]") && scrolledLists.add(target), true);

// `form` is the one whose command this answers, if any.
export function render(html, { isCommand = false, form = null } = {}) {
  autofocused.delete(form?.querySelector("[data-focus]"));
  const restoreNotice = detachNotice();
  morphRegions(html);
  restoreNotice();
  finishRendering(isCommand);
  document.dispatchEvent(new Event("shown"));
}

// The server's markup has no notice, so a morph would remove it.
function detachNotice() {
  const notice = app.querySelector("#notice");
  if (!notice) return () => {};
  const { parentElement, previousElementSibling } = notice;
  const focused = notice.contains(document.activeElement) && document.activeElement;
  notice.remove();
  return () => {
    if (previousElementSibling?.isConnected) previousElementSibling.after(notice);
    else parentElement.append(notice);
    if (focused) focused.focus({ preventScroll: true });
  };
}

export function finishRendering(isCommand = false) {
  restoreDrafts(app);
  scrollToChanges(isCommand);
  app.querySelector("dialog:not([open])")?.showModal();
  const scope = app.querySelector("dialog") ?? app;
  const target = scope.querySelector(":is(input, textarea)[data-focus]") ?? scope.querySelector("[data-focus]");
  const isTypingElsewhere = editedFields.has(document.activeElement) && document.activeElement !== target;
  if (target && !autofocused.has(target) && !isTypingElsewhere) {
    autofocused.add(target);
    target.focus();
    if (target.matches("textarea")) target.setSelectionRange(target.value.length, target.value.length);
  }
  const announcement = [...app.querySelectorAll("[data-announce]")].map((element) => element.dataset.announce).join(". ");
  const announcer = document.getElementById("announcer");
  if (announcer.textContent !== announcement) announcer.textContent = announcement;
}

// After a command, scroll changed elements into view, and newest-first lists to the top.
function scrollToChanges(isCommand) {
  const changed = [...app.querySelectorAll("[data-news]")].filter((element) => lastSeenText.get(element) !== element.textContent);
  for (const element of changed) lastSeenText.set(element, element.textContent);
  if (!isCommand) return;
  for (const element of changed.reverse()) element.scrollIntoView({ block: "nearest" });
  for (const list of scrolledLists) list.scrollTop = 0;
  scrolledLists.clear();
}

// A notice is inserted after the invalid field, or else at the end of the form, dialog or page.
export function showNotice(html, form) {
  clearNotice();
  const notice = document.createRange().createContextualFragment(html).firstElementChild;
  const field = form?.elements[notice.dataset.field];
  if (field instanceof HTMLElement && field.isConnected) {
    (field.closest("label") ?? field).after(notice);
    field.focus();
    // Selected text is replaced by the next key, which suits a number but not a note.
    if (!form.dataset.draft) field.select?.();
  } else if (notice.matches(".preview") && form?.isConnected) {
    form.append(notice);
    notice.scrollIntoView({ block: "center" });
  } else {
    (document.querySelector("dialog[open]") ?? document.body).append(notice);
    if (!notice.querySelector("[name=command]")) setTimeout(() => notice.remove(), NOTICE_MS);
  }
  return notice;
}

export function showMessage(message, form, fieldName = "") {
  const notice = document.getElementById("failure").content.firstElementChild.cloneNode(true);
  if (message) notice.firstElementChild.textContent = message;
  notice.dataset.field = fieldName;
  showNotice(notice.outerHTML, form);
}

export function clearNotice() {
  document.getElementById("notice")?.remove();
}
