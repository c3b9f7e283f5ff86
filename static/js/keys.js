// A key presses the control whose `data-key` it is.
(() => {
  const app = document.getElementById("app");
  const waitForChange = () => new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(app, { attributes: true });
  });

  // On a layout with no Latin letters, a key counts as the one in its position on a US keyboard.
  function getShortcutKey({ key, code, shiftKey }) {
    if (/^Key/.test(code) && /^\P{Script=Latin}$/u.test(key) && /\p{L}/u.test(key)) return code.slice(3).toLowerCase();
    if (code === "Slash" && [".", ","].includes(key)) return shiftKey ? "?" : "/";
    return key;
  }

  const isShortcutInNumber = (field, key) => field.matches("[data-digits]") && /^[a-ce-z]$/i.test(key);

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const key = getShortcutKey(event);
    const isTyping = target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
    const isLetterInNumber = isShortcutInNumber(target, key);
    const isActivating = event.key === "Enter" && target.matches(":is(a, button, summary, input):focus-visible");
    if (!event.isTrusted || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const isShortcut = !isActivating && (!isTyping || isLetterInNumber);
    const shouldBuffer = bufferedKeys.length || (isShortcut && app.hasAttribute("aria-busy"));
    if (shouldBuffer && (event.key.length === 1 || event.key === "Enter")) {
      event.preventDefault();
      if (bufferedKeys.push({ key, character: event.key }) === 1) replayBufferedKeys();
    } else if (isShortcut && pressKey(key)) {
      event.preventDefault();
    }
  });

  // Keys pressed while a request is pending apply to the page in its response.
  const bufferedKeys = [];

  async function replayBufferedKeys() {
    for (; bufferedKeys.length; bufferedKeys.shift()) {
      const isFieldFocused = () => document.activeElement.matches("input[data-focus]");
      while (app.hasAttribute("aria-busy") && !isFieldFocused()) await waitForChange();
      const [{ key, character }] = bufferedKeys;
      const field = document.activeElement;
      if (!isFieldFocused() || isShortcutInNumber(field, key)) {
        pressKey(key);
      } else if (key === "Enter") {
        const enter = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
        if (field.dispatchEvent(enter)) field.form.requestSubmit();
      } else {
        field.value += character;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }
  }

  function pressKey(key) {
    const selector = `[data-key="${CSS.escape(key.toLowerCase())}"]:not(:disabled)`;
    const dialog = app.querySelector("dialog[open]");
    const control = (dialog ?? app).querySelector(`.prompt ${selector}`) ?? (dialog ?? app).querySelector(selector);
    if (control?.hasAttribute("data-only-focus")) control.focus();
    else control?.click();
    return control;
  }
})();
