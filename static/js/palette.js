// Keyboard navigation of the palette's results, and the copy and print buttons.
(() => {
  document.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const focusTargets = [...document.querySelectorAll("[data-takes-first] [data-as-typed], [data-result]")];
    if (!step || !focusTargets.includes(event.target)) return;
    event.preventDefault();
    focusTargets.at((focusTargets.indexOf(event.target) + step) % focusTargets.length).focus();
  });

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-print]")) print();
    const button = target.closest("[data-copy]");
    if (!button) return;
    // The clipboard API needs a secure context, which plain HTTP on a LAN is not.
    getSelection().selectAllChildren(document.getElementById(button.dataset.copy));
    if (document.execCommand("copy")) button.textContent = "✓ Copied";
  });
})();
