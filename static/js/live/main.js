// Synchronises #app with the server: turns clicks into requests, and listens to the stream.
import { editedFields, hasEdits } from "./drafts.js";
import { onTraversal, updateHistory } from "./history.js";
import { enqueue, isDeclared, load, noticeOrigins, refresh, sendCommand, sendOutbox, setStreamOpen, tabId } from "./requests.js";
import { prepareUpload } from "./uploads.js";
import { app, clearNotice, finishRendering, showMessage } from "./view.js";

// Commands

// htmx marks each control that it initialises with an attribute, which defeats the morph's check
// for equal nodes. So a control is initialised only when it is clicked.
const CONTROLS = "[hx-get], [hx-post]";
document.addEventListener("htmx:before:process", (event) => event.target === clickedControl || event.preventDefault());
let clickedControl = null;
document.addEventListener("click", ({ target }) => {
  clickedControl = target.closest?.(CONTROLS);
  if (clickedControl) htmx.process(clickedControl);
}, true);

// Controls declare their requests for htmx, and the queue sends them.
document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  if (!isDeclared(ctx)) return;
  event.preventDefault();
  const control = ctx.sourceElement;
  if (control.matches("dialog [data-close]")) closeDialog(control.closest("dialog"), control);
  else if (ctx.request.method === "GET") navigate(ctx.request.action);
  else if (control.matches("[data-stepper]")) queueStep(control);
  else submitCommand(control, control.type === "submit" ? control.form : null);
});

function submitCommand(button, form, controls = {}) {
  if ("readOnly" in document.body.dataset) return;
  const data = form ? new FormData(form) : new FormData();
  for (const field of form?.hasAttribute("data-changes-only") ? form.elements : []) {
    if (field.type !== "hidden" && !editedFields.has(field)) data.delete(field.name);
  }
  data.set("command", button.value);
  if (form?.hasAttribute("data-note")) data.set("base", form.elements.text.defaultValue);
  const origin = noticeOrigins.get(button.closest("#notice"));
  if (origin ? new Map(origin.command.entries).has("stay") : button.closest("[data-stay]")) data.set("stay", "");
  const command = { path: new URL(button.getAttribute("hx-post"), location).pathname, entries: [...data], draft: form?.dataset.draft };
  if ([...data.values()].some((value) => value instanceof File && value.name)) {
    controls.upload = (body) => prepareUpload(form, body);
  } else {
    command.entries = command.entries.filter(([, value]) => typeof value === "string");
  }
  clearNotice();
  sendCommand(command, { form: origin?.form ?? form, menu: origin?.menu ?? button.closest("details.menu"), origin: origin?.command, ...controls });
}

// A stepper's command names a monster that its last click may have moved, so each click waits
// for the page that the one before it brings.
const queuedSteps = [];

function queueStep(button) {
  queuedSteps.push(button.id);
  if (queuedSteps.length === 1) enqueue(sendNextStep);
}

function sendNextStep() {
  const button = document.getElementById(queuedSteps[0]);
  if (button && !button.disabled) submitCommand(button);
  enqueue(() => {
    queuedSteps.shift();
    if (queuedSteps.length) sendNextStep();
  });
}

// Navigation

function navigate(url) {
  clearNotice();
  enqueue(() => load(url, true));
}

// A form that only changes what is shown. While it is typed in, only its latest state is sent.
let isFormQueued = false;

function showForm(form, extraQuery) {
  if (isFormQueued) return;
  isFormQueued = true;
  enqueue(() => {
    isFormQueued = false;
    if (!form.isConnected) return;
    const kept = [...new URLSearchParams(location.search)].filter(([name]) => ["at", "tab"].includes(name));
    return load(`?${new URLSearchParams([...kept, ...new FormData(form), ...new URLSearchParams(extraQuery)])}`);
  });
}

