// What every script needs to know of the page around it.

export const element = (id) => document.getElementById(id);

/** What the site's builder knows: this release's id, its files and the public address. */
export const release = JSON.parse(element("release").textContent);

export const stage = element("stage");

/** For listeners that call preventDefault, which browsers may otherwise ignore. */
export const ACTIVE = { passive: false };

export const prevent = (event) => event.preventDefault();

/** Returns whether the player has touched or typed yet, which sound and vibration wait for. */
export const hasBeenActive = () => navigator.userActivation?.hasBeenActive ?? true;

/** Sets an element's text. Changing a text node costs the browser less than replacing it. */
export function relabel(item, text) {
  if (!item.firstChild) item.append(text);
  else if (item.firstChild.data !== text) item.firstChild.data = text;
}
