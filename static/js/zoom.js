// Zooming and panning a `[data-zoom]` map: by its buttons, Ctrl and the wheel, a pinch or a drag.
(() => {
  const MAX_SCALE = 6;
  const DRAG_THRESHOLD_PX = 5;
  const views = new WeakMap();
  const pointers = new Map();
  let draggedDistance = 0;
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

  // Scales by `factor` about the client point `centre`, then moves by `dx`, `dy`.
  function updateView(frame, factor, centre, dx = 0, dy = 0) {
    const map = frame.querySelector(".map");
    const box = frame.getBoundingClientRect();
    const view = views.get(map) ?? { scale: 1, x: 0, y: 0 };
    const scale = clamp(view.scale * factor, 1, MAX_SCALE);
    const moveAxis = (offset, anchor, delta, size) => clamp(anchor - ((anchor - offset) * scale) / view.scale + delta, size * (1 - scale), 0);
    const x = moveAxis(view.x, centre.x - box.left, dx, box.width);
    const y = moveAxis(view.y, centre.y - box.top, dy, box.height);
    views.set(map, { scale, x, y });
    map.style.transform = scale > 1 ? `translate(${x}px, ${y}px) scale(${scale})` : "";
  }

  document.addEventListener("click", (event) => {
    const frame = event.target.closest?.("[data-zoom]");
    const button = event.target.closest?.("[data-zoom-by]");
    if (button) {
      const { x, y, width, height } = (frame.querySelector(".here") ?? frame).getBoundingClientRect();
      updateView(frame, Number(button.dataset.zoomBy), { x: x + width / 2, y: y + height / 2 });
    } else if (frame && draggedDistance > DRAG_THRESHOLD_PX) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    draggedDistance = 0;
  }, true);

  document.addEventListener("wheel", (event) => {
    const frame = event.ctrlKey && event.target.closest?.("[data-zoom]");
    if (!frame) return;
    event.preventDefault();
    updateView(frame, Math.exp(-event.deltaY / 200), event);
  }, { passive: false });

  document.addEventListener("dragstart", (event) => event.target.closest?.("[data-zoom]") && event.preventDefault());
  document.addEventListener("pointerdown", (event) => {
    const frame = event.target.closest?.("[data-zoom]");
    if (frame) pointers.set(event.pointerId, { frame, x: event.x, y: event.y });
    draggedDistance = 0;
  });
  document.addEventListener("pointermove", ({ pointerId, x, y }) => {
    const previous = pointers.get(pointerId);
    if (!previous?.frame.isConnected) return;
    const other = [...pointers.values()].find((pointer) => pointer !== previous);
    const measureSpan = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
    if (other) updateView(previous.frame, measureSpan({ x, y }) / measureSpan(previous), other);
    else updateView(previous.frame, 1, previous, x - previous.x, y - previous.y);
    draggedDistance += Math.hypot(x - previous.x, y - previous.y);
    Object.assign(previous, { x, y });
  });
  for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
})();
