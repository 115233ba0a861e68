// Runs Hammer.js over the pointer traces on stdin, on a simulated clock, and prints its gestures.
const fs = require("node:fs");
const vm = require("node:vm");

const source = new vm.Script(fs.readFileSync(require.resolve("hammerjs"), "utf8"));

function recognise(trace) {
  let now = 0;
  const timers = new Set();
  const listeners = {};
  const element = {
    style: {},
    addEventListener: (type, listener) => (listeners[type] = listener),
    removeEventListener() {},
  };
  const window = { ...element, PointerEvent: class {} };
  element.ownerDocument = { defaultView: window };
  const page = {
    window,
    document: { createElement: () => ({ style: {} }) },
    navigator: { userAgent: "" },
    Date: { now: () => now },
    setTimeout(run, delay) {
      const timer = { run, due: now + delay };
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer) => timers.delete(timer),
  };
  source.runInNewContext(page);

  const { Hammer } = window;
  const hammer = new Hammer(element);
  hammer.get("pan").set({ direction: Hammer.DIRECTION_ALL });
  hammer.get("swipe").set({ direction: Hammer.DIRECTION_ALL });
  hammer.get("pinch").set({ enable: true });
  const seen = [];
  const names = "tap doubletap press pan swipeleft swiperight swipeup swipedown pinch";
  hammer.on(names, ({ type, deltaX, deltaY, scale }) => seen.push({ type, deltaX, deltaY, scale }));

  for (const [phase, pointerId, clientX, clientY, time] of trace) {
    for (const timer of timers) {
      if (timer.due > time) continue;
      timers.delete(timer);
      now = timer.due;
      timer.run();
    }
    now = time;
    const type = `pointer${phase}`;
    const touch = { pointerType: "touch", button: 0, target: element, preventDefault() {} };
    listeners[type]({ type, pointerId, clientX, clientY, ...touch });
  }
  return seen;
}

console.log(JSON.stringify(JSON.parse(fs.readFileSync(0, "utf8")).map(recognise)));
