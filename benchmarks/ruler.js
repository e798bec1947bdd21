// Records when anything but a slider changes inside `area`. It knows nothing of how a widget
// draws, so one ruler serves the course and every peer.
area => {
  window.paints = [];
  window.sent = 0;
  window.observer?.disconnect();
  const mark = () => requestAnimationFrame(() => paints.push(performance.now()));
  const isPicture = change => {
    const element = change.target.nodeType === 1 ? change.target : change.target.parentElement;
    if (!element || element.tagName === 'IMG') return false;
    if (element.closest('.widget-slider, .jupyter-matplotlib')) return false;
    if (change.type === 'attributes') return !!element.closest('svg');
    return !!element.closest('svg, .widget-html-content, .widget-label');
  };
  window.observer = new MutationObserver(changes => changes.some(isPicture) && mark());
  observer.observe(area, {subtree: true, childList: true, attributes: true, characterData: true});
  area.addEventListener('load', mark, true);

  if (window.rulerInstalled) return;
  window.rulerInstalled = true;
  const {drawImage} = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...given) {
    mark();
    return drawImage.apply(this, given);
  };
  const {send} = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    const text = typeof message === 'string' ? message : new TextDecoder().decode(message);
    if (/"state":\{"(value|index)"/.test(text)) sent++;
    return send.call(this, message);
  };
  for (const input of ['keydown', 'pointermove', 'pointerup'])
    document.addEventListener(input, () => window.pressed = performance.now(), true);
}
