// Times the page's frame callbacks and input listeners, frame by frame.

const nextFrame = window.requestAnimationFrame.bind(window);
const listen = EventTarget.prototype.addEventListener;
const put = CanvasRenderingContext2D.prototype.putImageData;
let work, gaps, lags, running, spent, lastFrame, framesSinceKey;
let callbacks = 0;

function timed(callback) {
  return function (...values) {
    const began = performance.now();
    callback.apply(this, values);
    spent += performance.now() - began;
    callbacks += 1;
  };
}

function onFrame(time) {
  if (!running) return;
  nextFrame(onFrame);
  if (lastFrame) gaps.push(time - lastFrame);
  if (spent) work.push(spent);
  if (framesSinceKey !== null) framesSinceKey += 1;
  [lastFrame, spent] = [time, 0];
}

listen.call(window, "keydown", () => (framesSinceKey = 0), true);
window.requestAnimationFrame = (callback) => nextFrame(timed(callback));
EventTarget.prototype.addEventListener = function (type, listener, options) {
  const isInput = /^(key|pointer|wheel)/.test(type) && typeof listener === "function";
  listen.call(this, type, isInput ? timed(listener) : listener, options);
};
CanvasRenderingContext2D.prototype.putImageData = function (...values) {
  if (running && framesSinceKey !== null) lags.push(Math.max(1, framesSinceKey));
  framesSinceKey = null;
  put.apply(this, values);
};

window.stopwatch = {
  callbacks: () => callbacks,
  start() {
    [work, gaps, lags, running, spent, lastFrame, framesSinceKey] = [[], [], [], true, 0, 0, null];
    nextFrame(onFrame);
  },
  stop() {
    running = false;
    return [work, gaps, lags];
  },
};
