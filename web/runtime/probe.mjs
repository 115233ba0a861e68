// Runs the runtime with no page: prints what main.py passes to the bridge.
// usage: node probe.mjs FOLDER    which holds runtime.mjs, runtime.wasm and the two archives
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const read = (name, type = "application/gzip") =>
  new Response(readFileSync(`${folder}/${name}`), { headers: { "Content-Type": type } });

const { launch } = await import(pathToFileURL(`${folder}/runtime.mjs`));
await launch({
  canvas: { getContext: () => null },
  bridge: { call: (name, argument) => console.log(name, argument) },
  wasm: read("runtime.wasm", "application/wasm"),
  library: read("library.tar.gz"),
  game: read("game.tar.gz"),
}).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
