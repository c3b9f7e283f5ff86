// The browser's history has an entry for each tab or place shown, and one for an open dialog.
let resolveOwnBack = null;

// `handler` is called when the user goes back or forward.
export function onTraversal(handler) {
  window.addEventListener("popstate", () => (resolveOwnBack ? resolveOwnBack() : handler()));
}

// Call after rendering `url`. With `isNavigation`, the user asked for it and can come back.
export async function updateHistory(url, isNavigation) {
  const dialog = document.querySelector("#app dialog");
  if (history.state?.isDialog && !dialog) await goBack();
  const href = new URL(url, location.href).href.replace(/\?$/, "");
  if (dialog && !history.state?.isDialog) {
    history.replaceState(null, "", dialog.querySelector("a[data-close]")?.href.replace(/\?$/, "") ?? href);
    history.pushState({ isDialog: true }, "", href);
  } else if (href !== location.href) {
    history[isNavigation && !dialog ? "pushState" : "replaceState"](history.state, "", href);
  }
}

async function goBack() {
  await new Promise((resolve) => {
    resolveOwnBack = resolve;
    history.back();
    // A duplicated or restored tab may have no earlier entry, and then no event comes.
    setTimeout(resolve, 1000);
  });
  resolveOwnBack = null;
  if (history.state?.isDialog) history.replaceState(null, "");
}
