// Dropping a monster on a Warrior posts the `engage` command through a temporary button.
(() => {
  const DRAG_THRESHOLD_PX = 6;
  let drag = null;
  let hasJustDropped = false;

  function highlightTarget(target) {
    for (const element of document.querySelectorAll(".drop")) element.classList.remove("drop");
    target?.classList.add("drop");
  }

  const findTarget = ({ x, y }) => document.elementFromPoint(x, y)?.closest("[data-warrior]");

  function engageMonster(monster, warrior) {
    const button = Object.assign(document.createElement("button"), { name: "command", value: JSON.stringify({ do: "engage", monster, warrior }) });
    button.setAttribute("hx-post", "./");
    document.body.append(button);
    button.click();
    button.remove();
  }

  function endDrag() {
    drag?.token.classList.remove("dragged");
    drag?.token.style.removeProperty("translate");
    drag = null;
    highlightTarget(null);
  }

  document.addEventListener("dragstart", (event) => drag && event.preventDefault());
  document.addEventListener("pointerdown", ({ target, button, x, y }) => {
    const token = button === 0 && target.closest?.("[data-monster]");
    drag = token ? { token, x, y, hasMoved: false } : null;
    hasJustDropped = false;
  });
  document.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [dx, dy] = [event.x - drag.x, event.y - drag.y];
    if (!(drag.hasMoved ||= Math.hypot(dx, dy) > DRAG_THRESHOLD_PX)) return;
    // On the board, a CSS pixel is one square.
    const scale = drag.token.ownerSVGElement?.getScreenCTM().a ?? 1;
    drag.token.classList.add("dragged");
    drag.token.style.translate = `${dx / scale}px ${dy / scale}px`;
    highlightTarget(findTarget(event));
  });
  document.addEventListener("pointerup", (event) => {
    const { token, hasMoved } = drag ?? {};
    const target = hasMoved && findTarget(event);
    endDrag();
    if (target) engageMonster(token.dataset.monster, target.dataset.warrior);
    hasJustDropped = hasMoved;
  });
  document.addEventListener("pointercancel", endDrag);
  window.addEventListener("click", (event) => {
    if (!(hasJustDropped && event.isTrusted && event.detail)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
})();
