// Hands a link to the share sheet, or else to the clipboard, or else to the player to copy.

import { send } from "./loop.js";
import { element } from "./page.js";
import { say } from "./words.js";

/** Resolves to the outcome. Browsers allow both ways only during a gesture, so neither waits. */
async function offer(text, url) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text, url });
      return "sent";
    } catch (error) {
      // The player closed the sheet, or it is still open from the tap before.
      if (error.name === "AbortError" || error.name === "InvalidStateError") return "cancelled";
    }
  }
  const message = `${text}\n${url}`;
  try {
    await navigator.clipboard.writeText(message);
    return "copied";
  } catch {
    return showToCopy(message);
  }
}

function showToCopy(message) {
  const dialog = element("copy");
  element("copy-label").textContent = say("copy");
  element("copy-close").textContent = say("close");
  element("copy-text").value = message;
  if (!dialog.open) dialog.showModal();
  element("copy-text").select();
  return new Promise((resolve) => {
    let outcome = "cancelled";
    dialog.oncopy = () => (outcome = "copied");
    dialog.onclose = () => resolve(outcome);
  });
}

export const shareCalls = {
  share(text, url) {
    offer(text, url).then((outcome) => send("Shared", outcome));
  },
};
