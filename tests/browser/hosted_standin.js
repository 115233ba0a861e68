// Stands in for pygbag's pythons.js, using our runtime, with the habits that the page must survive:
// it starts on load, runs every frame, stretches the canvas, cancels all keys and alerts on errors.

import { launch } from "./runtime.js";

const here = (name) => new URL(name, import.meta.url);
const frame = () => new Promise(requestAnimationFrame);

addEventListener("error", () => alert("Error occurred"));
addEventListener("keydown", (event) => event.preventDefault());

addEventListener("load", async () => {
  const { arcade, canvas, config } = window;
  if (config.ume_block || !config.user_canvas_managed || config.cdn !== here(".").href) return;
  while (arcade.call("archive", "[]") === '""') await frame();
  const text = atob(JSON.parse(arcade.call("archive", "[]")));
  const { step } = await launch({
    canvas,
    bridge: arcade,
    wasm: fetch(here("runtime.wasm")),
    library: fetch(here("library.tar.gz")),
    game: new Response(Uint8Array.from(text, (char) => char.charCodeAt(0))),
  });
  Object.assign(canvas.style, { width: "10px", height: "10px" });
  for (;;) {
    step();
    await frame();
  }
});
