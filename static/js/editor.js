// The entry editor. Posts each change for the server to re-render, and drags the map's sections.

const getEditor = () => document.getElementById("editor");
const form = getEditor().closest("form");
const getField = (name) => form.elements[name];
let hasChanges = false;
let hasOpenedNewEntry = false;
let requestQueue = Promise.resolve();

async function sendChange(change) {
  const body = new FormData(form);
  body.delete("picture");
  body.set("change", change);
  // The editor is inert during the request, since the response would overwrite any input.
  const focusedName = document.activeElement.name;
  getEditor().inert = true;
  try {
    const response = await fetch(getEditor().dataset.url, { method: "POST", body });
    if (!response.ok || response.redirected) throw new Error(response.statusText);
    getEditor().outerHTML = await response.text();
  } catch {
    getEditor().inert = false;
    alert("Necropolis did not answer. What you typed is still here: try again.");
    return;
  }
  const controlsSelector = "[data-focus] :is(.controls, .yaml):not(details *)";
  const firstField = getEditor().querySelector(`${controlsSelector} :is(select, textarea, [type=text]), ${controlsSelector}:is(textarea)`);
  (firstField ?? getEditor().querySelector("[data-focus] .sentence") ?? getField(focusedName))?.focus?.();
}

const queueChange = (change = "refresh data") => (requestQueue = requestQueue.then(() => sendChange(change)));

form.addEventListener("click", ({ target }) => {
  hasOpenedNewEntry ||= target.matches("[data-new]");
  const change = target.closest("[data-change]")?.dataset.change;
  hasChanges ||= /^(add|remove|up) /.test(change);
  if (change) queueChange(change);
});

form.addEventListener("change", ({ target }) => {
  hasChanges = true;
  if (target.dataset.adds && target.value) queueChange(target.dataset.adds);
  else if (target.matches(".placement-part select")) queueChange();
});

// Refresh the pickers, so that they list the entries created in the other tab.
addEventListener("focus", () => hasOpenedNewEntry && queueChange());
form.addEventListener("submit", () => (hasChanges = false));
addEventListener("beforeunload", (event) => hasChanges && event.preventDefault());

form.addEventListener("pointerdown", (down) => {
  const section = down.target.closest("#editor [data-place]");
  if (!section) return;
  const pixelsPerSquare = section.ownerSVGElement.getScreenCTM().a;
  const getOffset = (event) => [event.x - down.x, event.y - down.y].map((d) => Math.round(d / pixelsPerSquare));
  const addToField = (name, amount) => {
    const input = getField(`data.places.${section.dataset.place}.${name}`);
    input.value = name === "turn" ? (Number(input.value) + amount) % 360 : Number(input.value) + amount;
  };
  section.setPointerCapture(down.pointerId);
  section.onpointermove = (event) => section.setAttribute("transform", `translate(${getOffset(event)})`);
  section.onpointerup = (up) => {
    const [dx, dy] = getOffset(up);
    addToField("x", dx);
    addToField("y", dy);
    if (Math.hypot(up.x - down.x, up.y - down.y) < 4) addToField("turn", 90);
    hasChanges = true;
    queueChange();
  };
});
