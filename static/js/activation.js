// On every page: suppress duplicate activations of a control.
(() => {
  // The default double-click interval of Windows and macOS.
  const DOUBLE_CLICK_MS = 500;
  // A form that loads another page cannot be submitted again for this long.
  const NAVIGATION_MS = 10000;
  const CONTROLS = "button, a[href], summary, dialog, [type=submit]";
  let lastActivation = { time: -Infinity, signature: "" };
  let submissionTimes = new WeakMap();

  function cancelEvent(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // Equal for two activations that would send the same command. Empty for any other control.
  function getSignature(control) {
    if (control.name !== "command") return "";
    const values = control.form ? [...new FormData(control.form).values()] : [];
    return JSON.stringify([control.value, ...values.map((value) => value.size ?? value)]);
  }

  // The second click of a double click is dropped wherever it lands, since the page may have
  // changed under it. Shortcut keys click from a script, so they and steppers repeat freely.
  document.addEventListener("click", (event) => {
    const control = event.target.closest?.(CONTROLS);
    if (!event.isTrusted && control) lastActivation.signature = "";
    if (!event.isTrusted || !control || control.matches("[data-stepper]")) return;
    if (control.matches("dialog") && control !== event.target) return;
    const signature = getSignature(control);
    const isRepeat = event.detail > 1 || (signature && signature === lastActivation.signature);
    if (isRepeat && event.timeStamp - lastActivation.time < DOUBLE_CLICK_MS) cancelEvent(event);
    else lastActivation = { time: event.timeStamp, signature };
  }, true);

  // After a shortcut key, the same command is a new intent.
  document.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key)) lastActivation.signature = "";
    // A held key would press the focused button again and again.
    else if (event.repeat && event.target.closest("button")) cancelEvent(event);
  }, true);

  // This runs last, so it sees only the submissions that no script has taken over.
  window.addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.method !== "post") return;
    const previousTime = submissionTimes.get(event.target) ?? -Infinity;
    if (event.timeStamp - previousTime < NAVIGATION_MS) event.preventDefault();
    else submissionTimes.set(event.target, event.timeStamp);
  });
  window.addEventListener("pageshow", () => (submissionTimes = new WeakMap()));
})();
