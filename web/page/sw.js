// The service worker: one cache for each release, filled completely before it is used.
// The site's builder puts RELEASE, with its `id` and `files`, ahead of this text.
/* global RELEASE */

const HOME = registration.scope;
const PREFIX = `pocket-arcade ${HOME} `;
const CACHE = PREFIX + RELEASE.id;
const NAMED_BY_CONTENT = /\.[0-9a-f]{12}\.\w+$/;
const PATIENCE = 3000; // ms that a reload waits for the network

// Taking over at once is safe. An open page asks only for files named by their content, and the
// cache of its release stays until it has gone.
addEventListener("install", (event) => event.waitUntil(install().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(dropOtherReleases(event.data)));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !path.startsWith(HOME)) return;
  if (path === HOME || path === `${HOME}index.html`) event.respondWith(page(request));
  else if (NAMED_BY_CONTENT.test(path)) event.respondWith(file(request));
});

async function install() {
  const html = await (await fetchOk(new Request(HOME + "index.html", { cache: "reload" }))).text();
  if (!html.includes(RELEASE.id)) throw new Error("The site is between two releases");
  const cache = await caches.open(CACHE);
  const keep = async (name) => cache.put(name, (await kept(name)) ?? (await fetchOk(name)));
  await Promise.all(RELEASE.files.map(keep));
  await cache.put(HOME, new Response(html, { headers: { "Content-Type": "text/html" } }));
}

async function fetchOk(request) {
  const response = await fetch(request);
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return response;
}

/** Resolves to the kept page, which is instant. Someone who reloads wants the newest, if any. */
async function page(request) {
  const own = await caches.match(HOME, { cacheName: CACHE });
  if (!own) return fetch(request);
  if (request.cache !== "no-cache" && request.cache !== "reload") return own;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, own));
  return Promise.race([fetchOk(request).catch(() => own), late]);
}

const kept = (request) => caches.match(request, { ignoreVary: true });
const file = async (request) => (await kept(request)) ?? fetch(request);

/** Deletes the other caches, if the only page that is open is of this release. */
async function dropOtherReleases(idOfPage) {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(HOME));
  const names = await caches.keys();
  const updating = registration.installing || registration.waiting;
  if (idOfPage !== RELEASE.id || pages.length > 1 || updating) return;
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