// Saves the dialog's notes first. If one is refused, the dialog stays open to say why.
function closeDialog(dialog, closeControl = dialog.querySelector("[data-close]")) {
  const form = [...dialog.querySelectorAll("form[data-note]")].find(hasEdits);
  if (form && !("readOnly" in document.body.dataset)) {
    const onAccepted = () => dialog.isConnected && closeDialog(dialog);
    submitCommand(form.querySelector("[name=command]"), form, { onAccepted });
    return;
  }
  if (closeControl.matches("a")) navigate(closeControl.getAttribute("href"));
  else submitCommand(closeControl);
  // A handout fills the screen, and would hide the offline indicator.
  if (dialog.matches(".handout")) dialog.close();
}

onTraversal(() => {
  const [dialog, url] = [app.querySelector("dialog"), location.href];
  if (dialog) closeDialog(dialog);
  else enqueue(() => load(url));
});

// Input

document.addEventListener("submit", (event) => {
  const { submitter, target: form } = event;
  if ("view" in form.dataset || submitter?.dataset.view) {
    event.preventDefault();
    showForm(form, submitter?.dataset.view);
    if ("takesFirst" in form.dataset) enqueue(() => app.querySelector("[data-result]")?.click());
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-as-typed]")) showForm(target.form);
  // A notice's buttons would send what the form held before this edit.
  const notice = document.getElementById("notice");
  if (notice?.querySelector("[name=command]") && noticeOrigins.get(notice)?.form === target.form) clearNotice();
});

// Enter in a field presses a form's only button, or its `data-default`. It never chooses among
// several buttons, which may have different recipients.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") clearNotice();
  if (key !== "Enter" || event.isComposing || event.defaultPrevented) return;
  if (!target.matches("input:not([type=file])") || !target.form?.querySelector("[name=command]")) return;
  event.preventDefault();
  if (event.repeat) return;
  const buttons = [...target.form.elements].filter((element) => element.type === "submit");
  const onlyButton = buttons.length === 1 && !("noDefault" in target.form.dataset) && buttons[0];
  const button = target.form.querySelector("[data-default]") ?? onlyButton;
  if (button) button.click();
  else showMessage("Choose one of the buttons.", target.form, target.type === "text" ? target.name : "");
});

function isOnBackdrop({ target, clientX, clientY }) {
  if (!target.matches("dialog")) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

// A selection that is dragged out of a dialog also ends in a click on its backdrop.
let wasPressedOnBackdrop = false;
document.addEventListener("pointerdown", (event) => (wasPressedOnBackdrop = isOnBackdrop(event)));

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-dismiss]")) clearNotice();
  else if (wasPressedOnBackdrop && isOnBackdrop(event)) closeDialog(event.target);
});

document.addEventListener("cancel", (event) => {
  if (!event.target.matches("dialog")) return;
  event.preventDefault();
  closeDialog(event.target);
}, true);

// The stream says only "changed", and says so on every connect. It is closed while the page is
// hidden, because a browser allows only six connections to a host.

const HEARTBEAT_TIMEOUT_MS = 25000;
const RECONNECT_DELAY_MS = 1000;
let stream, watchdog;

function connect() {
  stream?.close();
  clearTimeout(watchdog);
  if (document.hidden) return;
  stream = new EventSource(`${document.body.dataset.stream}?tab=${tabId}`);
  watchdog = setTimeout(connect, HEARTBEAT_TIMEOUT_MS);
  stream.onmessage = ({ data }) => {
    setStreamOpen(true);
    clearTimeout(watchdog);
    watchdog = setTimeout(disconnect, HEARTBEAT_TIMEOUT_MS);
    if (data === "changed") refresh();
  };
  stream.onerror = () => {
    // The server has refused it. The page will say why, or redirect to the login or join page.
    if (stream.readyState === EventSource.CLOSED) refresh();
    disconnect();
  };
}

function disconnect() {
  setStreamOpen(false);
  stream?.close();
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, RECONNECT_DELAY_MS);
}

document.addEventListener("visibilitychange", connect);
window.addEventListener("online", connect);
window.addEventListener("offline", disconnect);
window.addEventListener("pageshow", connect);

finishRendering();
enqueue(() => updateHistory(location.href, false));
sendOutbox();
