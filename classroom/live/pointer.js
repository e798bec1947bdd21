// Tells Python what the pointer does to a picture. The keyboard can move a pointer of its own.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SMALLEST_DRAG = 4; // pixels
const DOUBLE_CLICK = 400; // milliseconds. It counts as one click.

function render({ model, el }) {
  const listening = new AbortController();
  const on = (target, type, listener, options) =>
    target.addEventListener(type, listener, { signal: listening.signal, ...options });
  let [queue, isWaiting, pressed, latest] = [[], false, null, null];

  // One message at a time, so a slow link never builds up a backlog.
  const send = (...events) => {
    queue.push(...events);
    if (isWaiting || !queue.length) return;
    model.send({ events: queue });
    [queue, isWaiting] = [[], true];
  };
  model.on("msg:custom", ({ events }) => {
    isWaiting = false;
    send(...events);
  });

  const handleAt = ({ x, y }) =>
    el
      .getRootNode()
      .elementsFromPoint(x, y)
      .find((part) => part.matches(".handle"));
  const report = (kind, { x, y }) => {
    const box = el.getBoundingClientRect();
    const at = [(x - box.left) / box.width, (box.bottom - y) / box.height];
    send({ kind, at, handle: pressed.handle });
  };
  const down = (point, handle = handleAt(point)?.dataset.number) => {
    if (pressed || handle === undefined) return;
    pressed = { x: point.x, y: point.y, id: point.pointerId, handle };
    isWaiting = false; // A reply may have been lost with the connection.
    report("down", point);
  };
  const isPressing = (point) => pressed && pressed.id === point.pointerId;
  const move = (point) => {
    if (!isPressing(point)) return;
    pressed.hasMoved ||= Math.hypot(point.x - pressed.x, point.y - pressed.y) >= SMALLEST_DRAG;
    if (pressed.hasMoved && pressed.handle) report("move", point);
  };
  const up = (point, kind = "up") => {
    if (!isPressing(point)) return;
    report(kind, point);
    pressed = null;
  };

  on(el, "pointerdown", (event) => {
    event.preventDefault();
    const isNear = Math.hypot(event.x - latest?.x, event.y - latest?.y) < SMALLEST_DRAG;
    if (event.button || (isNear && event.timeStamp - latest.timeStamp < DOUBLE_CLICK)) return;
    latest = event;
    el.setPointerCapture(event.pointerId);
    down(event);
  });
  on(el, "pointermove", (event) => {
    if (!pressed) el.dataset.over = handleAt(event)?.classList[1] ?? "";
    move(event);
  });
  // A finger scrolls the page, unless it lands on something that can be dragged.
  on(el, "touchstart", (event) => {
    const { clientX: x, clientY: y } = event.touches[0];
    if (handleAt({ x, y })?.matches(":not(.clicks)")) event.preventDefault();
  });
  const onSlider = (event) => {
    const slider = event.composedPath()[0].closest?.(".widget-slider");
    if (!event.button && el.closest(".classroom")?.contains(slider)) down(event, null);
  };
  on(document, "pointerdown", onSlider, { capture: true });
  on(document, "pointerup", up, { capture: true });
  on(document, "pointercancel", (event) => up(event, "cancel"), { capture: true });

  let cross = [50, 50]; // per cent of the picture
  Object.assign(el, { tabIndex: 0, role: "application", ariaLabel: model.get("label") });
  on(el, "keydown", (event) => {
    if (!(event.key in ARROWS || event.key === " ") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const steps = (ARROWS[event.key] ?? [0, 0]).map((step) => step * (event.shiftKey ? 5 : 1));
    cross = cross.map((place, axis) => Math.min(Math.max(place + steps[axis], 1), 99));
    const box = el.getBoundingClientRect();
    const point = {
      x: box.x + (box.width * cross[0]) / 100,
      y: box.y + (box.height * cross[1]) / 100,
    };
    (event.key === " " ? (pressed ? up : down) : move)(point);
    el.style.cssText += `--x:${cross[0]}%;--y:${cross[1]}%;--cross:"${pressed ? "⊕" : "+"}"`;
  });
  on(el, "blur", () => up({ x: 0, y: 0 }, "cancel"));
  return () => listening.abort();
}

export default { render };
