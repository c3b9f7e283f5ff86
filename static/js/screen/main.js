// The table screen: its cues, its controls, and keeping the display awake.
import { isSoundOn, playCueSound, setAmbience, setSoundOn } from "./sound.js";

const CONTROLS_VISIBLE_MS = 6000;
const CUE_BASE_MS = 2200;
const CUE_MS_PER_CHARACTER = 40;
const MAX_CUE_MS = 12000;
const WOUNDS_LABEL_MS = 4000;
const MAX_QUEUED_CUES = 4;

const layer = document.getElementById("cue-layer");
const controls = document.getElementById("screen-controls");
const soundSwitch = document.getElementById("sound-switch");
const fullScreenButton = document.getElementById("full-screen");
const listActions = () => [...document.getElementById("cues").children];

// Cues

const seenActionIds = new Set(listActions().map(({ id }) => id));
let queuedCues = [];
let cueTimer;

// Queues cues only for actions after the last one in `seenActionIds`. An unseen action before it
// is an older one, which an undo has brought into the list.
function queueNewCues() {
  const actions = listActions();
  const lastSeenIndex = actions.findLastIndex(({ id }) => seenActionIds.has(id));
  const newActions = lastSeenIndex < 0 ? [] : actions.slice(lastSeenIndex + 1);
  for (const { id } of actions) seenActionIds.add(id);
  const newCues = newActions.flatMap((action) => [...action.querySelectorAll(".cue")].map((cue) => ({ id: action.id, element: cue.cloneNode(true) })));
  for (const action of newActions) action.querySelectorAll("data").forEach(showWoundsLost);
  const isBlank = "blank" in document.getElementById("cues").dataset;
  const isCurrent = (id) => !isBlank && actions.some((action) => action.id === id);
  queuedCues = [...queuedCues, ...newCues].filter(({ id }) => isCurrent(id)).slice(-MAX_QUEUED_CUES);
  if (!isCurrent(layer.dataset.action)) playNextCue();
}

function showWoundsLost({ value: tokenId, textContent }) {
  const token = document.getElementById(tokenId);
  if (!token) return;
  const label = Object.assign(document.createElementNS(token.namespaceURI, "text"), { textContent });
  label.setAttribute("class", "harm-label");
  label.setAttribute("transform", `${token.getAttribute("transform")} translate(.85 .1)`);
  token.ownerSVGElement.append(label);
  setTimeout(() => label.remove(), WOUNDS_LABEL_MS);
}

function playNextCue() {
  clearTimeout(cueTimer);
  const cue = queuedCues.shift();
  layer.dataset.action = cue?.id ?? "";
  layer.replaceChildren(...(cue ? [cue.element] : []));
  if (!cue) return;
  playCueSound(cue.element.dataset.kind);
  const textLength = cue.element.querySelector("p")?.textContent.length ?? 0;
  cueTimer = setTimeout(playNextCue, Math.min(CUE_BASE_MS + textLength * CUE_MS_PER_CHARACTER, MAX_CUE_MS));
}

function updateSound() {
  soundSwitch.ariaPressed = isSoundOn();
  setAmbience(document.getElementById("cues").dataset.sound);
}

document.addEventListener("shown", () => {
  queueNewCues();
  updateSound();
});
layer.addEventListener("click", playNextCue);

// Controls

let controlsTimer;

function showControls() {
  controls.classList.remove("idle");
  clearTimeout(controlsTimer);
  controlsTimer = setTimeout(() => controls.classList.add("idle"), CONTROLS_VISIBLE_MS);
}

// A page on plain HTTP has no `wakeLock`, and a browser may refuse one to save its battery.
const requestWakeLock = () => document.hidden || navigator.wakeLock?.request().catch(console.warn);

soundSwitch.addEventListener("click", () => {
  setSoundOn(!isSoundOn());
  updateSound();
});
fullScreenButton.hidden = !document.fullscreenEnabled;
fullScreenButton.addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
for (const type of ["pointermove", "pointerdown", "keydown"]) document.addEventListener(type, showControls);
document.addEventListener("visibilitychange", requestWakeLock);
showControls();
requestWakeLock();
