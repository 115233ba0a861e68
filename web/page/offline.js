// Has the service worker keep this release, once that no longer competes with start-up.

import { release } from "./page.js";

const DELAY = 500; // ms

export function keepOffline() {
  setTimeout(() => register().catch(console.warn), DELAY);
}

async function register() {
  const workers = navigator.serviceWorker; // missing on plain http, and throws in a sandbox
  workers?.controller?.postMessage(release.id);
  await workers?.register("sw.js");
}
