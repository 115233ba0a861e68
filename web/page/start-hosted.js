// Prepares the page for pygbag's hosted runtime, which then runs the Python in hosted.html.

import { openBridge } from "./bridge.js";
import { fail } from "./cover.js";
import { download, unwrap } from "./downloads.js";
import { base64 } from "./files.js";
import { element } from "./page.js";

const loader = element("site");
let archive = "";

window.config = {
  cdn: new URL(".", loader.src).href,
  archive: "pocket-arcade",
  user_canvas: 1,
  user_canvas_managed: 1,
  ume_block: 0, // no click to start
  can_close: 1, // no question on leaving
};

openBridge({ archive: () => archive, crash: (traceback) => fail("crash", traceback) });

unwrap(download("game").response)
  .then((response) => response.blob())
  .then(base64)
  .then((content) => (archive = content))
  .catch((error) => fail("download", error));

// A script that fails to load tells only its own element, so this listens on the way down.
addEventListener("error", ({ target }) => target.src && fail("download", target.src), true);

// SDL would cancel every key, F5 included, and pygbag would show each error in an alert.
for (const type of ["keydown", "keyup", "keypress"]) {
  addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => event.stopImmediatePropagation());
}
