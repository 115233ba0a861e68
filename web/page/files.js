// Files in and out: saves that the player exports or imports, and assets fetched late.

import { visit } from "./address.js";
import { fetchOk } from "./downloads.js";
import { send } from "./loop.js";
import { element, prevent, release } from "./page.js";

const chooser = element("chooser");
let mostBytes = 0;

export function watchFiles() {
  chooser.addEventListener("change", () => {
    importFile(chooser.files[0]);
    chooser.value = ""; // so that choosing the same file again is a change
  });
  addEventListener("dragover", prevent);
  addEventListener("drop", (event) => {
    prevent(event);
    if (event.dataTransfer.files.length) importFile(event.dataTransfer.files[0]);
    else visit(event.dataTransfer.getData("url"));
  });
}

/** Resolves to a blob's bytes as text that can cross to Python. */
export function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function importFile(file) {
  // What cannot be read, such as a folder, arrives empty for the game to refuse.
  if (file) send("Imported", await base64(file.slice(0, mostBytes)).catch(() => ""));
}

export const fileCalls = {
  limitImports(bytes) {
    mostBytes = bytes;
  },
  chooseFile: () => chooser.click(),
  exportFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    send("Exported", name);
  },
  loadAsset(name) {
    const url = release.late[name];
    (url ? fetchOk(url) : Promise.reject())
      .then((response) => response.blob())
      .then(base64)
      .catch(() => null)
      .then((content) => send("AssetLoaded", name, content));
  },
};
