// Every request goes through one queue, so a stale response never overwrites a newer one.
// `hx-sync` cannot do this: it loses a queued request's settings when a swap removes its control.
// Commands wait in an outbox, which persists across reloads, until the server has answered them.
import { clearAccepted } from "./drafts.js";
import { updateHistory } from "./history.js";
import { ExpiringStore } from "./storage.js";
import { app, render, showMessage, showNotice } from "./view.js";

// Commands queued in an earlier session must not be replayed.
const OUTBOX_MS = 6 * 60 * 60 * 1000;
const MAX_RETRY_DELAY_MS = 1000;
// A proxy limits the length of a header. Whatever is not listed is sent again.
const MAX_DIGESTS = 200;

export const makeKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
export const tabId = makeKey();

const outbox = new ExpiringStore("outbox", OUTBOX_MS);
// The signature (path and entries, without the key) of each pending command.
const pendingSignatures = [];
let queue = Promise.resolve();
let isRefreshQueued = false;
let isStreamOpen = false;
let exchange = {};

export function setStreamOpen(isOpen) {
  isStreamOpen = isOpen;
  if (!isOpen) showDisconnected();
}

function showConnection(state) {
  if (document.body.dataset.connection !== state) document.body.dataset.connection = state;
}

const showDisconnected = () => showConnection(pendingSignatures.length ? "unsent" : "lost");

// A job that throws is reported, and the queue goes on.
export function enqueue(job) {
  app.setAttribute("aria-busy", "true");
  const last = (queue = queue.then(job).catch(reportError).finally(() => last === queue && app.removeAttribute("aria-busy")));
}

// Whether a control's `hx-get` or `hx-post` started this request, and not the queue.
export const isDeclared = (ctx) => ctx.sourceElement.matches("[hx-get], [hx-post]");

// htmx's own `values` holds only one for each name.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (isDeclared(ctx)) return;
  if (exchange.body) ctx.request.body = exchange.body;
  if (exchange.fetch) ctx.fetch = exchange.fetch;
});

document.addEventListener("htmx:after:request", (event) => {
  const { response: { status, headers }, text } = event.detail.ctx;
  exchange.response = { status, headers, text };
  if (!headers.has("HX-Redirect")) event.preventDefault();
});

// Repeats the request until it is answered. A command keeps its key, so it is applied once.
async function sendRequest(method, url, { body, fetch } = {}) {
  const source = fetch ? document.getElementById("uploads") : document.body;
  const digests = [...app.querySelectorAll("[data-digest]")].slice(0, MAX_DIGESTS).map(({ dataset }) => dataset.digest);
  const headers = { "X-Tab": tabId, "X-CSRFToken": document.body.dataset.csrf, "X-Regions": digests.join(" ") };
  // 502 and 504: the server behind a proxy is restarting. 503: the database is restarting,
  // which is a final response for a command.
  const retryStatuses = method === "GET" ? [502, 503, 504] : [502, 504];
  for (let delay = 250; ; delay = Math.min(delay * 2, MAX_RETRY_DELAY_MS)) {
    exchange = { body, fetch };
    await htmx.ajax(method, url, { source, headers });
    if (exchange.response && !retryStatuses.includes(exchange.response.status)) break;
    showDisconnected();
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  showConnection(isStreamOpen ? "live" : "connecting");
  return exchange.response;
}

function showFailure({ text }, form) {
  return text.startsWith("<output") ? showNotice(text, form) : showMessage();
}

// Call from a queued job.
export async function load(url, isNavigation = false) {
  const response = await sendRequest("GET", url);
  if (response.headers.has("HX-Redirect")) return;
  if (response.status !== 200) return showFailure(response);
  render(response.text);
  await updateHistory(url, isNavigation);
}

export function refresh() {
  if (isRefreshQueued) return;
  isRefreshQueued = true;
  enqueue(() => {
    isRefreshQueued = false;
    return load(location.href);
  });
}

// The command that each notice answers, so that its buttons go to the same URL and clear the form.
export const noticeOrigins = new WeakMap();

// `command` has a `path`, its form's `entries`, and perhaps the `draft` that they came from.
// `controls` has the `form` and `menu` that gave it, and for an upload an `upload` function.
export function sendCommand(command, controls = {}) {
  const signature = `${command.path} ${new URLSearchParams(command.entries)}`;
  if (pendingSignatures.includes(signature) && !controls.isRepeatable) return;
  command.key ??= makeKey();
  if (!controls.upload) outbox.set(command.key, command);
  pendingSignatures.push(signature);
  if (document.body.dataset.connection === "lost") showDisconnected();
  enqueue(async () => {
    try {
      await postCommand(command, controls);
    } finally {
      pendingSignatures.splice(pendingSignatures.indexOf(signature), 1);
      outbox.delete(command.key);
    }
  });
}

async function postCommand(command, { form, menu, upload, origin, onAccepted }) {
  const body = new FormData();
  for (const [name, value] of [...command.entries, ["key", command.key]]) body.append(name, value);
  const fetch = upload && (await upload(body));
  if (upload && !fetch) return;
  const response = await sendRequest("POST", command.path + location.search, { body, fetch });
  if (response.headers.has("HX-Redirect")) return;
  if (response.status !== 200) {
    const notice = showFailure(response, form);
    if (notice) noticeOrigins.set(notice, { command: origin ?? command, form, menu });
    return;
  }
  const { entries, draft } = origin ?? command;
  clearAccepted(entries, draft, form);
  for (const details of form?.querySelectorAll("details[open]") ?? []) details.open = false;
  menu?.removeAttribute("open");
  render(response.text, { isCommand: true, form });
  await updateHistory(response.headers.get("HX-Replace-Url") ?? location.href, false);
  onAccepted?.();
}

export function sendOutbox() {
  for (const command of outbox.getAll()) sendCommand(command, { isRepeatable: true });
}
