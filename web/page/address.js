// The address bar and the history, and links that are pasted.

import { isOurs } from "./keys.js";
import { send } from "./loop.js";
import { release } from "./page.js";

// Safari throws after 100 changes in 30 s, so past a burst they are spaced out.
const SPACING = 400; // ms
const BURST = 20;

let waiting = null; // the change that has not been made yet
let paidUntil = 0;
let timer;

export function watchAddress() {
  send("Navigated", location.hash);
  // Unlike hashchange, this also comes when the same fragment is entered again.
  addEventListener("popstate", () => {
    waiting = null;
    send("Navigated", location.hash);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    if (isOurs(event) && /#|%23/.test(text)) send("Navigated", text);
  });
}

function change() {
  if (!waiting) return;
  const now = performance.now();
  const early = paidUntil - now - BURST * SPACING;
  clearTimeout(timer);
  if (early > 0) {
    timer = setTimeout(change, early);
    return;
  }
  paidUntil = Math.max(paidUntil, now) + SPACING;
  const { url, replace } = waiting;
  waiting = null;
  history[replace ? "replaceState" : "pushState"](null, "", url);
}

export const addressCalls = {
  /** A frame's own address belongs to its host, so there links lead to the public site. */
  site() {
    const here = location.origin + location.pathname.replace(/index\.html$/, "");
    return (top !== self && release.site) || here;
  },
  setAddress(fragment, replace) {
    const url = new URL(location.href);
    url.hash = fragment.replace(/^#/, "");
    waiting = { url, replace: replace && (waiting?.replace ?? true) };
    change();
  },
};
